"""Text as people's editors save it."""

import codecs
from pathlib import Path

from loremaster.core.errors import LoremasterError

# UTF-32's mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending made a plain newline."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise LoremasterError(f"This is {what}. Save it as plain text.")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise LoremasterError("This is not text in a known encoding. Save it as UTF-8.")


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes, without ever reading more than `limit` of them."""
    if not path.is_file():
        raise LoremasterError(f"There is no file {path}.")
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise LoremasterError(f"{path.name} is larger than the limit of {size_of(limit)}.")
    return data


def size_of(limit: int) -> str:
    return f"{limit // 1024} KiB" if limit % 2**20 else f"{limit // 2**20} MB"


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\x00" in data[:200]:
        even, odd = data[:200:2].count(0), data[1:200:2].count(0)
        return ("utf-16-le" if odd > even else "utf-16-be",)
    return ("utf-8", "cp1252")
