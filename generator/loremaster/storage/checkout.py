"""Bringing a checkout's files from one commit to another, around any uncommitted work.

git's own checkout writes files in place, so one that is cut short cannot be told from a person's
edits. Here each file is whole, old or new, and doing it all again finishes it.
"""

import hashlib
import os
import shutil
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from loremaster.storage.git import Repository

_INCOMING = "loremaster-new"
_SUBMODULE = "160000"
_TRIES = 20


@dataclass(frozen=True)
class Change:
    path: str
    mode: str
    old: str
    new: str
    """A blob's id, as `old` is. It is all zeros where there is no file."""

    @property
    def deletes(self) -> bool:
        return not self.new.strip("0")


class Checkout:
    def __init__(self, repository: Repository, old: str | None, new: str) -> None:
        self._repository, self._root = repository, repository.root
        self._old = old or repository.run("hash-object", "-t", "tree", "--stdin")
        listed = repository.fields("diff-tree", "-z", "-r", "--no-renames", self._old, new)
        self._changes = [
            Change(path, *about.split()[1:4])
            for about, path in zip(listed[::2], listed[1::2], strict=True)
        ]

    def in_the_way(self) -> list[str]:
        """The paths at which moving on would overwrite something that is not committed."""
        staged = self._repository.fields("diff-index", "-z", "--cached", "--name-only", self._old)
        return sorted(self._occupied() | {c.path for c in self._changes}.intersection(staged))

    def update(self) -> None:
        """Whatever has come to be in the way is left as it is, and so shows as uncommitted."""
        if not self._changes:
            return
        run, incoming = self._repository.run, self._repository.folder / _INCOMING
        occupied = self._occupied()
        free = [c for c in self._changes if c.path not in occupied and c.mode != _SUBMODULE]
        # Deletions go first, since a file may be in the way of a new folder.
        entries = sorted(self._changes, key=lambda change: not change.deletes)
        listed = _listed([f"{c.mode} {c.new}\t{c.path}" for c in entries])
        run("update-index", "-z", "--index-info", feed=listed)
        # git writes them, since it knows the line endings and refuses a path that is not safe.
        written = [change.path for change in free if not change.deletes]
        shutil.rmtree(incoming, ignore_errors=True)
        prefix = f"--prefix={incoming.absolute().as_posix()}/"
        run("checkout-index", "--force", prefix, "-z", "--stdin", feed=_listed(written))
        for change in free:
            if change.deletes:
                self._delete(self._root / change.path)
        for path in written:
            replace(incoming / path, self._root / path)
        shutil.rmtree(incoming, ignore_errors=True)
        run("update-index", "-q", "--unmerged", "--refresh")

    def _delete(self, file: Path) -> None:
        if file.is_symlink() or file.is_file():
            file.unlink()
        with suppress(OSError):
            os.removedirs(file.parent)

    def _occupied(self) -> set[str]:
        # By lower case, since on Windows a file renamed to other capitals is in both places.
        known: dict[str, set[str]] = defaultdict(set)
        for change in self._changes:
            known[change.path.lower()] |= {change.old, change.new}
        going = {self._root / change.path for change in self._changes if change.deletes}
        folders = {up for change in self._changes for up in PurePosixPath(change.path).parents[:-1]}
        blocked = {f"{up}/" for up in folders if _is_leaf(self._root / up)}
        blocked -= {f"{change.path}/" for change in self._changes if change.deletes}

        def is_occupied(change: Change) -> bool:
            file = self._root / change.path
            if change.path.startswith(tuple(blocked)):
                return not change.deletes or os.path.lexists(file)
            if _is_leaf(file):
                return not self._is_one_of(change.path, known[change.path.lower()])
            is_filled = file.is_dir() and not change.deletes and change.mode != _SUBMODULE
            return is_filled and any(_is_leaf(p) and p not in going for p in file.rglob("*"))

        return {change.path for change in self._changes if is_occupied(change)}

    def _is_one_of(self, path: str, blobs: set[str]) -> bool:
        file = self._root / path
        data = os.fsencode(file.readlink()) if file.is_symlink() else file.read_bytes()
        kind = "sha1" if len(min(blobs)) == 40 else "sha256"
        # git may have given it Windows line endings, or put it through a filter that only it knows.
        return any(
            hashlib.new(kind, b"blob %d\0%s" % (len(form), form)).hexdigest() in blobs
            for form in (data, data.replace(b"\r\n", b"\n"))
        ) or (not file.is_symlink() and self._repository.run("hash-object", "--", path) in blobs)


def replace(new: Path, file: Path) -> None:
    """Windows refuses while another program has the file open, as a virus scanner briefly does."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_dir() and not file.is_symlink():
        for folder in sorted([file, *file.rglob("*")], reverse=True):
            folder.rmdir()
    for _ in range(_TRIES):
        with suppress(PermissionError):
            new.replace(file)
            return
        time.sleep(0.1)
    try:
        new.replace(file)
    except PermissionError as error:
        raise PermissionError(error.errno, "it is open in another program", str(file)) from None


def _is_leaf(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def _listed(paths: Sequence[str]) -> bytes:
    return b"".join(os.fsencode(path) + b"\0" for path in paths)
