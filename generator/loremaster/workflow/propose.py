"""Sending a player's files to the GM: on a branch, and from there as a pull request."""

from dataclasses import dataclass

from loremaster.storage import gh
from loremaster.storage.address import home_address, parse_address
from loremaster.storage.campaign import Files
from loremaster.storage.git import MAIN, MAIN_REF, REMOTE, Commit, Repository
from loremaster.storage.landing import land
from loremaster.workflow.transaction import Transaction


@dataclass(frozen=True)
class Sent:
    branch: str
    """`main` where there was no one to ask."""
    link: str = ""
    """To the pull request if `opened`, else to the page that opens it."""
    opened: bool = False


def propose(change: Transaction, files: Files, branch: str, title: str) -> Sent:
    repository = change.repository
    if not repository.has_remote:
        change.write(files)
        change.commit(title)
        return Sent(MAIN)
    if change.sync.push:
        _fork_if_needed(repository)
    refs = repository.refs()
    # From the campaign's own main, so that nothing else in this clone comes along.
    base = refs.get(f"refs/remotes/{repository.home}/{MAIN}", refs[MAIN_REF])
    (commit,) = repository.write([Commit(title, base, files)])
    land(repository, {f"refs/heads/{branch}": commit}, push=change.sync.push)
    home, fork = home_address(repository), parse_address(repository.url(REMOTE))
    if not (home and fork):
        return Sent(branch)
    if change.sync.push and home.is_github:
        head = branch if fork.owner == home.owner else f"{fork.owner}:{branch}"
        about = ("--title", title, "--body", "Sent with Loremaster.")
        if link := gh.attempt(
            "pr", "create", "--repo", home.slug, "--base", MAIN, "--head", head, *about
        ):
            return Sent(branch, link.split()[-1], opened=True)
    return Sent(branch, home.compare_link(MAIN, fork, branch))


def _fork_if_needed(repository: Repository) -> None:
    """A player who cloned the campaign itself may not push to it."""
    home = home_address(repository)
    if home and home.is_github and repository.home == REMOTE:
        may_push = gh.attempt("api", f"repos/{home.slug}", "--jq", ".permissions.push")
        if may_push == "false":
            # This renames `origin` to `upstream`, and makes the fork `origin`.
            gh.run("repo", "fork", "--remote", folder=repository.root)
            repository.forget(remotes=True)
