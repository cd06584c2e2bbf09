"""One command at a time in a repository, and clearing the locks that a killed git left there."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage.git import Repository

_WAIT_SECONDS = 30
_ABANDONED_SECONDS = 5.0


@contextmanager
def locked(repository: Repository, *, wait: bool = True) -> Iterator[None]:
    """The system frees this lock when its process dies."""
    from filelock import FileLock, Timeout

    repository.require()
    folder = repository.folder
    try:
        with FileLock(folder / "loremaster.lock", timeout=_WAIT_SECONDS if wait else 0):
            # A live git holds the lock of a ref for a moment only, whoever started it.
            others = (folder / f"{name}.lock" for name in ("HEAD", "packed-refs"))
            clear_abandoned([*(folder / "refs").rglob("*.lock"), *others])
            with repository.remembering():
                yield
    except Timeout:
        raise LoremasterError("Another Loremaster command is at work here. Wait for it.") from None


def clear_abandoned(locks: Iterable[Path]) -> None:
    """Wait for each to go, and remove it if it grows old instead."""
    limit = time.time() + _ABANDONED_SECONDS  # a file server's clock may be ahead of this one
    for lock in locks:
        with suppress(FileNotFoundError):
            while time.time() < min(limit, lock.stat().st_mtime + _ABANDONED_SECONDS):
                time.sleep(0.05)
            lock.unlink()
