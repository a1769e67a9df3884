"""The gestures that partners make, as eyes and a mouth that fit any of the portraits.

Right and left are the signer's own, so the right is at negative x. Skin is the inherited colour.
"""

from .palette import GOLD, INK, RED_LIGHT, WHITE, WINE_SHADE
from .pen import INHERITED, both_sides, disc, line, place, shape, wash

_TONGUE, _LIPS = "#f4607f", "#dc5a5a"

_OPEN = both_sides("open-eye")
_SMILE = line("M-6-1Q0 3 6-1", 2)
_FLAT = line("M-4 0H4", 2)
_RAISED = "M-15.5-9Q-10.5-17.5-4-11.5M15.5-9Q10.5-17.5 4-11.5"

_FACES = {
    "wink": (
        place("winking", flip=True),
        shape("M-9-3Q0 0 9-3C7 7-7 7-9-3Z", WHITE),
    ),
    "rightwink": (place("winking"), _SMILE),
    "leftwink": (place("winking", flip=True), _SMILE),
    "pout": (
        _OPEN,
        shape("M0-4.5C3-8.5 7.5-3.5 6.5-.5 9 8.5-9 8.5-6.5-.5-7.5-3.5-3-8.5 0-4.5Z", _LIPS)
        + line("M-6-.5H6M-11.5-4Q-14 0-11.5 4M11.5-4Q14 0 11.5 4", 1.3)
        + disc(0, -0.4, 1.9, INK, outline=False)
        + line("M-2 3.4Q0 4 2 3.4", 1.3, RED_LIGHT),
    ),
    "tonguetip": (
        _OPEN,
        shape("M-5.5-1C-7 13 7 13 5.5-1Z", _TONGUE)
        + line("M0 0V4", 1.1)
        + line("M-10-3Q0 1 10-3", 2.4),
    ),
    "tongueright": (_OPEN, place("tongue")),
    "tongueleft": (_OPEN, place("tongue", flip=True)),
    "tongueincheek": (
        _OPEN,
        place("cheek", flip=True) + line("M-9 1Q-5-1.5 0 1", 2.2),
    ),
    "eyebrows": (
        # The forehead rises too, to keep the brows clear of dark hair and hats.
        line(_RAISED + "M-12-12H12", 6.5, INHERITED)
        + line(_RAISED, 3.4)
        + disc(-10, 0, 4.8, WHITE)
        + disc(10, 0, 4.8, WHITE)
        + line("M-10 0h0M10 0h0", 4.6),
        _FLAT,
    ),
    "eyesup": (
        shape("M-17 0a7 8 0 1 0 14 0 7 8 0 1 0-14 0M3 0a7 8 0 1 0 14 0 7 8 0 1 0-14 0", WHITE)
        + line("M-9.5-5h0M9.5-5h0", 6.6),
        _FLAT,
    ),
    "eyesshut": (both_sides("shut-eye"), _FLAT),
    "bittenlip": (
        _OPEN,
        shape("M-9 0C-9 9.5 9 9.5 9 0Q0-5-9 0Z", _LIPS)
        + shape("M-5.5-2.5-5 3.5H5L5.5-2.5Q0-4.5-5.5-2.5Z", WHITE)
        + line("M0-3V3", 0.9)
        + line("M-11 .5Q0-7.5 11 .5", 2.2),
    ),
    "puffedcheeks": (_OPEN, both_sides("cheek") + line("M-2.5 1H2.5", 2.6)),
    "mouthright": (_OPEN, place("twist")),
    "mouthleft": (_OPEN, place("twist", flip=True)),
    "openmouth": (
        _OPEN,
        shape("M-7.5 1a7.5 8.5 0 1 0 15 0 7.5 8.5 0 1 0-15 0", WINE_SHADE)
        + wash("M-4 6.5Q0 3 4 6.5 0 10.5-4 6.5", RED_LIGHT),
    ),
}

SIGNS = tuple(_FACES)
PARTS = {
    "open-eye": place("bright-eye", 10) + line("M6-6.5Q10-8.5 14-6.5", 1.5),
    "lid": disc(10, 0, 6.6, INHERITED, outline=False),
    "shut-eye": place("lid")
    + line("M4.5-.5Q10 5.5 15.5-.5", 2.8)
    + line("M6.5 2 5.5 4.5M10 3V6M13.5 2 14.5 4.5", 1.3),
    "winking": place("lid", flip=True)
    + place("bright-eye", 10, 0, 1.35)
    + line("M5-8Q10-12 15.5-8", 2)
    + line("M-15-3.5-5 .5-15.5 3", 3)
    + shape("M-18-17.5Q-17-12-11.5-11-17-10-18-4.5-19-10-24.5-11-19-12-18-17.5Z", GOLD),
    "tongue": shape("M-1 1C-5 7-16 12-19.5 7S-15-1-9-2.5Z", _TONGUE)
    + line("M-7 1-13.5 4.5", 1.1)
    + line("M-11-3.5Q-1 3.5 8-2", 2.4),
    "cheek": disc(-15, -1.5, 10, INHERITED, outline=False)
    + disc(-16.5, -1.5, 5, RED_LIGHT, outline=False)
    + line("M-16-11.5A10 10 0 1 0-5.5-4.5", 1.9),
    "twist": shape("M1 3C-4-1-8-7-15-4.5-18 3-9 8 1 3Z", _LIPS)
    + line("M2 3Q-8 3.5-15-4", 1.6)
    + line("M-19-1.5Q-19.5-7-14-8", 1.4),
    **{f"eyes-{sign}": eyes for sign, (eyes, _) in _FACES.items()},
    **{f"mouth-{sign}": mouth for sign, (_, mouth) in _FACES.items()},
}
