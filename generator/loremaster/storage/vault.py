"""Keeping secrets: sealed with age, or in plain for an open campaign.

Nothing outside this module knows which.
"""

import base64
import binascii
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from typing import Protocol

import pyrage

from loremaster.core.errors import LoremasterError
from loremaster.storage import archives
from loremaster.storage.keys import KEY_VARIABLE, Key
from loremaster.storage.text import decode

Readers = Sequence[str]
"""Public keys."""
Bundle = Mapping[str, str]
"""Text files by name."""

SMALLEST = 2048
REPORT_STEP = 16 * 1024
MAX_UNPACKED = 256 * 2**20
_PADDING = "padding"
_BINARY = b"age-encryption.org"
_DAMAGED = "It is damaged, or is not an age file."
_ARMOR = re.compile(r"BEGIN AGE ENCRYPTED FILE-----([^-]*)-----END AGE ENCRYPTED FILE")


class LockedError(LoremasterError):
    """No key at hand opens a file, or the file is damaged."""


class Vault(Protocol):
    suffix: str

    def seal_text(self, text: str, readers: Readers) -> bytes:
        """For orders: a form that survives being pasted."""

    def open_text(self, data: bytes) -> str: ...

    def seal_file(self, name: str, text: str, readers: Readers) -> bytes: ...

    def open_file(self, name: str, data: bytes) -> str: ...

    def seal_bundles(
        self, stem: str, bundles: Mapping[str, tuple[Bundle, Readers]]
    ) -> dict[str, dict[str, bytes]]:
        """For a turn's reports: the files to store for each bundle, all named from `stem`."""

    def open_bundle(self, files: Mapping[str, bytes]) -> Bundle: ...


class PlainVault(Vault):
    suffix = ".yaml"

    def seal_text(self, text: str, readers: Readers) -> bytes:
        return text.encode()

    def open_text(self, data: bytes) -> str:
        return decode(data)

    def seal_file(self, name: str, text: str, readers: Readers) -> bytes:
        return text.encode()

    def open_file(self, name: str, data: bytes) -> str:
        return decode(data)

    def seal_bundles(
        self, stem: str, bundles: Mapping[str, tuple[Bundle, Readers]]
    ) -> dict[str, dict[str, bytes]]:
        return {
            owner: {f"{stem}/{name}": text.encode() for name, text in bundle.items()}
            for owner, (bundle, _) in bundles.items()
        }

    def open_bundle(self, files: Mapping[str, bytes]) -> Bundle:
        return {path.rpartition("/")[2]: decode(data) for path, data in files.items()}


class SealedVault(Vault):
    """age shows a file's exact length, so everything is padded first."""

    suffix = ".age"

    def __init__(self, keys: Sequence[Key]) -> None:
        self._keys = keys

    def seal_text(self, text: str, readers: Readers) -> bytes:
        data = text.encode()
        return _encrypt(data.ljust(_power_of_two(len(data)), b"\n"), readers, armored=True)

    def open_text(self, data: bytes) -> str:
        return decode(self._decrypt(_without_armor(data))).rstrip("\n") + "\n"

    def seal_file(self, name: str, text: str, readers: Readers) -> bytes:
        archive = _archive({name: text})
        return _encrypt(_padded(archive, _power_of_two(len(_padded(archive, 0)))), readers)

    def open_file(self, name: str, data: bytes) -> str:
        bundle = self.open_bundle({name: data})
        if name not in bundle:
            raise LockedError(f"It opens, but holds no {name}.")
        return bundle[name]

    def seal_bundles(
        self, stem: str, bundles: Mapping[str, tuple[Bundle, Readers]]
    ) -> dict[str, dict[str, bytes]]:
        archives, size = {}, 0
        # Only the largest repay hard compression, since the rest are padded to their size.
        for owner in sorted(bundles, key=lambda owner: -sum(map(len, bundles[owner][0].values()))):
            for effort in (1, 9) if size else (9,):
                archives[owner] = _archive(bundles[owner][0], effort)
                if (needed := len(_padded(archives[owner], 0))) <= size:
                    break
            size = max(size, -(-needed // REPORT_STEP) * REPORT_STEP)
        return {
            owner: {stem + self.suffix: _encrypt(_padded(archives[owner], size), readers)}
            for owner, (_, readers) in bundles.items()
        }

    def open_bundle(self, files: Mapping[str, bytes]) -> Bundle:
        (data,) = files.values()
        try:
            parts = archives.unpack(self._decrypt(data), MAX_UNPACKED)
            return {name: part.decode() for name, part in parts.items() if name != _PADDING}
        except archives.TooLargeError as error:
            raise LockedError(f"It {error}") from None
        except (archives.DamagedError, UnicodeDecodeError):
            raise LockedError("It opens, but what it holds is damaged.") from None

    def _decrypt(self, data: bytes) -> bytes:
        if not self._keys:
            raise LockedError(f"It is sealed, and you have no key: give --key or {KEY_VARIABLE}.")
        try:
            return bytes(pyrage.decrypt(data, [key.identity for key in self._keys]))
        except (pyrage.DecryptError, OSError) as error:
            if "no matching keys" in str(error).lower():
                raise LockedError("It is not sealed to your key.") from None
            raise LockedError(_DAMAGED) from None


def is_sealed(data: bytes) -> bool:
    return data.startswith(_BINARY) or b"BEGIN AGE ENCRYPTED FILE" in data


def _encrypt(data: bytes, readers: Readers, *, armored: bool = False) -> bytes:
    recipients = [pyrage.x25519.Recipient.from_str(key) for key in dict.fromkeys(readers)]
    return bytes(pyrage.encrypt(data, recipients, armored=armored))


def _without_armor(data: bytes) -> bytes:
    """Armor is only base 64, but pyrage refuses it once it has been indented or rewrapped."""
    try:
        found = None if data.startswith(_BINARY) else _ARMOR.search(decode(data))
        return base64.b64decode(found[1].encode()) if found else data
    except (LoremasterError, binascii.Error):
        raise LockedError(_DAMAGED) from None


def _power_of_two(size: int) -> int:
    return max(SMALLEST, 1 << (size - 1).bit_length())


def _archive(bundle: Bundle, effort: int = 6) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=effort) as archive:
        for name, text in bundle.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def _padded(archive: bytes, size: int) -> bytes:
    """The archive with a member of zeros that brings it to `size`, or an empty one."""
    fill = size - len(_padded(archive, 0)) if size else 0
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a", zipfile.ZIP_STORED) as padded:
        padded.writestr(_PADDING, bytes(fill))
    return buffer.getvalue()
