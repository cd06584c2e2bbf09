"""Looking a campaign over, and saying how to mend what is wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from loremaster.core.errors import LoremasterError
from loremaster.core.names import listing
from loremaster.storage import gh, remotes
from loremaster.storage.bundled import workflow_files
from loremaster.storage.campaign import FOLDER, Campaign
from loremaster.storage.git import MAIN, MAIN_REF, GitError, Repository
from loremaster.storage.reports import PRIVATE_TOKEN_VARIABLE
from loremaster.storage.text import decode
from loremaster.workflow import github
from loremaster.workflow.pin import is_portable, requirements
from loremaster.workflow.position import load_truth
from loremaster.workflow.private_reports import is_delivered
from loremaster.workflow.report_files import newest_report_turn
from loremaster.workflow.status import status
from loremaster.workflow.trial import gm_input
from loremaster.workflow.upgrade import REQUIREMENTS, holds

_UPGRADE = "`loremaster upgrade --engine URL@COMMIT --push`"


@dataclass(frozen=True)
class Finding:
    what: str
    fix: str = ""
    """Empty if all is well."""


def examine(campaign: Campaign, *, fix: bool = False) -> Iterator[Finding]:
    """`fix` makes the settings on GitHub. Nothing else is ever changed."""
    checks: dict[str, Callable[[Campaign], Iterator[Finding]]] = {
        "The public files are valid": _files,
        "Your key opens the hidden state, which is valid": _keys,
        "The repository is in order": _branches,
        "The reports are on their branches": _reports,
        "The engine is pinned": _pin,
    }
    for what, check in checks.items():
        try:
            yield from list(check(campaign)) or [Finding(what)]
        except LoremasterError as error:
            yield Finding(what, str(error))
    yield from _forge(campaign, fix)


def _files(campaign: Campaign) -> Iterator[Finding]:
    status(campaign)
    for faction in set(campaign.settings.private_reports) - set(campaign.faction_names):
        yield Finding("private_reports names factions", f"Correct “{faction}” in campaign.yaml.")


def _keys(campaign: Campaign) -> Iterator[Finding]:
    secret = load_truth(campaign).secret
    gm_input(campaign)
    if secret.exposed or set(secret.gm_keys) - set(campaign.settings.gm_keys):
        yield Finding("No former GM knows this turn's secrets", "Run `loremaster rekey --push`.")
    if any(
        campaign.player_keys(id_) != secret.player_keys.get(id_, []) for id_ in secret.passwords
    ):
        yield Finding("Every seat has its report", "Run `loremaster advance`.")
    repository = Repository(campaign.root)
    pattern = "AGE-SECRET-KEY-1[0-9A-Z]{58}"
    if repository.exists and not campaign.record(campaign.turn).ended:
        for path in repository.files_matching(pattern):
            advice = "Remove it, then replace that key with `loremaster rekey`."
            yield Finding(f"{path} holds no secret key", advice)


def _branches(campaign: Campaign) -> Iterator[Finding]:
    repository = Repository(campaign.root)
    repository.require()
    if repository.run("status", "--porcelain", "--", FOLDER):
        yield Finding("Everything is committed", f"Commit or undo your changes in {FOLDER}/.")
    if repository.has_remote:
        remotes.fetch(repository)
        refs = repository.refs()
        theirs = refs.get(f"refs/remotes/{repository.home}/{MAIN}")
        if remotes.has_unpushed(repository):
            yield Finding("Everything is pushed", "Run `loremaster push`.")
        if theirs and not repository.is_ancestor(theirs, refs[MAIN_REF]):
            yield Finding(
                "This copy is up to date", "Run `loremaster push`, which catches up first."
            )


def _reports(campaign: Campaign) -> Iterator[Finding]:
    repository = Repository(campaign.root)
    repository.require()
    refs, lacking = repository.refs(), []
    for faction in set(campaign.faction_names) - set(campaign.settings.private_reports):
        tip = repository.newest(remotes.REPORTS + faction, refs)
        stem = f"{newest_report_turn(campaign, faction):04}"
        if not (tip and any(path.startswith(stem) for path in repository.paths(tip))):
            lacking.append(faction)
    if lacking:
        what = f"The newest report is on its branch, for {listing(sorted(lacking))}"
        yield Finding(what, "Run `loremaster reissue --push`.")
    if campaign.settings.private_reports and campaign.is_gm():
        yield from _private_reports(campaign)


def _private_reports(campaign: Campaign) -> Iterator[Finding]:
    truth = load_truth(campaign)
    for faction in sorted(campaign.settings.private_reports.keys() & truth.secret.passwords.keys()):
        what = f"The newest report of {faction} is on its private remote"
        try:
            if not is_delivered(campaign, truth, faction):
                yield Finding(what, "Run `loremaster push`.")
        except GitError:
            advice = f"Check its address and {PRIVATE_TOKEN_VARIABLE}, then run `loremaster push`."
            yield Finding(what, f"It could not be reached. {advice}")


def _pin(campaign: Campaign) -> Iterator[Finding]:
    pinned = decode(campaign.read(REQUIREMENTS)).strip().rpartition("\n")[2]
    installed = requirements(None)[0].strip().rpartition("\n")[2]
    # The engine's own repository runs the code beside it.
    if pinned != "." and not is_portable(pinned):
        yield Finding("Others can install the pinned engine", f"Run {_UPGRADE}.")
    elif is_portable(installed) and pinned not in (".", installed):
        either = f"Run `pip install -r {REQUIREMENTS}`, or to move the campaign on, {_UPGRADE}."
        yield Finding("The engine here is the pinned one", either)
    for path, data in workflow_files().items():
        if not holds(campaign, path, data):
            yield Finding(f"{path} is this engine's", f"Unless you changed it, run {_UPGRADE}.")


def _forge(campaign: Campaign, fix: bool) -> Iterator[Finding]:
    if not (slug := github.slug_of(campaign)):
        return
    if gh.attempt("api", "user") is None:
        advice = "Install `gh` from cli.github.com and run `gh auth login`, or check them by hand."
        yield Finding("The settings on GitHub can be read", advice)
        return
    for setting in github.settings(campaign, slug):
        # A secret cannot be read back, so with `fix` even one that is there is set again.
        if fix:
            setting.make()
        advice = f"Run `loremaster doctor --fix`. Or: {setting.by_hand}"
        yield Finding(setting.what, "" if setting.holds() else advice)
