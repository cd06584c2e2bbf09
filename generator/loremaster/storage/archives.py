"""Unpacking a zip archive that may be damaged, or may claim to be smaller than it is."""

import io
import zipfile

MOST_PARTS = 1000
_ENTRY = b"PK\x01\x02"
# zipfile can stop only these two once they have given enough.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class DamagedError(Exception):
    """Each caller says so in its own words."""


class TooLargeError(Exception):
    """Its message follows the name of the file."""


def unpack(data: bytes, most_bytes: int) -> dict[str, bytes]:
    """Every part, by name."""
    if data.count(_ENTRY) > MOST_PARTS:
        raise TooLargeError(f"has over {MOST_PARTS:,} parts, the limit.")
    # A damaged archive makes the library raise errors of many kinds.
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = archive.infolist()
        if sum(part.file_size for part in parts) <= most_bytes:
            return {part.filename: _read(archive, part) for part in parts}
    except Exception:
        raise DamagedError from None
    raise TooLargeError(f"unpacks to over {most_bytes // 2**20} MB, the limit.")


def _read(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.compress_type not in _METHODS:
        raise DamagedError
    # With no size, zipfile inflates all that there is before it cuts it to the size claimed.
    with archive.open(part) as file:
        return file.read(part.file_size + 1)
