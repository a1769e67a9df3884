"""The language that a program or a notebook has asked for.

Only what is returned to that program reads it. A visitor's session and a stored file never do.
"""

from dataclasses import dataclass


@dataclass
class _Preference:
    lang: str | None = None


PREFERRED = _Preference()
