"""The metadata that follows from the repository's address, which `make address` sets.

The README's links are relative, so that they work in any clone. A package page needs them whole.
"""

import re
import runpy
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface

PICTURE = re.compile(r"!\[([^]]*)\]\((?!https:)([^)]+)\)")
LINK = re.compile(r"\[([^]]*)\]\((?!https:)([^)]+)\)")
BINDER_LINK = re.compile(r"\[([^]]*)\]\[binder-\w+\]")
BINDER_ADDRESS = re.compile(r"^\[binder-\w+\]: .*\n", re.MULTILINE)


def linked_to(repository: str, readme: str) -> str:
    readme = PICTURE.sub(rf"![\1]({repository}/raw/HEAD/\2)", readme)
    return LINK.sub(rf"[\1]({repository}/blob/HEAD/\2)", readme)


def unlinked(readme: str) -> str:
    """With no address, plain words are better than links that lead nowhere."""
    readme = BINDER_ADDRESS.sub("", PICTURE.sub("", readme))
    return BINDER_LINK.sub(r"\1", LINK.sub(r"\1", readme))


class AddressHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        root = Path(self.root)
        # Run as a file, since the package's dependencies are not installed while it is built.
        repository = runpy.run_path(str(root / "truc_widget/hosting/address.py"))["repository"]()
        readme = (root / "README.md").read_text(encoding="utf-8")
        text = linked_to(repository, readme) if repository else unlinked(readme)
        metadata["readme"] = {"content-type": "text/markdown", "text": text}
        if repository:
            metadata["urls"] = {
                "Source": repository,
                "Documentation": f"{repository}#documentation",
                "Changelog": f"{repository}/blob/HEAD/CHANGELOG.md",
            }
