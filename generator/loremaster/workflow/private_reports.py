"""Report branches that live on a faction's own private remote.

They cannot be part of the turn's atomic push, so they follow it. Whatever is missing there is made
again from `main`, so a failed push is simply retried by the next run.
"""

import hashlib
from dataclasses import replace

from loremaster.core.errors import LoremasterError
from loremaster.storage import reports
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import Repository
from loremaster.storage.remotes import REPORTS
from loremaster.workflow.position import Truth, load_truth
from loremaster.workflow.report_files import newest_report_turn
from loremaster.workflow.reporting import remake_reports


def deliver_private_reports(campaign: Campaign) -> list[str]:
    """Returns a line on each faction that was, or could not be, brought up to date."""
    remotes, said = campaign.settings.private_reports, []
    truth = load_truth(campaign) if remotes else None
    for faction, url in remotes.items():
        try:
            if (
                truth
                and faction in truth.secret.passwords
                and _deliver(campaign, truth, faction, url)
            ):
                said.append(f"Pushed the report of {faction} to its private remote.")
        except LoremasterError:
            said.append(
                f"Warning: the report of {faction} did not reach its private remote, and will be "
                f"tried again. Check its address and {reports.PRIVATE_TOKEN_VARIABLE}."
            )
    return said


def is_delivered(campaign: Campaign, truth: Truth, faction: str) -> bool:
    """Whether a faction's private remote has its newest report. Raises if it cannot be reached."""
    repository = Repository(campaign.root)
    pushed = reports.fetch_private(repository, faction, campaign.settings.private_reports[faction])
    message = repository.run("log", "-1", "--format=%B", pushed) if pushed else ""
    return _edition(campaign, truth, faction) in message


def _edition(campaign: Campaign, truth: Truth, faction: str) -> str:
    # The password has 80 bits, so this tells editions apart and gives nothing away.
    facts = (
        truth.secret.passwords[faction],
        truth.secret.state_digest,
        campaign.readers(faction),
        truth.record.held,
    )
    return hashlib.sha256(repr(facts if faction in truth.active else ()).encode()).hexdigest()[:16]


def _deliver(campaign: Campaign, truth: Truth, faction: str, url: str) -> bool:
    if is_delivered(campaign, truth, faction):
        return False
    repository, edition = Repository(campaign.root), _edition(campaign, truth, faction)
    tip = repository.newest(REPORTS + faction, repository.refs())
    newest = newest_report_turn(campaign, faction)
    filed = (
        {int(path[:4]) for path in repository.paths(tip) if path[:4].isdecimal()} if tip else set()
    )
    for turn in range(min(newest, max(filed, default=campaign.turns[0] - 2) + 1), newest + 1):
        if bundles := remake_reports(campaign, truth, turn, [faction]):
            (commit,) = reports.report_commits(campaign, repository, turn, bundles).values()
            message = f"{commit.message}\n\nEdition {edition}"
            (tip,) = repository.write([replace(commit, message=message, parent=tip)])
    reports.push_private(repository, faction, url, str(tip))
    return True
