"""Moving a repository's refs and files so that the change lands whole or not at all.

Commits are written first, with nothing referring to them. Then they are pushed, if asked for, in
one atomic push. Only then do the local refs move, and the files follow. A note in `.git` lets the
next command finish those last steps if this one is killed in them.
"""

import json
import os
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import remotes
from loremaster.storage.checkout import Checkout, replace
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, GitError, Repository
from loremaster.storage.locks import clear_abandoned, locked

_NOTE = "loremaster-pending.json"
_CHECKOUT_SECONDS = 60
Moves = Mapping[str, tuple[str | None, str]]
"""By ref, where it was and where it goes."""


def land(repository: Repository, targets: Mapping[str, str], *, push: bool) -> None:
    """Move refs to commits. If `main` is among them, the working tree follows."""
    refs = repository.refs()
    # `main` is first, so that no other ref has moved unless it has.
    moves = {
        ref: (refs.get(ref), targets[ref])
        for ref in sorted(targets, key=lambda ref: ref != MAIN_REF)
        if refs.get(ref) != targets[ref]
    }
    checkout = _prepare(repository, *moves[MAIN_REF]) if MAIN_REF in moves else None
    if push and MAIN_REF in targets:
        remotes.push(repository, repository.home, {**remotes.unpushed(repository), **targets})
    elif push:
        remotes.push(repository, REMOTE, targets)
    if moves:
        with _uninterrupted(), _explained():
            _write_note(_note(repository), moves)
            _complete(repository, moves, checkout)


def recover(repository: Repository, *, wait: bool = True) -> None:
    """Finish a landing that was cut short, so that the files are all of one turn."""
    if repository.exists and _note(repository).exists():
        with locked(repository, wait=wait):
            finish(repository)


def finish(repository: Repository) -> None:
    """As `recover`, for whoever holds the lock."""
    note = _note(repository)
    if not note.exists():
        return
    index_lock = repository.folder / "index.lock"
    with suppress(FileNotFoundError):
        # An older or a later one is someone else's, such as a commit that waits for its message.
        if 0 <= index_lock.stat().st_mtime - note.stat().st_mtime < _CHECKOUT_SECONDS:
            clear_abandoned([index_lock])
    moves, refs = json.loads(note.read_bytes()), repository.refs()
    if not any(refs.get(ref) == new for ref, (_, new) in moves.items()):
        note.unlink()
        return
    checkout = None
    # Someone may have taken `main` further with git since, and its files with it.
    if MAIN_REF in moves and refs.get(MAIN_REF) in moves[MAIN_REF]:
        require_main(repository)
        _require_idle(repository)
        checkout = Checkout(repository, *moves[MAIN_REF])
    behind = {ref: move for ref, move in moves.items() if refs.get(ref) == move[0]}
    with _uninterrupted(), _explained():
        note.touch()
        _complete(repository, behind, checkout)


def require_main(repository: Repository) -> None:
    if repository.checked_out != MAIN_REF:
        raise LoremasterError(f"This works on the {MAIN} branch: run `git switch {MAIN}`.")


def _prepare(repository: Repository, old: str | None, new: str) -> Checkout:
    """Refuse now, while nothing has changed, if the files could not follow."""
    if old:
        repository.forget()
        if repository.refs()[MAIN_REF] != old:
            raise LoremasterError(
                f"Something was committed to {MAIN} while this ran, so nothing was changed. "
                "Run the command again."
            )
        require_main(repository)
    _require_idle(repository)
    checkout = Checkout(repository, old, new)
    if paths := checkout.in_the_way():
        raise LoremasterError(
            f"Work that is not committed is in the way of {paths[0]}"
            f"{' and other files' if paths[1:] else ''}, so nothing was changed. "
            "Commit it or move it away, then try again."
        )
    return checkout


def _require_idle(repository: Repository) -> None:
    if (lock := repository.folder / "index.lock").exists():
        raise LoremasterError(
            f"git is at work here. Let it finish, or if it is not running, delete {lock}."
        )


def _complete(repository: Repository, moves: Moves, checkout: Checkout | None) -> None:
    lines = "".join(
        f"update {ref} {new} {old}\n" if old else f"create {ref} {new}\n"
        for ref, (old, new) in moves.items()
    )
    repository.run("update-ref", "--stdin", feed=lines.encode())
    if checkout:
        checkout.update()
    _note(repository).unlink()


def _note(repository: Repository) -> Path:
    return repository.folder / _NOTE


def _write_note(note: Path, moves: Moves) -> None:
    draft = note.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(json.dumps(moves).encode())
        file.flush()
        os.fsync(file.fileno())
    replace(draft, note)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (GitError, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError):
            cause = f"{error.filename or 'A file'}: {error.strerror}."
        raise GitError(
            f"{cause}\nNothing is lost. Put that right, then run `loremaster status`, which "
            "finishes or drops what was begun."
        ) from None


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
