"""What every written game has: a version, a limit, and a letter for each seat."""

FIRST_VERSION, FAMILY_VERSION, NAMED_VERSION = 1, 2, 3
HOUSE_VERSION = 3  # With one card each, or a falta of its own.
VERSION = NAMED_VERSION
LONGEST_TEXT = 100_000  # Room for the longest game, with every signal that can be made.
SEAT_LETTERS = ("A", "B", "C", "D")
