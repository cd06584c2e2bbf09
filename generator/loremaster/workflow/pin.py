"""The `requirements.txt` that fixes a campaign's engine."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from loremaster.core.errors import LoremasterError
from loremaster.storage.bundled import bundled

_GIT_PIN = re.compile(r"git\+\w+://\S+@[0-9a-f]{40}")
_HOW = "Run `loremaster upgrade --engine URL@COMMIT`"


def requirements(engine: str | None) -> tuple[str, str | None]:
    """The file's text, and a warning if others could not install from it.

    It never holds the bare name, which on a package index is not this project.
    """
    source = _given(engine) if engine else _installed()
    lock = (bundled() / "requirements.lock").read_text("utf-8")
    if not source:
        warning = f"Loremaster cannot tell where it was installed from. {_HOW}."
        return f"{lock}# loremaster @ git+URL@COMMIT\n", warning
    local = f"The engine is pinned to a path on this machine. {_HOW} before others need it."
    return f"{lock}loremaster @ {source}\n", local if "file:" in source[:9] else None


def is_portable(requirement: str) -> bool:
    """Whether this line of the file names a commit that anyone can fetch."""
    source = requirement.removeprefix("loremaster @ ")
    return bool(_GIT_PIN.fullmatch(source)) and not source.startswith("git+file:")


def _given(engine: str) -> str:
    if Path(engine).exists():
        return Path(engine).resolve().as_uri()
    source = engine if engine.startswith("git+") else f"git+{engine}"
    if not _GIT_PIN.fullmatch(source):
        raise LoremasterError(
            "--engine takes a git URL with a whole commit id, as "
            "https://example.org/loremaster.git@COMMIT, or a path on this machine."
        )
    return _without_password(source)


def _installed() -> str | None:
    origin = json.loads(distribution("loremaster").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return _without_password(f"git+{origin['url']}@{origin['vcs_info']['commit_id']}")
    return _without_password(origin["url"]) if "url" in origin else None


def _without_password(url: str) -> str:
    """The file is public, and an access token is often part of a URL."""
    parts = urlsplit(url)
    if parts.scheme.endswith("ssh") or "@" not in parts.netloc:
        return url
    return url.replace(parts.netloc, parts.netloc.rpartition("@")[2], 1)
