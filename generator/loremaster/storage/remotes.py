"""Fetching and pushing what belongs to a campaign: `main`, the turns' tags and the reports."""

from collections.abc import Mapping

from loremaster.core.errors import LoremasterError
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, GitError, Repository

REPORTS = "reports/"
TURN_TAGS = "refs/tags/turn/"
START_AFRESH = "Run `loremaster push --set-aside`, then do again whatever is still needed."


class PushError(LoremasterError):
    """The remote refused a push, perhaps because someone else pushed first."""


def unpushed(repository: Repository) -> dict[str, str]:
    """The refs of `main`, the turns and the reports that the campaign's remote lacks."""
    refs, tracking = repository.refs(), f"refs/remotes/{repository.home}/"

    def is_new(ref: str, commit: str) -> bool:
        theirs = refs.get(ref.replace("refs/heads/", tracking))
        if theirs not in (None, commit) and ref != MAIN_REF:
            repository.read_histories(REPORTS, refs)
        return not (theirs and repository.is_ancestor(commit, theirs))

    ours = (ref for ref in refs if ref == MAIN_REF or ref.startswith(f"refs/heads/{REPORTS}"))
    found = {ref: refs[ref] for ref in ours if is_new(ref, refs[ref])}
    # Tags have no tracking refs, and one that is there already costs nothing to send.
    return found | {ref: commit for ref, commit in refs.items() if ref.startswith(TURN_TAGS)}


def has_unpushed(repository: Repository) -> bool:
    return any(not ref.startswith(TURN_TAGS) for ref in unpushed(repository))


def fetch(repository: Repository, *, force: bool = False) -> None:
    home = repository.home
    # Named in full, since a clone of one branch would not fetch the reports.
    branches = (f"+refs/heads/{name}*:refs/remotes/{home}/{name}*" for name in (MAIN, REPORTS))
    try:
        repository.talk(
            "fetch", home, "--no-tags", *branches, f"{'+' * force}{TURN_TAGS}*:{TURN_TAGS}*"
        )
    except GitError as error:
        if "[rejected]" in str(error) and "turn/" in str(error).partition("[rejected]")[2]:
            raise LoremasterError(
                f"A turn has been resolved both here and on {home}, so nothing was changed. "
                f"The one that was pushed stands. {START_AFRESH}"
            ) from None
        raise LoremasterError(
            f"Could not catch up with the remote, so nothing was changed. Add --offline to go on "
            f"without it.\n{error}"
        ) from None


def push(repository: Repository, remote: str, targets: Mapping[str, str]) -> None:
    if not repository.has_remote:
        raise LoremasterError(f"There is no remote to push to: `git remote add {REMOTE} URL`.")
    tags = {ref: commit for ref, commit in repository.refs().items() if ref.startswith(TURN_TAGS)}
    # A long war's tags, named one by one, would not fit on a Windows command line.
    by_pattern = tags if tags.items() <= targets.items() else {}
    specs = [f"{commit}:{ref}" for ref, commit in targets.items() if ref not in by_pattern]
    specs += [f"{TURN_TAGS}*:{TURN_TAGS}*"] if by_pattern else []
    try:
        repository.talk("push", remote, "--quiet", "--atomic", *specs)
    except GitError as error:
        raise PushError(
            f"The push failed, so nothing was changed here. Run the command again.\n{error}"
        ) from None
