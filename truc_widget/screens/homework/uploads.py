"""The texts in the files that a teacher opens, be they plain, saved mails or zipped."""

import io
import json
import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ...engine import InvalidText
from ...words.files import text_of
from .codes import Source, check_count

LARGEST_UNZIPPED = 2_000_000  # Bytes, of all the files together.

File = tuple[str, bytes]


def uploaded_sources(value: str) -> list[Source]:
    """The page sends a line for each file: its bytes in base64, and its name in JSON."""
    lines = [line.partition(" ") for line in value.split("\n")]
    check_count(len(lines))
    try:
        sent = [(str(json.loads(name)), b64decode(data, validate=True)) for data, _, name in lines]
    except ValueError:
        raise InvalidText("stored_damaged") from None
    files: list[File] = []
    for name, data in sent:
        room = LARGEST_UNZIPPED - sum(len(data) for _, data in files)
        files += _unzipped(name, data, room) if name.lower().endswith(".zip") else [(name, data)]
        check_count(len(files))
    return [Source(_text(data), name) for name, data in files]


def _unzipped(name: str, data: bytes, room: int) -> list[File]:
    """A chat is exported as a zip, and so is a school platform's folder of answers."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = [
                each
                for each in archive.infolist()
                if not (each.is_dir() or each.filename.startswith("__MACOSX/"))
            ]
            check_count(len(members))
            if sum(each.file_size for each in members) > room:
                raise InvalidText("homework_large_zip", text=name, limit=LARGEST_UNZIPPED // 10**6)
            # With any other method, a file that lies about its size could fill the memory.
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
                raise BadZipFile
            return [(each.filename, archive.open(each).read(each.file_size)) for each in members]
    except InvalidText:
        raise
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise InvalidText("homework_bad_zip", text=name) from None


def _text(data: bytes) -> str:
    return "\n".join(map(text_of, (data, *_encoded_parts(data))))


def _encoded_parts(mail: bytes) -> Iterator[bytes]:
    """A saved mail's words and attachments. Python's own parser is slow on a crafted mail."""
    for heads, body in pairwise(re.split(rb"\r?\n\r?\n", mail)):
        if b"content-transfer-encoding: base64" in heads.lower():
            with suppress(ValueError):  # The report names a file that gave no hand-in.
                yield b64decode(body.partition(b"--")[0])
