"""The four emblems, each centred on the origin. The short ones are 100 units high."""

from .palette import (
    BLUE,
    BLUE_LIGHT,
    BLUE_SHADE,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GOLD_SHADE,
    GREEN,
    GREEN_LIGHT,
    GREEN_SHADE,
    RED,
    RED_LIGHT,
    RED_SHADE,
)
from .pen import around, beads, disc, line, place, ring, shape, symmetric, wash

_COIN = (
    disc(0, 0, 49, GOLD),
    wash("M34-34A48 48 0 0 1-34 34 54 54 0 0 0 34-34", GOLD_SHADE),
    line("M-43-10A44 44 0 0 1-10-43", 3, GOLD_LIGHT),
    line(ring(49), 2.6),
    disc(0, 0, 38, GOLD_LIGHT),
    beads(ring(33.5), 3.4, 6.578, GOLD_SHADE),
    disc(0, 0, 29, GOLD, outline=False),
    around("coin-ray", 8),
    disc(0, 0, 7.5, RED),
)

_BOWL = symmetric("M0 -41L32 -41C33 -14 24 3 6 9L0 9")
_CUP = (
    shape(symmetric("M0 6L6 6L4.5 26Q6 35 14 37L0 37"), GOLD),
    shape(symmetric("M0 34C14 34 21 38 24 45L0 45"), RED),
    shape(symmetric("M0 44L25 44Q28 47 26 50L0 50"), GOLD),
    shape(symmetric("M0 15C14 15 14 25 0 25"), RED),
    shape(_BOWL, RED),
    wash("M20-40H31C32-14 23 2 6 8 17-4 21-20 20-40", RED_SHADE),
    line("M-15-11Q-13-3-6 5M0-9V5M15-11Q13-3 6 5", 2.6, GOLD),
    line("M-24-36V-31", 3.5, RED_LIGHT),
    shape(symmetric("M0 -23Q18 -23 31 -27L28.5 -17Q16 -13 0 -13"), GOLD),
    beads("M-22-20.5Q0-15.5 23-20.7", 3.8, 8.85, RED_SHADE),
    line(_BOWL, 2.2),
    shape(symmetric("M0 7L9 7Q12 10 8 12L0 12"), GOLD),
    shape(symmetric("M0 -50C20 -50 36 -48 36 -43C36 -38 20 -36 0 -36"), GOLD),
    wash(symmetric("M0 -47C38 -47 38 -40.5 0 -40.5"), RED_SHADE),
)

_HILT = (
    shape("M-4 0H4L5 10 3.5 21H-3.5L-5 10Z", RED),
    line("M-4.5 9 4.5 6.5M-4.5 14 4.5 11.5M-4 19 4 16.5", 1),
    disc(0, 24, 5, GOLD),
    shape(symmetric("M0 -7Q5 -2 12 -3C15 -10 24 -7 21 -1C18 5 8 2 0 6"), GOLD),
    disc(0, 0, 2.3, RED, outline=False),
)


def sword(reach: int, width: int) -> str:
    """A sword whose point and pommel lie `reach` from its middle."""
    guard = reach - 29
    edge = f"M0 {-reach}Q{width} {12 - reach} {width} {26 - reach}L{width - 2} {guard}L0 {guard}"
    return "".join(
        (
            wash(symmetric(edge), BLUE_LIGHT),
            wash(edge, BLUE),
            line(f"M0 {18 - reach}V{guard}", 2.4, BLUE_SHADE),
            line(symmetric(edge)),
            place("hilt", 0, guard),
        )
    )


_CLUB_OUTLINE = (
    "M-5 48C-4 36-5 26-7 18L-13 11-9 6-7 8Q-8-3-11-12L-19-20-15-26-12-24"
    "C-17-40-11-50 0-50 12-50 17-40 14-29L13-18 17-20 20-14 11-6Q8 6 7 20L11 19 13 24 6 30"
    "Q5 40 6 48 0 52-5 48Z"
)
_CLUB = (
    wash(_CLUB_OUTLINE, GREEN),
    wash("M5-49C15-46 16-37 14-29L11-6Q5 20 6 48L2 50C0 10 12-32 5-49", GREEN_SHADE),
    line("M-5-43Q-10-37-6-26M-5-17-3-2M-2 16-1 30", 2.6, GREEN_LIGHT),
    line(_CLUB_OUTLINE),
    place("knot", 2, -32, 0.9),
    place("knot", 2, -4, 0.65),
    place("cut", -17, -23, 0.8, 35),
    place("cut", 18.5, -17, 0.75, -28),
    place("cut", -11, 8.5, 0.7, 38),
    place("cut", 12, 21.5, 0.6, -25),
)

_LONG_CLUB_OUTLINE = (
    "M-6 97C-4 76-6 58-8 42L-16 32-11 26-8 30Q-8 4-12-16L-23-28-17-35-13-31"
    "Q-14-46-17-58C-25-84-15-100 0-100 16-100 23-86 18-66L23-69 27-61 15-50"
    "Q12-26 11-6L17-10 21-3 9 8Q7 36 7 56L11 54 14 60 6 67Q5 84 8 97 1 103-6 97Z"
)
_LONG_CLUB = (
    wash(_LONG_CLUB_OUTLINE, GREEN),
    wash("M6-99C20-95 21-80 18-66L15-50Q4 30 8 97L2 100C-2 0 17-70 6-99", GREEN_SHADE),
    line("M-7-91Q-15-82-10-64M-8-52-5-22M-4-6-3 20M-2 46-1 78", 3.2, GREEN_LIGHT),
    line(_LONG_CLUB_OUTLINE),
    line("M0-62 1-48M0-20 1 0M1 36V52", 1),
    place("knot", 2, -76, 1.2),
    place("knot", 2, -35, 0.9),
    place("knot", 1, 20, 0.7),
    place("cut", -20, -31.5, 1, 40),
    place("cut", 25, -65, 0.95, -28),
    place("cut", 19, -6.5, 0.9, -30),
    place("cut", -13.5, 29, 0.85, 40),
    place("cut", 12.5, 57, 0.7, -27),
)

PARTS = {
    "coin-ray": shape(symmetric("M0 -7Q11 -17 0 -28"), GOLD_LIGHT),
    "hilt": "".join(_HILT),
    "knot": shape(symmetric("M0 -6C6 -5 5 5 0 7"), GREEN_LIGHT) + line("M0-1V2"),
    "cut": shape(symmetric("M0 -5C4.5 -5 4.5 5 0 5"), CREAM),
    "pip-o": "".join(_COIN),
    "pip-c": "".join(_CUP),
    "pip-e": sword(50, 10),
    "pip-b": "".join(_CLUB),
    "pip-e-long": sword(90, 10),
    "pip-b-long": "".join(_LONG_CLUB),
}
