"""Changing a campaign's repository so that the change lands whole or not at all.

Commits are written first, with nothing referring to them. Then they are pushed, if asked for, in
one atomic push. Only then do the local refs move, in one transaction, and the files follow. A
note in `.git` lets the next command finish those last steps if this one is killed in them.
"""

import json
import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from loremaster.core.errors import LoremasterError
from loremaster.storage import remotes
from loremaster.storage.campaign import FOLDER
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, GitError, Repository

_PENDING = "loremaster-pending.json"
_SCRATCH = "loremaster-scratch"
_LOCK_SECONDS = 30


@contextmanager
def changing(repository: Repository, *, offline: bool = False) -> Iterator[None]:
    """Hold the repository: on `main`, with no stray edits, and caught up with its remote."""
    with _locked(repository):
        _finish(repository)
        shutil.rmtree(_git_folder(repository) / _SCRATCH, ignore_errors=True)
        if repository.run("rev-parse", "--abbrev-ref", "HEAD") != MAIN:
            raise LoremasterError(f"This works on the {MAIN} branch: run `git switch {MAIN}`.")
        if edited := repository.run("status", "--porcelain", "-uall", "--", FOLDER).splitlines():
            raise LoremasterError(
                f"{edited[0][3:]}{' and other files have' if edited[1:] else ' has'} changes that "
                f"are not committed. To keep them, run `git add {FOLDER}` and then "
                f'`git commit -m "Edit by hand" {FOLDER}`. Then try again.'
            )
        if repository.has_remote and not offline:
            _catch_up(repository)
        yield


@contextmanager
def scratch_folder(repository: Repository) -> Iterator[Path]:
    """For secrets in plain, while `changing`. If this process is killed, the next clears it."""
    folder = _git_folder(repository) / _SCRATCH
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def recover(repository: Repository) -> None:
    """Finish a landing that was cut short, so that the files are all of one turn."""
    if repository.exists and (_git_folder(repository) / _PENDING).exists():
        with _locked(repository):
            _finish(repository)


def land(repository: Repository, targets: Mapping[str, str], *, push: bool) -> None:
    """Move refs to commits. If `main` is among them, the working tree follows."""
    refs = repository.refs()
    if push and MAIN_REF in targets:
        remotes.push(repository, repository.home, {**remotes.unpushed(repository), **targets})
    elif push:
        remotes.push(repository, REMOTE, targets)
    moves = {ref: [refs.get(ref), commit] for ref, commit in targets.items()}
    pending = _git_folder(repository) / _PENDING
    with _uninterrupted():
        _replace(pending, json.dumps(moves).encode(), pending)
        try:
            _move(repository, moves)
        except GitError:
            pending.unlink()
            raise
        _finish(repository)


def _catch_up(repository: Repository) -> None:
    remotes.fetch(repository)
    refs = repository.refs()
    ours, theirs = refs[MAIN_REF], refs.get(f"refs/remotes/{repository.home}/{MAIN}")
    if theirs is None or repository.is_ancestor(theirs, ours):
        return
    if _is_overtaken(repository, ours, theirs):
        raise _clash(repository, ours, theirs)
    try:
        with _uninterrupted():
            repository.merge(theirs, "Catch up with the remote")
    except GitError:
        raise _clash(repository, ours, theirs) from None


def _is_overtaken(repository: Repository, ours: str, theirs: str) -> bool:
    """Whether work here belongs to a state that the remote has left. git would merge it unseen."""

    def changed(since: str, until: str, *paths: str) -> bool:
        return bool(repository.run("diff", "--name-only", f"{since}...{until}", "--", *paths))

    secret = f"{FOLDER}/secret.*"
    reports = any(remotes.REPORTS in ref for ref in remotes.unpushed(repository))
    here = reports or changed(theirs, ours, secret, f"{FOLDER}/turns")
    return here and not repository.is_ancestor(ours, theirs) and changed(ours, theirs, secret)


def _clash(repository: Repository, ours: str, theirs: str) -> LoremasterError:
    work = repository.run("log", "--reverse", "--no-merges", "--format=  %s", ours, f"^{theirs}")
    return LoremasterError(
        f"The campaign has moved on, and this work here was never pushed:\n{work}\n"
        f"Nothing was changed. {remotes.START_AFRESH}"
    )


def set_aside(repository: Repository) -> str | None:
    """Make this copy the remote's again. Returns the branch that keeps what was unpushed."""
    with changing(repository, offline=True):
        remotes.fetch(repository, force=True)
        refs = repository.refs()
        ours, theirs = refs[MAIN_REF], refs[f"refs/remotes/{repository.home}/{MAIN}"]
        branch = None if repository.is_ancestor(ours, theirs) else f"set-aside/{ours[:8]}"
        land(
            repository,
            {MAIN_REF: theirs} | ({f"refs/heads/{branch}": ours} if branch else {}),
            push=False,
        )
        for ref, commit in remotes.unpushed(repository).items():
            if not (ref.startswith(remotes.TURN_TAGS) and repository.is_ancestor(commit, theirs)):
                repository.run("update-ref", "-d", ref)
    return branch


def _move(repository: Repository, moves: Mapping[str, list[str | None]]) -> None:
    lines = (
        f"update {ref} {new} {old}\n" if old else f"create {ref} {new}\n"
        for ref, (old, new) in moves.items()
    )
    repository.run("update-ref", "--stdin", feed="".join(lines).encode())


def _finish(repository: Repository) -> None:
    pending = _git_folder(repository) / _PENDING
    if not pending.exists():
        return
    moves = json.loads(pending.read_bytes())
    refs = repository.refs()
    if any(refs.get(ref) == new for ref, (_, new) in moves.items()):
        if behind := {ref: move for ref, move in moves.items() if refs.get(ref) == move[0]}:
            _move(repository, behind)
        if MAIN_REF in moves:
            old, new = moves[MAIN_REF]
            _check_out(repository, old, new, scratch=pending)
    pending.unlink()


def _check_out(repository: Repository, old: str | None, new: str, scratch: Path) -> None:
    """Bring files from `old` to `new`, except any that someone has edited in the meantime."""
    if old:
        paths = repository.run("diff", "--name-only", "--no-renames", old, new).splitlines()
    else:
        paths = repository.paths(new)
    before = repository.blobs([f"{old}:{path}" for path in paths])
    after = repository.blobs([f"{new}:{path}" for path in paths])
    # Deletions go first, since a file may be in the way of a new folder.
    for path, was, data in sorted(
        zip(paths, before, after, strict=True), key=lambda c: c[2] is not None
    ):
        file = repository.root / path
        # git may have given a text file Windows line endings.
        if (
            file.is_file()
            and not file.is_symlink()
            and _unix(file.read_bytes()) != _unix(was or b"")
        ):
            continue
        if data is None:
            with suppress(OSError):
                file.unlink()
                os.removedirs(file.parent)
        else:
            _replace(file, data, scratch)
    feed = "".join(f"{path}\n" for path in paths).encode()
    if feed:
        repository.run("reset", "--quiet", "--pathspec-from-file=-", feed=feed)


def _unix(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n")


def _replace(file: Path, data: bytes, scratch: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    temporary = scratch.with_suffix(".tmp")
    temporary.write_bytes(data)
    temporary.replace(file)


def _git_folder(repository: Repository) -> Path:
    folder = repository.root / ".git"
    return folder if folder.is_dir() else Path(repository.run("rev-parse", "--absolute-git-dir"))


@contextmanager
def _locked(repository: Repository) -> Iterator[None]:
    if not repository.exists:
        raise LoremasterError(f"{repository.root} is not a git repository. Clone the campaign.")
    try:
        with FileLock(_git_folder(repository) / "loremaster.lock", timeout=_LOCK_SECONDS):
            yield
    except Timeout:
        raise LoremasterError("Another Loremaster command is at work here. Wait for it.") from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C, here and in git, for the moment in which a change is half made."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
