"""Finding, making and keeping age keys. None is ever written inside a repository."""

import os
import re
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path
from pyrage import IdentityError, x25519

from loremaster.core.errors import LoremasterError
from loremaster.storage.text import decode, read_limited

KEY_VARIABLE = "LOREMASTER_KEY"
FOLDER_VARIABLE = "LOREMASTER_CONFIG"
_SECRET = re.compile(r"AGE-SECRET-KEY-1[0-9A-Z]{58}", re.IGNORECASE)
_MAX_BYTES = 64 * 1024


class Key:
    def __init__(self, secret: str | None = None) -> None:
        """A new key, unless given one."""
        make = x25519.Identity
        self.identity = make.from_str(secret.upper()) if secret else make.generate()
        self.public = str(self.identity.to_public())

    def save(self, path: Path, purpose: str) -> None:
        if any(
            (folder / "campaign" / "campaign.yaml").exists() for folder in path.resolve().parents
        ):
            raise LoremasterError("A key must not be kept inside a campaign's repository.")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            handle = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        except FileExistsError:
            raise LoremasterError(f"{path} exists already, and was left alone.") from None
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(f"# {purpose}. Keep it secret, and keep a copy.\n")
            file.write(f"# public key: {self.public}\n{self.identity}\n")


def key_folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_config_path("loremaster")) / "keys"


def find_keys(file: Path | None) -> list[Key]:
    """From `file`, else from the environment (a key or a file's path), else the config folder."""
    if file:
        return read_keys(file)
    if value := os.environ.get(KEY_VARIABLE, "").strip():
        # The value may be a damaged key, so no message repeats it.
        if "AGE-SECRET" not in value.upper() and os.path.isfile(value):  # noqa: PTH113
            return read_keys(Path(value))
        return keys_in(value, KEY_VARIABLE)
    keys = []
    for path in sorted(key_folder().glob("*.key")):
        with suppress(LoremasterError):  # it may be another campaign's, and must not stop this one
            keys += read_keys(path)
    return keys


def save_campaign_key(key: Key, campaign_id: str) -> Path:
    file = key_folder() / f"{campaign_id}-campaign-{key.public[-8:]}.key"
    key.save(file, f"The campaign key of {campaign_id}")
    return file


def own_key(file: Path, purpose: str) -> Key:
    """The key in `file`, which is made if there is none. A key is never replaced."""
    if file.exists():
        return read_keys(file)[0]
    key = Key()
    key.save(file, purpose)
    return key


def read_keys(file: Path) -> list[Key]:
    if "AGE-SECRET" in str(file).upper():
        raise LoremasterError(f"--key takes a file. To give the key itself, set {KEY_VARIABLE}.")
    return keys_in(decode(read_limited(file, _MAX_BYTES)), str(file))


def keys_in(text: str, where: str) -> list[Key]:
    try:
        keys = [Key(secret) for secret in _SECRET.findall(text)]
    except IdentityError:
        raise LoremasterError(f"The key in {where} is damaged: copy it again.") from None
    if not keys:
        raise LoremasterError(f"{where} holds no key. A key starts with AGE-SECRET-KEY-1.")
    return keys
