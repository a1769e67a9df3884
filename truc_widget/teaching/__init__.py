"""Explanations, the coach, review, lessons and the message catalogs."""
