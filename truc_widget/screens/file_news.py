"""What the desk and the terminal say of a server's file. Each is empty while all is well."""

from ..match.private_file import PrivateFile
from ..match.trouble import Trouble
from ..words.catalog import Catalog


def advice(trouble: Trouble, words: Catalog) -> str:
    facts = {"path": str(trouble.path), "folder": str(trouble.path.parent)}
    return words.say(f"storage.trouble.{trouble.kind}", detail=trouble.detail, **facts)


def failure(file: PrivateFile, words: Catalog) -> str:
    if not (trouble := file.trouble):
        return ""
    return words.say(f"storage.{file.layout.holds}.failing", advice=advice(trouble, words))


def damage(file: PrivateFile, words: Catalog) -> str:
    """It holds until the damaged file is deleted."""
    copy = file.damaged_copy
    if not (copy and (file.trouble or copy.exists())):
        return ""
    return words.say(f"storage.{file.layout.holds}.damaged", path=str(copy))
