"""The standing sota, the mounted cavall and the crowned rei.

Each is drawn once and dressed by suit: the coat is the current colour, and the second cloth is
the fill of whatever uses the figure.
"""

from typing import NamedTuple

from truc_widget.engine.cards import Card

from .palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GOLD_SHADE,
    GRASS,
    GREEN,
    GREEN_SHADE,
    GREY,
    INK,
    RED,
    TAN,
    WHITE,
    WINE,
)
from .pen import INHERITED, beads, cord, disc, group, line, place, shadow, shape, symmetric, wash

COAT = INHERITED


class Livery(NamedTuple):
    coat: str
    cloth: str
    hair: str
    beard: str
    horse: str
    mane: str


_LIVERIES = {
    "o": Livery(GOLD, RED, BROWN, WHITE, TAN, BROWN),
    "c": Livery(RED, BLUE, GOLD_SHADE, TAN, WHITE, GOLD),
    "e": Livery(BLUE, RED, BROWN, GREY, GREY, BROWN),
    "b": Livery(GREEN, RED, TAN, BROWN, GOLD_SHADE, CREAM),
}

_GROUND = (
    wash("M22 281C40 266 120 262 146 272 150 284 130 291 86 291 50 291 26 289 22 281", GRASS),
    line("M38 286 35 281M40 286V279M42 286 46 281", 1.3, GREEN_SHADE),
)

_SOTA_CAPE = "M76 100C58 130 50 180 44 218Q66 228 96 218 124 226 146 214C140 176 132 130 120 100Z"
_SOTA = (
    shape(_SOTA_CAPE, None),
    shadow(_SOTA_CAPE) * 2,
    line("M47 213Q68 222 96 213 124 221 143 210", 2.4, GOLD),
    # Legs.
    shape(
        "M75 186C75 204 78 214 78 224 73 238 78 252 79 268H88C89 252 94 238 91 224L98 186Z"
        "M99 186C101 204 105 214 107 224 104 238 111 252 113 268H122C121 252 125 236 120 222"
        "L121 186Z",
        None,
    ),
    shadow(
        "M93 190 87 224Q90 238 85 266H88C89 252 94 238 91 224L97 190ZM116 190"
        "V223Q121 238 119 266H122C121 252 125 236 120 222L121 190Z"
    ),
    cord("M78.5 225H90.5M107.5 225 120 223", 2.6, GOLD),
    place("boot", 83.5, 262),
    place("boot", 117.5, 262, flip=True),
    # Skirt.
    shape("M80 146C73 160 68 178 66 192Q98 206 130 192C128 178 123 160 116 146Z", COAT),
    shadow("M84 152 76 194 83 196ZM96 152 93 198H101ZM108 152 113 196 120 194Z"),
    shape("M67 186Q98 199 129 186L131 194Q98 208 65 194Z", GOLD_LIGHT),
    beads("M71 192Q98 202.5 127 191", 3, 6.9, RED),
    # Arms.
    shape("M73 108 50 128Q45 133 50 138L70 152 76 143 62 132 80 122Z", None),
    shape("M122 110 134 134 145 134 147 147 131 149Q126 149 123 143L113 124Z", None),
    # Doublet.
    shape("M90 95 74 101C75 118 79 134 81 148H115C117 134 121 118 122 101L106 95Z", COAT),
    shadow("M122 101C121 118 117 134 115 148H108Q115 126 114 100Z"),
    shape("M92 100 94 148H102L104 100Z", GOLD_LIGHT),
    beads("M98 112V142", 3, 7, RED),
    place("puff", 71, 111, 1, 35),
    place("puff", 124, 112, 1, -25),
    # Belt, hand on hip, cuffs and collar.
    shape("M80 145Q98 149 116 145L117 152Q98 157 79 152Z", BROWN),
    disc(98, 151, 4.4, GOLD),
    place("fist", 80, 152, 0.95, 30),
    cord("M73 142.5 68 151M144.5 134 146 147", 3, WHITE),
    place("collar", 98, 94),
)

_CAVALL = (
    # Cape.
    shape("M116 90C134 104 136 134 158 156Q140 166 120 158Z", None),
    shadow("M116 90C134 104 136 134 158 156Q140 166 120 158Z"),
    # Saddle cloth.
    shape("M86 158 85 194Q108 204 130 192L131 158Z", None),
    line("M89.5 164 89 191.5Q108 199.5 126 189.5L127 164", 2.4, GOLD),
    # Leg, boot and stirrup.
    shape("M100 152 84 174Q80 180 85 186L98 186 98 180 120 164Z", WHITE),
    shape("M84 186C85 198 89 206 89 215L77 222Q75 226 80 226H99L98 212Q102 198 98 186Z", BROWN),
    shape("M81 182 100 181 101 190 83 192Z", TAN),
    cord("M89 214 85 228H92Z", 1.4, GOLD),
    # Skirt, raised arm and doublet.
    shape("M96 138 88 160Q106 172 128 162L122 138Z", COAT),
    shape("M89.5 156Q106 167 127 157L128.5 163Q106 174 87 161Z", GOLD_LIGHT),
    shape("M130 100 138 120 147 119 149 131 135 134Q130 134 128 129L120 112Z", None),
    shape("M102 86 90 92C88 110 94 126 95 140H123C124 126 129 110 128 92L116 86Z", COAT),
    shadow("M128 92C129 110 124 126 123 140H116Q123 116 121 90Z"),
    cord("M123 95Q114 120 97 134", 4.5, GOLD_LIGHT),
    shape("M94 137Q109 141 124 137V143Q109 148 93 143Z", BROWN),
    # The rein, and the arm that holds it.
    line("M33 152Q58 166 79 138", 1.8),
    shape("M88 102 87 122 80 127 87 137 97 129Q100 126 100 120V104Z", None),
    place("puff", 91, 102, 0.88, 12),
    place("puff", 129, 102, 0.88, -25),
    place("fist", 76, 137, 0.9, -35, flip=True),
    cord("M80.5 127 87 136.5M146.5 119 148.5 131", 3, WHITE),
    place("collar", 109, 85, 0.9),
)

_MANTLE = "M72 100C48 130 42 210 26 266Q54 282 96 276 146 276 168 254C152 210 146 130 124 100Z"
_REI = (
    place("boot", 85, 268, 0.95),
    place("boot", 111, 268, 0.95, flip=True),
    shape(_MANTLE, COAT),
    shadow("M54 176Q48 230 40 271L49 274ZM139 160Q140 220 146 267L156 263ZM62 180 56 275H61Z"),
    line("M30 261Q44 269 62 271M132 267Q152 262 164 251", 3, GOLD_LIGHT),
    # Gown and girdle.
    shape("M84 110 70 276Q98 283 126 276L112 110Z", None),
    shadow("M88 172 82 264H88ZM108 172 108 264H114Z"),
    shape("M71 263Q98 269 125 263L126 276Q98 283 70 276Z", GOLD),
    beads("M82 271.5Q98 274.5 118 271", 4, 8, WINE),
    shape("M94 160 92 238 98 247 104 238 102 160Z", GOLD),
    beads("M98 176V238", 3.4, 10, WINE),
    shape("M79 156Q98 161 117 156V165Q98 170 79 165Z", GOLD),
    disc(98, 163.5, 5, GREEN),
    # The mantle's ermine facings.
    shape("M75 120C71 170 66 230 59 277L74 279C80 230 84 170 87 120Z", WHITE),
    shape("M121 120C125 170 129 230 135 272L122 278C116 230 112 170 109 120Z", WHITE),
    *(
        place("ermine", 98 + side * (21 + 3.4 * step), 182 + 26 * step)
        for step in range(4)
        for side in (-1, 1)
    ),
    # Sleeves.
    shape("M64 116C52 130 44 148 46 162Q52 186 68 192L76 156 68 152 76 128Z", COAT),
    shadow("M46 162Q52 186 68 192L71 176Q56 174 46 162"),
    place("fist", 84, 165, 1.05, 8),
    cord("M74 156 67 190", 4.5, GOLD_LIGHT),
    shape("M128 116 136 140 146 139C148 156 148 170 143 184 128 176 118 156 116 130Z", COAT),
    shadow("M143 184C128 176 118 156 116 134Q128 164 145 170Z"),
    cord("M145 140Q149 162 143 182", 4.5, GOLD_LIGHT),
    # Ermine cape and chain.
    group(
        shape(
            symmetric("M0 92L18 93C32 97 39 110 40 124Q34 133 25 129Q18 139 9 134Q4 138 0 138"),
            WHITE,
        ),
        x=98,
    ),
    *(place("ermine", 98 + side * 31, 118, 1, side * -20) for side in (-1, 1)),
    cord("M75 100Q80 126 98 128 116 126 121 100", 3.6, GOLD),
    disc(98, 133, 7.5, GOLD),
    disc(98, 133, 3.6, RED),
)

PARTS = {
    "ground": "".join(_GROUND),
    "boot": shape("M-6-4H6L5 8 6 18H-1L-17 20Q-23 19-17 15L-5 8Z", BROWN)
    + shape("M-8-8H8L6.5 0H-6.5Z", TAN),
    "puff": shape(symmetric("M0 -14C15 -14 16 7 8 12L0 13"), COAT)
    + line("M0-9V8M-5.5-7Q-9 0-5 7M5.5-7Q9 0 5 7", 2.2, GOLD_LIGHT),
    "collar": shape(symmetric("M0 3L8 -3L16 2Q14 11 6 12L0 6"), WHITE),
    "ermine": wash("M0-4Q4 3 0 6-4 3 0-4", INK) + beads("M-2.5-4.5H3", 1.7, 5, INK),
    "sota": "".join(_SOTA),
    "cavall": "".join(_CAVALL),
    "rei": "".join(_REI),
}


def _held(suit: str, x: float, y: float, size: float = 1) -> str:
    """A hand at (x, y) that raises the suit's emblem."""
    emblem = {
        "o": place("pip-o", 0, -30, 0.54) + place("palm", 0, -2),
        "c": place("pip-c", 0, -39, 0.7) + place("palm", 0, -3),
        "e": place("pip-e-long", 3, -51, 0.72, 3) + place("fist"),
        "b": place("pip-b-long", 4, -47, 0.66, 5) + place("fist"),
    }
    return group(emblem[suit], x=x, y=y, scale=size)


def court(card: Card) -> str:
    livery = _LIVERIES[card.suit]

    def figure(name: str, x: float, y: float, size: float, hair: str, flip: bool = False) -> str:
        body = place(name, fill=livery.cloth, color=livery.coat)
        return body + place(f"head-{name}", x, y, size, flip=flip, fill=hair, color=livery.cloth)

    if card.rank == 10:
        picture = figure("sota", 98, 71, 1.22, livery.hair) + _held(card.suit, 157, 138)
    elif card.rank == 11:
        picture = (
            place("horse", fill=livery.horse, color=livery.mane)
            + figure("cavall", 108, 65, 1.1, livery.hair, flip=True)
            + _held(card.suit, 158, 122, 0.9)
        )
    else:
        picture = figure("rei", 98, 75, 1.22, livery.beard) + _held(card.suit, 157, 144)
    return place("ground") + picture
