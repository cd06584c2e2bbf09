"""What a pull request would change, read from git's objects. Nothing of it is checked out."""

from dataclasses import dataclass

from loremaster.core.errors import LoremasterError
from loremaster.storage.git import MAIN_REF, GitError, Repository

ORDINARY = "100644"
MOST_FILES = 20
MOST_BYTES = 4 * 1024 * 1024
"""Of all its commits together, since a merge keeps them for ever."""


@dataclass(frozen=True)
class Proposed:
    path: str
    mode: str
    blob: str | None
    """None if the file is deleted."""
    size: int
    is_new: bool
    """Whether main has no such file."""


def fetch_pull_request(repository: Repository, number: int) -> str:
    """The commit at its head now."""
    ref = f"refs/loremaster/pull/{number}"
    repository.talk("fetch", repository.home, "--no-tags", f"+refs/pull/{number}/head:{ref}")
    commit = repository.run("rev-parse", ref)
    repository.run("update-ref", "-d", ref)
    return commit


def changed_paths(repository: Repository, head: str) -> dict[str, tuple[str, str]]:
    """Each path's new mode and blob, for what a merge into main would really change."""
    try:
        bases = repository.run("merge-base", "--all", MAIN_REF, head).split()
    except GitError:
        bases = []
    # With two bases, a merge could bring in what the comparison with either one does not show.
    if len(bases) != 1:
        raise LoremasterError(
            "Its history is tangled with main's. Send it again from a new branch."
        )
    since_base, from_main = (_diff(repository, old, head) for old in (bases[0], MAIN_REF))
    return {path: new for path, new in since_base.items() if path in from_main}


def describe(
    repository: Repository, head: str, changes: dict[str, tuple[str, str]]
) -> list[Proposed]:
    if len(changes) > MOST_FILES:
        raise LoremasterError(f"It changes more than {MOST_FILES} files.")
    if (
        int(repository.run("rev-list", "--objects", "--disk-usage", head, f"^{MAIN_REF}"))
        > MOST_BYTES
    ):
        raise LoremasterError(f"Its commits hold more than {MOST_BYTES // 1024**2} MiB.")
    on_main = set(repository.paths(MAIN_REF))
    proposed = []
    for path, (mode, blob) in changes.items():
        size = int(repository.run("cat-file", "-s", blob)) if mode == ORDINARY else 0
        deleted = not mode.strip("0")
        proposed.append(Proposed(path, mode, None if deleted else blob, size, path not in on_main))
    return proposed


def _diff(repository: Repository, old: str, new: str) -> dict[str, tuple[str, str]]:
    parts = repository.run("diff-tree", "-r", "--raw", "-z", "--no-renames", old, new).split("\0")
    fields = (part.split() for part in parts[::2])
    return {path: (each[1], each[3]) for each, path in zip(fields, parts[1::2], strict=False)}
