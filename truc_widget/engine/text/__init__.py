"""A game as text that a person can read and type. docs/formats.md describes the format."""
