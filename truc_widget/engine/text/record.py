"""What every written game has: a version, and a letter for each seat."""

FIRST_VERSION, FAMILY_VERSION, NAMED_VERSION = 1, 2, 3
VERSION = NAMED_VERSION
SEAT_LETTERS = ("A", "B", "C", "D")
