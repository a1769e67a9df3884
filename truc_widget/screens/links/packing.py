"""A game or a text, small enough for a link."""

import base64
import binascii
import zlib

from ...engine import Game, InvalidText
from ...engine.text.record import LONGEST_TEXT
from ...engine.text.writing import write_briefly


def pack(game: Game) -> str:
    return pack_text(write_briefly(game))


def unpack(packed: str) -> Game:
    return Game.from_text(unpack_text(packed))


def pack_text(text: str) -> str:
    data = zlib.compress(text.encode(errors="replace"), 9)
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpack_text(packed: str) -> str:
    """zlib's checksum catches a link that was cut short or mistyped."""
    reader = zlib.decompressobj()
    try:
        data = base64.urlsafe_b64decode(packed.encode("ascii") + b"==")
        text = reader.decompress(data, LONGEST_TEXT).decode()
    except (binascii.Error, zlib.error, UnicodeError):
        raise InvalidText("link_damaged") from None
    if not reader.eof:
        raise InvalidText("link_damaged")
    return text
