"""Reads the solution: action frequencies, ranges and values."""
