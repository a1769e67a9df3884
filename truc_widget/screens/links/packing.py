"""A game or a text, small enough for a link."""

import base64
import binascii
import zlib
from contextlib import suppress

from ...engine import Game, InvalidText
from ...engine.text.record import LONGEST_TEXT
from ...engine.text.writing import write_briefly

_START, _SIP = 600, 8  # Letters, in whole groups of four.


def pack(game: Game) -> str:
    return pack_text(write_briefly(game))


def unpack(packed: str) -> Game:
    return Game.from_text(unpack_text(packed))


def pack_text(text: str) -> str:
    return pack_bytes(text.encode(errors="replace"))


def unpack_text(packed: str) -> str:
    try:
        return unpack_bytes(packed).decode()
    except UnicodeError:
        raise InvalidText("link_damaged") from None


def pack_bytes(data: bytes) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    # A chat would leave a closing "-" or "_" out of the link.
    return packed if packed[-1].isalnum() else f"{packed}AA"


def unpack_bytes(packed: str) -> bytes:
    """zlib's checksum catches a link that was cut short or mistyped. What follows is ignored."""
    reader = zlib.decompressobj()
    if len(packed) % 4 == 1:  # A lone last letter holds no byte, and base64 would refuse it.
        packed = packed[:-1]
    try:
        compressed = base64.urlsafe_b64decode(packed.encode("ascii") + b"==")
        data = reader.decompress(compressed, LONGEST_TEXT)
    except (binascii.Error, zlib.error, UnicodeError):
        raise InvalidText("link_damaged") from None
    if not reader.eof:
        raise InvalidText("link_damaged")
    return data


def unpack_start(packed: str) -> str:
    """As much of a text's beginning as can be read, even if it is damaged further on."""
    reader, data = zlib.decompressobj(), b""
    with suppress(ValueError, zlib.error):
        for place in range(0, min(len(packed), _START), _SIP):
            data += reader.decompress(base64.urlsafe_b64decode(packed[place : place + _SIP] + "=="))
    return data.decode(errors="replace")
