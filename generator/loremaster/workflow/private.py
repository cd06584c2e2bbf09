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


def _deliver(campaign: Campaign, truth: Truth, faction: str, url: str) -> bool:
    repository, secret = Repository(campaign.root), truth.secret
    reports.fetch_private(repository, faction, url)
    refs = repository.refs()
    tip, newest = repository.newest(REPORTS + faction, refs), newest_report_turn(campaign, faction)
    # The password has 80 bits, so this tells editions apart and gives nothing away.
    facts = (
        secret.passwords[faction],
        secret.state_digest,
        campaign.readers(faction),
        truth.record.held,
    )
    edition = hashlib.sha256(repr(facts if faction in truth.active else ()).encode()).hexdigest()[
        :16
    ]
    pushed = refs.get(reports.private_ref(faction))
    if pushed and edition in repository.run("log", "-1", "--format=%B", pushed):
        return False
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
