"""Making ready to change a campaign: holding its repository, and catching up with its remote."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import remotes
from loremaster.storage.campaign import FOLDER
from loremaster.storage.git import MAIN, MAIN_REF, Repository
from loremaster.storage.landing import finish, land, require_main
from loremaster.storage.locks import locked

_SCRATCH = "loremaster-scratch"


@contextmanager
def changing(repository: Repository, *, offline: bool = False) -> Iterator[None]:
    """Hold the repository: on `main`, with no stray edits, and caught up with its remote."""
    with locked(repository):
        finish(repository)
        shutil.rmtree(repository.folder / _SCRATCH, ignore_errors=True)
        require_main(repository)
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
    folder = repository.folder / _SCRATCH
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def _catch_up(repository: Repository) -> None:
    remotes.fetch(repository)
    refs = repository.refs()
    ours, theirs = refs[MAIN_REF], refs.get(f"refs/remotes/{repository.home}/{MAIN}")
    if theirs is None or repository.is_ancestor(theirs, ours):
        return
    if _is_overtaken(repository, ours, theirs):
        raise _clash(repository, ours, theirs)
    if repository.is_ancestor(ours, theirs):
        land(repository, {MAIN_REF: theirs}, push=False)
    elif merged := repository.write_merge(ours, theirs, "Catch up with the remote"):
        land(repository, {MAIN_REF: merged}, push=False)
    else:
        raise _clash(repository, ours, theirs)


def _is_overtaken(repository: Repository, ours: str, theirs: str) -> bool:
    """Whether work here belongs to a state that the remote has left. git would merge it unseen."""

    def changed(since: str, until: str, *paths: str) -> bool:
        return bool(repository.run("diff", "--name-only", f"{since}...{until}", "--", *paths))

    secret = f"{FOLDER}/secret.*"
    if repository.is_ancestor(ours, theirs):
        return False
    reports = any(remotes.REPORTS in ref for ref in remotes.unpushed(repository))
    here = reports or changed(theirs, ours, secret, f"{FOLDER}/turns")
    return here and changed(ours, theirs, secret)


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
