"""Bold slab numerals, 40 units high, drawn as outlines so that no font is needed."""

from .pen import element, place

_OUTLINES = {
    "0": "M14-.5C4-.5 0 9 0 20S4 40.5 14 40.5 28 31 28 20 24-.5 14-.5Z"
    "M14 5C18 5 19 11 19 20S18 35 14 35 9 29 9 20 10 5 14 5Z",
    "1": "M15.5 0V34.5H21V40H.5V34.5H6.5V10H0V5Q6 4.5 9 0Z",
    "2": "M1 40V35C3 26 18 21 18 11.5 18 4 10 4 8.5 7.5 13 12 9 16.5 5.5 16.5"
    "C-2 16.5-2-.5 14-.5 22-.5 27.5 4 27.5 11 27.5 21 15 25 10 31.5H20"
    "Q22.5 31.5 23 27H28L27 40Z",
    "3": "M10 16.5C16 16.5 17.5 14 17.5 10.5 17.5 4 11 4 9 6.5 12 11 9 14 6 14"
    "C-1 14-1-.5 14-.5 29-.5 31 15 20 18.7 33 22 30 40.5 13.5 40.5-2 40.5-2 25.5 5 25.5"
    "C9 25.5 11.5 29 8.5 33 11 36.5 18.5 36 18.5 28.5 18.5 24 16 22 10 22Z",
    "4": "M15 0H24V24H29V30H24V35H28.5V40H10.5V35H15.5V30H-1V24ZM15.5 10 6 24H15.5Z",
    "5": "M4 0H26Q26 8.5 18 8.5H8.5L8 15.5C17 11 28 15 28 26.5 28 35 22 40.5 13 40.5"
    "C-2 40.5-2 26 5 26 9 26 11 29.5 8 33 11 36.5 18.5 36 18.5 27 18.5 18 11 17.5 7 22"
    "L2 21Z",
    "6": "M16-.5C28-.5 29 12 22.5 12 19 12 17 9 19 5.5 13 3 9.5 8 9.5 17.5"
    "C17 12 28.5 16 28.5 27 28.5 35 23 40.5 14.5 40.5 4 40.5 0 32 0 21.5"
    "C0 9 6-.5 16-.5ZM14.5 20.5C8 20.5 8 35 14.5 35S21 20.5 14.5 20.5Z"
    # The bar says which way up a six is.
    "M1 43.5H27.5V47H1Z",
    "7": "M1 0H28V5C21 16 18 25 18 36 18 42 7.5 42 7.5 36 7.5 26 13 17 20 8.5H8.5Q6 8.5 5.5 14H.5Z",
}
NUMBER_HEIGHT = 40
# Two digits are set narrower, to clear the hats and crowns.
_NARROWING = 0.9

PARTS = {
    f"digit-{digit}": element("path", d=outline, stroke="none", fill_rule="evenodd")
    for digit, outline in _OUTLINES.items()
}


def _advance(digit: str) -> int:
    return 23 if digit == "1" else 30


def number(rank: int) -> str:
    """A number with its top left corner at the origin."""
    drawn, x = "", 0
    for digit in str(rank):
        drawn += place(f"digit-{digit}", x)
        x += _advance(digit)
    return element("g", drawn, transform=f"scale({_NARROWING} 1)") if rank > 9 else drawn


def number_width(rank: int) -> float:
    return (sum(map(_advance, str(rank))) - 2) * (_NARROWING if rank > 9 else 1)
