"""Eyes, brows and a mouth for each mood, which fit any of the portraits."""

from .palette import INK, RED_LIGHT, RED_SHADE, WHITE
from .pen import both_sides, disc, line, place, shape, wash

MOODS = ("shout", "ponder", "glad", "glum")

PARTS = {
    "eye-shout": place("bright-eye", 10, 0.5) + line("M4.5-3.5 15.5-8.5", 2.6),
    "eye-aside": disc(0, 0, 4.4, WHITE) + disc(1.7, -1.5, 2.4, INK, outline=False),
    "eye-glad": line("M5.5 2Q10-5 14.5 2", 2.4) + line("M6-7.5Q10-10.5 15-7.5", 1.5),
    "eye-glum": place("bright-eye", 10, 1.5) + line("M5-8.5Q9-4 16-3.5", 2.2),
    **{f"eyes-{mood}": both_sides(f"eye-{mood}") for mood in ("shout", "glad", "glum")},
    # Both eyes of a ponderer look the same way, and only one brow is raised.
    "eyes-ponder": place("eye-aside", -10)
    + place("eye-aside", 10)
    + line("M5-8Q10-13 15-9M-15-5.5-5-4.5", 2.2),
    "mouth-shout": shape("M-8-3Q0-8 8-3C10 13-10 13-8-3Z", RED_SHADE)
    + wash("M-4.5 6Q0 1 4.5 6 0 10-4.5 6", RED_LIGHT),
    "mouth-ponder": line("M-4 2Q2-1 7 0", 2.4),
    "mouth-glad": shape("M-12-4Q0-1 12-4C10 12-10 12-12-4Z", RED_SHADE)
    + wash("M-10.5-2.7Q0 0 10.5-2.7L9 1.5Q0 4-9 1.5Z", WHITE),
    "mouth-glum": line("M-7.5 4Q0-4 7.5 4", 2.4),
}
