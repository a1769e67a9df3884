"""A file's bytes as text."""

from base64 import b64decode

from .errors import InvalidText


def text_of(data: bytes) -> str:
    """Editors save UTF-8, or on Windows also UTF-16 or the old Western code page."""
    from bs4 import UnicodeDammit  # Slow to load, and few visits read a file.

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def uploaded_text(value: str) -> str:
    """The page sends a file in base64."""
    try:
        return text_of(b64decode(value, validate=True))
    except ValueError:
        raise InvalidText("stored_damaged") from None
