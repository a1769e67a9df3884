"""The invented regulars of the café, who sit opposite the player.

Each is drawn about the line x = 0, from y = 0 down to 100, and must survive a crop to a circle.
"""

from typing import NamedTuple

from .palette import (
    BLUE,
    BLUE_LIGHT,
    BLUE_SHADE,
    BLUSH,
    BROWN,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GOLD_SHADE,
    GREEN,
    GREEN_LIGHT,
    GREY,
    HOOF,
    INK,
    RED,
    RED_LIGHT,
    RED_SHADE,
    SKIN,
    TAN,
    WHITE,
    WINE,
)
from .pen import beads, both_sides, cord, disc, element, group, line, place, shape, symmetric, wash

_LILAC, _PLUM, _TEAL = "#cdb4dd", "#69407c", "#58b3a8"
_SUNNED, _OLIVE, _RAVEN = "#eeb583", "#f3c496", "#3a2830"
_WHEAT, _CORAL, _ORANGE, _MINT = "#ebb98a", "#e89a74", "#ee8a5c", "#d5efe0"
_TIN, _TIN_SHADE = "#cfdadd", "#8fa3ab"


def _pair(x: float, y: float, radius: float, fill: str) -> str:
    return disc(-x, y, radius, fill) + disc(x, y, radius, fill)


def _dots(x: float, y: float, size: float, colour: str) -> str:
    """A dot without an outline on each side."""
    return beads(f"M{-x:g} {y:g}H{x + 1:g}", size, 2 * x, colour)


def _eyes(x: float, y: float, size: float = 1) -> str:
    return place("bright-eye", -x, y, size) + place("bright-eye", x, y, size)


class Features(NamedTuple):
    eye_x: float
    eye_y: float
    mouth_y: float
    mouth_size: float


class Sitter(NamedTuple):
    ground: str
    body: tuple[str, ...]  # All that no mood changes.
    calm: tuple[str, ...]
    features: Features
    over: tuple[str, ...] = ()  # Such as a moustache.
    tilted: bool = False
    skin: str = SKIN


def tilted(*strokes: str) -> str:
    return group(*strokes, x=-6, turn=-7, y=1)


_PAU = (
    place("shoulders", y=5, fill=RED),
    shape("M-7 72V83Q0 90 7 83V72Z", SKIN),
    shape("M-8 80 0 88-9 94-16 84ZM8 80 0 88 9 94 16 84Z", WHITE),
    _pair(25, 53, 6, SKIN),
    disc(0, 52, 25, SKIN),
    shape(
        "M-24 49C-33 30-20 17-4 18Q-8 13-6 9 1 11 3 17 7 10 14 11 13 16 10 19"
        "C25 21 32 33 24 49Q20 43 19 35 13 38 8 32 2 39-6 38L-4 33Q-11 39-19 37-20 44-24 49Z",
        BROWN,
    ),
    _dots(16, 59, 9, BLUSH),
    line("M-2.5 55.5Q0 58 2.5 55.5", 1.4),
    beads("M-19 57.5-16 60-13.5 56.5M19 57.5 16 60 13.5 56.5", 1.3, 3.9, TAN),
)
_PAU_CALM = (
    _eyes(10, 50, 1.2),
    line("M-14 43Q-11 40.5-7 42M14 43Q11 40.5 7 42", 1.4),
    shape("M-11 60Q0 63 11 60C9 77-9 77-11 60Z", RED_SHADE),
    wash("M-5 70.5Q0 66 5 70.5 0 73.5-5 70.5", RED_LIGHT),
    wash("M-9.5 61.4Q-5 62.4 0 62.3V66Q-5 66-8.5 64.5ZM3 62.2 9.5 61.4 8.5 64.5 3 65.8Z", WHITE),
)

_MONTSE = (
    place("shoulders", y=2, fill=_PLUM),
    shape("M-8 70V82H8V70Z", SKIN),
    shape(
        "M0 82-10 76Q-23 79-19 86-19 93-12 91-4 96 0 87 4 96 12 91 19 93 19 86 23 79 10 76Z", WHITE
    ),
    disc(0, 86, 4, GOLD),
    cord("M-16 19 16 11", 2, GOLD),
    disc(0, 17, 11, GREY),
    line("M-6 16Q-4 10 3 11M-1 18Q2 14 6 16", 0.9),
    shape("M-22 58C-37 40-22 21 0 21S37 40 22 58Z", GREY),
    shape(symmetric("M0 31Q8 41 21 42C25 64 14 76 0 76"), SKIN),
    line("M0 22V31M-6 27Q-12 36-23 37M6 27Q12 36 23 37", 0.9),
    _pair(22.5, 61, 2.6, WHITE),
    _dots(13, 62, 8.5, BLUSH),
    element("g", _pair(10, 51, 7.8, "none"), stroke=WINE, stroke_width=2),
    line("M-2 50Q0 48.5 2 50M18 50 21 48M-18 50-21 48", 1.8, WINE),
    line("M-2.5 59.5Q0 62.5 2.5 59.5", 1.3),
)
_MONTSE_CALM = (
    _eyes(9.5, 51.5, 1.05),
    wash("M-4 67Q0 73.5 4 67Z", RED),
    line("M-6 66Q0 69.5 6 66", 1.4),
)

_QUIM = (
    place("shoulders", fill=WHITE),
    line("M-29 86H29M-37 93H37M-38 100H38", 3.4, BLUE),
    place("shoulders", fill="none"),
    shape("M-10 68V82H10V68Z", _SUNNED),
    shape("M-12 77Q0 85 12 77L14 82 4 88 12 96 4 97 0 90-5 98-12 94-4 88-14 82Z", RED),
    tilted(
        _pair(22, 51, 5, _SUNNED),
        shape(symmetric("M0 28L21 28L21 56C21 70 10 78 0 78"), _SUNNED),
        shape("M-22 30Q-26 40-21 51L-18 50-17 36Q-10 38-7 33H17L18 50 21 51Q26 40 22 30Z", BROWN),
        shape("M-22 28C-42 16-14 10 0 10S42 16 22 28Z", WHITE),
        shape("M-22 25Q0 19 22 25L23 33Q0 27-23 33Z", BLUE_SHADE),
        disc(0, 10, 4.5, RED),
        _dots(14.5, 55, 8, RED_LIGHT),
    ),
)
_QUIM_CALM = (
    _eyes(9, 47, 1.1),
    line("M-14 40.5Q-10 36-5 39.5M5 42.5Q10 40.5 14 42.5", 2),
    shape("M-11 62H12C9 76-7 75-11 62Z", WHITE),
)
_QUIM_OVER = (
    shape(symmetric("M0 57C7 53 11 63 18 56C18 66 5 66 0 61"), BROWN),
    shape("M-2 50C-7 59 7 59 3 52", _SUNNED),
)

_JOANA = (
    shape(symmetric("M0 13C20 10 31 25 29 40C39 48 31 56 35 63C41 78 24 85 0 84"), _RAVEN),
    place("shoulders", y=2, fill=GREEN),
    shape("M-7 68V78L-13 81Q0 99 13 81L7 78V68Z", _OLIVE),
    shape("M-23 83-17 81-14 94H14L17 81 23 83 20 102H-20Z", WHITE),
    shape(symmetric("M0 24C14 24 21 32 21 48C21 64 9 75 0 75"), _OLIVE),
    shape("M-23 52C-29 12 29 10 23 52Q20 36 9 28-1 38-18 40Z", _RAVEN),
    line("M2 22Q-7 30-19 32", 1.4, _PLUM),
    element("g", _pair(24, 63, 6, "none"), stroke=GOLD, stroke_width=2.6),
    beads("M18 21a5 5 0 1 0 .1 0", 7, 6.2, RED),
    disc(18, 26, 2.4, GOLD, outline=False),
    _dots(13, 57, 8, BLUSH),
    line("M1 53 3 58Q1 60-1.5 59", 1.2),
)
_JOANA_CALM = (
    place("sly-eye", -9, 49),
    place("sly-eye", 9, 49),
    line("M-15 43.5Q-10 41.5-4 44M4 41.5Q9 36 15 41M-14 48.5-17 47M14 48.5 17 47", 1.7),
    wash("M-7 65Q-3 62 0 63.5 3 61 8 63 5 70.5 0 70-4 70-7 65", RED),
    line("M-7 65Q2 68 9 62.5", 1.2),
)

_MASTER = (
    place("shoulders", y=-2, fill=HOOF),
    shape("M-19 72-22 82-12 102H12L22 82 19 72Z", GOLD_SHADE),
    shape("M-20 32Q-31 38-25 50H25Q31 38 20 32Z", WHITE),
    _pair(23, 51, 5, SKIN),
    shape("M-21 28V66H21V28Z", SKIN),
    _dots(13, 54, 9, BLUSH),
    shape(symmetric("M0 60Q18 62 22 51Q29 64 23 73Q22 84 12 86Q8 92 0 94"), WHITE),
    line("M-15 73Q-14 79-10 81M15 73Q14 79 10 81M0 80V87", 0.9),
    cord("M1 14 3 8", 1.5, _RAVEN),
    shape("M-22 35C-38 30-22 13 0 13 24 12 46 32 23 36Q0 26-22 35Z", _RAVEN),
    line("M-20 25Q-12 18 0 18", 1.6, _TIN_SHADE),
)
_MASTER_CALM = (
    shape("M-6 65Q0 77 6 65Z", RED_LIGHT),
    line("M-14 47Q-10 51-6 47M14 47Q10 51 6 47", 1.9),
    cord("M-16 42Q-11 38-6 40M16 42Q11 38 6 40", 2.6, WHITE),
)
_MASTER_OVER = (
    shape(symmetric("M0 57C8 54 11 62 19 62C15 70 4 68 0 63"), WHITE),
    shape("M-3 50C-10 62 10 62 3 50", BLUSH),
)

_CURLS = "M-23 35C-26 20-12 14 0 14S26 20 23 36M-13 25Q0 22 16 26"
_BIEL = (
    place("shoulders", y=2, fill=BLUE_SHADE),
    shape("M-8 68V82H8V68Z", _WHEAT),
    shape("M-13 77Q0 84 13 77L15 85Q0 94-15 85Z", GOLD),
    _pair(22, 53, 5, _WHEAT),
    shape(symmetric("M0 26L21 28L21 54C21 69 11 77 0 77"), _WHEAT),
    beads(_CURLS, 16, 8.6, INK),
    beads(_CURLS, 13, 8.6, _RAVEN),
    wash("M-21 28Q-20 17 0 17T21 28Q0 22-21 28", _RAVEN),
    line("M-15 22q2-4 6-3M-2 17q3-3 6-1M11 22q4-1 5 3", 1.3, TAN),
    _dots(14, 59, 7.5, _CORAL),
    line("M-3 57.5Q0 60.5 3 57.5", 1.4),
)
_BIEL_CALM = (
    _eyes(9.5, 50, 1.15),
    line("M-14 43.5Q-10 41-5.5 42.5M14 43.5Q10 41 5.5 42.5", 2.2),
    shape("M-8 64.5Q0 66.5 8 64.5C6 72.5-6 72.5-8 64.5Z", WHITE),
)

_REMEI = (
    place("shoulders", y=2, fill=_RAVEN),
    shape("M0 80-17 92-6 95 0 85 6 95 17 92Z", RED),
    shape(symmetric("M0 12C22 14 31 34 29 54C27 72 12 81 0 83"), RED),
    beads("M-25 56C-28 32-17 18 0 17.5 17 18 28 32 25 57", 3.2, 8.7, WHITE),
    shape(symmetric("M0 24C15 24 22 35 22 51L0 51"), WHITE),
    shape(symmetric("M0 32Q8 33 11 37Q19 38 21 48C23 65 12 76 0 76"), _OLIVE),
    line("M0 25V32M-7 28Q-13 30-16 35M7 28Q13 30 16 35", 0.9),
    disc(0, 82, 4, RED),
    _dots(13.5, 59, 8, BLUSH),
    line("M-1.5 53Q-5 60 0 60 3 60 3 58", 1.3),
)
_REMEI_CALM = (
    _eyes(9.5, 50),
    line("M-14 44Q-10 41-6 43.5M14 44Q10 41 6 43.5M-7 66Q0 71 7 66", 1.6),
    line("M-15 50-18 49M-15 52-17.5 53.5M15 50 18 49M15 52 17.5 53.5", 0.9),
    line("M-8 62Q-11 65-10 68M8 62Q11 65 10 68", 0.9),
)

_PERSON = (disc(0, 55, 23.5, SKIN),)
_PERSON_CALM = (both_sides("open-eye", 0, 52, 0.92), line("M-7 65Q0 70 7 65", 2))

WHIRL = line(
    "M-37 42Q-36 33-31 27M-42 37Q-41 31-38 27M37 60Q36 69 31 75M42 65Q41 71 38 75", 2, CREAM
)
# It has no face, so it tumbles: a size and a turn for each mood.
THROWS = {
    "": (1, 12),
    "shout": (1.25, -15),
    "ponder": (1, 70),
    "glad": (1.1, -50),
    "glum": (0.75, 180),
}
_DIE = (
    shape(
        "M-4-31Q0-33 4-31L26-19Q29-17 29-13V14Q29 18 26 20L4 33Q0 35-4 33L-26 20"
        "Q-29 18-29 14V-13Q-29-17-26-19Z",
        WHITE,
    ),
    shape("M0-1 28-16.5Q29-15 29-13V14Q29 18 26 20L4 33Q2 34 0 34Z", CREAM),
    line("M0-1-28-16.5"),
    wash("M-8-17a8 5.2 0 1 0 16 0 8 5.2 0 1 0-16 0", RED),
    beads("M-21-4-7 21", 8, 27, INK),
    beads("M7.5 21 23-6", 7.4, 14.5, INK),
)
# To make a sign it lands square on, and its pips become a face.
SIGNING_DIE = Sitter(
    _PLUM,
    (element("rect", x=-24, y=30, width=48, height=48, rx=9, fill=WHITE),),
    (),
    Features(10, 49, 66, 1),
    skin=WHITE,
)

_BOT = (
    place("shoulders", y=3, fill=_TIN_SHADE),
    shape("M-8 70V83H8V70ZM-8 78H8", GOLD_SHADE),
    shape("M0 90C5 82 13 91 0 98-13 91-5 82 0 90Z", RED),
    _dots(19, 89, 3, INK),
    cord("M0 22V13", 2, _TIN),
    disc(0, 11, 4.5, RED),
    shape("M-9 26Q0 13 9 26ZM-29 41Q-36 50-29 59H29Q36 50 29 41Z", GOLD),
    element("rect", x=-26, y=25, width=52, height=48, rx=13, fill=_TIN),
    line("M-21 37Q-20 30-13 30", 2.2, WHITE),
    beads("M-6 30.5H13", 2, 6, _TIN_SHADE),
    _pair(11, 46, 9, GOLD),
    _pair(11, 46, 6.2, WHITE),
    _dots(19, 60, 7, RED_LIGHT),
)
_BOT_CALM = (_eyes(10.5, 46, 1.2), line("M-9 61Q0 70 9 61", 2.4))

SITTERS = {
    "pau": Sitter(GREEN_LIGHT, _PAU, _PAU_CALM, Features(10, 50, 66, 1.1)),
    "montse": Sitter(_LILAC, _MONTSE, _MONTSE_CALM, Features(10, 51, 68, 0.75)),
    "quim": Sitter(
        BLUE_LIGHT, _QUIM, _QUIM_CALM, Features(9.5, 47, 69, 0.95), _QUIM_OVER, True, _SUNNED
    ),
    "joana": Sitter(GOLD_LIGHT, _JOANA, _JOANA_CALM, Features(9, 49, 66, 0.85), skin=_OLIVE),
    "master": Sitter(BLUE, _MASTER, _MASTER_CALM, Features(10, 47, 72, 0.9), _MASTER_OVER),
    "bot": Sitter(_TEAL, _BOT, _BOT_CALM, Features(11, 46, 64, 0.9), skin=_TIN),
    "biel": Sitter(_ORANGE, _BIEL, _BIEL_CALM, Features(9.5, 50, 67, 0.9), skin=_WHEAT),
    "remei": Sitter(_MINT, _REMEI, _REMEI_CALM, Features(9.5, 50, 67, 0.8), skin=_OLIVE),
    "person": Sitter("none", _PERSON, _PERSON_CALM, Features(9.2, 52, 65, 0.95)),
}

PARTS = {
    "shoulders": shape(symmetric("M0 78C24 78 39 84 42 104L0 104"), None),
    "bright-eye": disc(0, 0, 3, INK, outline=False) + disc(1, -1, 1, WHITE, outline=False),
    "sly-eye": wash("M-5 0Q0-4 5 0 0 6-5 0", WHITE)
    + disc(1.2, 0.4, 2.6, INK, outline=False)
    + line("M-5 0Q0-3.5 5 0", 1.9),
    "die": "".join(_DIE),
    "sitter-random": "".join(SIGNING_DIE.body),
    **{f"sitter-{name}": "".join(sitter.body) for name, sitter in SITTERS.items()},
    **{f"over-{name}": "".join(sitter.over) for name, sitter in SITTERS.items() if sitter.over},
}
