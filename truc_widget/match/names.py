"""People who play together must not share a name."""

from collections.abc import Iterable
from itertools import count


def told_apart(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others has it. No name stays no name."""
    taken = {other.casefold() for other in others}
    forms = (name if number == 1 else f"{name} {number}" for number in count(1))
    return name and next(form for form in forms if form.casefold() not in taken)
