"""Links. docs/formats.md describes their format."""
