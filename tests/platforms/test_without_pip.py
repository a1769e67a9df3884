"""`truc site` from an environment that was made without pip, as uv makes them."""

import os
import subprocess

from tests.platforms.installed import PLAIN


def test_the_site_is_built_with_an_empty_cache(tmp_path):
    subprocess.run(
        [PLAIN / "bin" / "truc", "site", tmp_path / "site"],
        env={**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")},
        check=True,
    )
    (numpy,) = (tmp_path / "site").glob("truc-numpy-*/numpy.zip")
    assert numpy.stat().st_size > 1e6
