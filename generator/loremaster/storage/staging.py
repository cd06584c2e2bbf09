"""Filling a new folder whole or not at all."""

import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from loremaster.core.errors import LoremasterError


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise LoremasterError(f"{folder} exists and is not empty. Choose a new folder.")


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A scratch folder whose contents become `folder`'s, unless something goes wrong."""
    require_empty(folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
    try:
        yield scratch
        folder.mkdir(exist_ok=True)
        for each in list(scratch.iterdir()):
            each.rename(folder / each.name)
    finally:
        shutil.rmtree(scratch, onerror=_force)


def _force(remove: Callable[[str], object], path: str, _: object) -> None:
    """git makes its objects read-only, and Windows will not delete those."""
    Path(path).chmod(stat.S_IWRITE)
    remove(path)
