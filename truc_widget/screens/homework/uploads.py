"""The texts in the files that a teacher opens, be they plain, saved mails or zipped."""

import io
import json
import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ...engine import InvalidText
from ...words.files import text_of
from .codes import MOST_CODES, Source, check_count

LARGEST_UNZIPPED = 2_000_000  # Bytes, of all the files together.
_ZIP_START = b"PK\x03\x04"
_IN_BASE64 = re.compile(rb"(?i)content-transfer-encoding:\s*base64")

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
        zipped = data.startswith(_ZIP_START) or name.lower().endswith(".zip")
        files += _unzipped(name, data, room) if zipped else [(name, data)]
        check_count(len(files))
    return list(_sources(files))


def _unzipped(name: str, data: bytes, room: int) -> list[File]:
    """As a chat is exported, at times with no ending, or a school platform's folder of answers."""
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


def _sources(files: list[File]) -> Iterator[Source]:
    count = 0
    for name, data in files:
        parts = list(islice(_encoded_parts(data), MOST_CODES + 1))
        check_count(count := count + len(parts))
        yield Source("\n".join(map(text_of, (data, *parts))), name)


def _encoded_parts(mail: bytes) -> Iterator[bytes]:
    """A saved mail's words and attachments. Python's own parser is slow on a crafted mail."""
    for heads, body in pairwise(re.split(rb"\r?\n\r?\n", mail)):
        if _IN_BASE64.search(heads):
            with suppress(ValueError):  # The report names a file that gave no hand-in.
                yield b64decode(body.partition(b"--")[0])
