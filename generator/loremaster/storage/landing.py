"""Changing a campaign's repository so that the change lands whole or not at all.

Commits are written first, with nothing referring to them. Then they are pushed, if asked for, in
one atomic push. Only then do the local refs move, in one transaction, and the files follow. A
note in `.git` lets the next command finish those last steps if this one is killed in them.
"""

import json
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import FOLDER
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, GitError, Repository

REPORTS = "reports/"
TURN_TAGS = "refs/tags/turn/"
_PENDING = "loremaster-pending.json"
_LOCK_SECONDS = 30


@contextmanager
def changing(repository: Repository, *, offline: bool = False) -> Iterator[None]:
    """Hold the repository: on `main`, with no stray edits, and caught up with its remote."""
    with _locked(repository):
        _finish(repository)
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


def recover(repository: Repository) -> None:
    """Finish a landing that was cut short, so that the files are all of one turn."""
    if repository.exists and (_git_folder(repository) / _PENDING).exists():
        with _locked(repository):
            _finish(repository)


def land(repository: Repository, targets: Mapping[str, str], *, push: bool) -> None:
    """Move refs to commits. If `main` is among them, the working tree follows."""
    refs = repository.refs()
    if push:
        ours = (MAIN_REF, f"refs/heads/{REPORTS}", TURN_TAGS)
        # A turn that was resolved earlier and not pushed must not be left without its reports.
        earlier = {ref: commit for ref, commit in refs.items() if ref.startswith(ours)}
        unsent = {r: c for r, c in earlier.items() if not _was_sent(repository, r, c, refs)}
        _push(repository, {**unsent, **targets} if MAIN_REF in targets else targets)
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


def push_command() -> str:
    return f'git push --atomic {REMOTE} {MAIN} "refs/heads/{REPORTS}*" "{TURN_TAGS}*"'


def fetch(repository: Repository) -> None:
    try:
        repository.run("fetch", "--quiet", "--tags", REMOTE)
    except GitError as error:
        raise LoremasterError(
            f"Could not catch up with the remote, so nothing was changed. Add --offline to go on "
            f"without it.\n{error}"
        ) from None


def _was_sent(repository: Repository, ref: str, commit: str, refs: Mapping[str, str]) -> bool:
    theirs = refs.get(ref.replace("refs/heads/", f"refs/remotes/{REMOTE}/"))
    return ref.startswith("refs/heads/") and bool(theirs and repository.is_ancestor(commit, theirs))


def _push(repository: Repository, targets: Mapping[str, str]) -> None:
    if not repository.has_remote:
        raise LoremasterError(f"There is no remote to push to: `git remote add {REMOTE} URL`.")
    try:
        specs = (f"{commit}:{ref}" for ref, commit in targets.items())
        repository.run("push", "--quiet", "--atomic", REMOTE, *specs)
    except GitError as error:
        raise LoremasterError(
            f"The push failed, so nothing was changed. Run the command again.\n{error}"
        ) from None


def _catch_up(repository: Repository) -> None:
    fetch(repository)
    refs = repository.refs()
    ours, theirs = refs[MAIN_REF], refs.get(f"refs/remotes/{REMOTE}/{MAIN}")
    if theirs is None or repository.is_ancestor(theirs, ours):
        return
    try:
        with _uninterrupted():
            repository.merge(theirs, f"Catch up with {REMOTE}")
    except GitError as error:
        raise LoremasterError(
            f"This copy and {REMOTE} have both changed the same files, so nothing was done. If "
            f"{REMOTE} is right, clone it afresh and work there.\n{error}"
        ) from None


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
    for path, was, data in zip(paths, before, after, strict=True):
        file = repository.root / path
        # git may have given a text file Windows line endings.
        if file.exists() and _unix(file.read_bytes()) != _unix(was or b""):
            continue
        if data is None:
            file.unlink(missing_ok=True)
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
