"""Sealing orders and committing them."""

import re
from dataclasses import dataclass
from pathlib import Path

from loremaster.storage.campaign import Campaign, Files
from loremaster.storage.git import MAIN, MAIN_REF, Commit, Repository
from loremaster.storage.landing import changing, land
from loremaster.storage.stamps import next_stamp, stamped
from loremaster.workflow.check import CheckedFile, check_file


@dataclass(frozen=True)
class Submitted:
    checked: CheckedFile
    branch: str | None
    """None if the orders have errors and were not sent."""


def submit(
    campaign: Campaign,
    path: Path,
    *,
    anyway: bool = False,
    push: bool = False,
    offline: bool = False,
) -> Submitted:
    """On a branch for a pull request or, where there is no remote to ask, straight onto main."""
    repository = Repository(campaign.root)
    with changing(repository, offline=offline):
        campaign = campaign.reloaded()
        checked = check_file(path, campaign)
        if checked.errors and not anyway:
            return Submitted(checked, None)
        files = orders_file(campaign, checked.faction, _without_template(checked.sheet.text))
        stamp = Path(*files).stem
        branch = f"orders/{checked.faction}/{stamp}" if repository.has_remote else MAIN
        message = f"Send the orders of {checked.faction} for turn {campaign.turn}"
        (commit,) = repository.write([Commit(message, repository.refs()[MAIN_REF], files)])
        land(repository, {f"refs/heads/{branch}": commit}, push=push)
    return Submitted(checked, branch)


def orders_file(campaign: Campaign, faction: str, text: str, *, bot: bool = False) -> Files:
    """Each submission is a new file, so revisions and teammates never conflict."""
    stamp = next_stamp(campaign.order_files(campaign.turn, faction), bot=bot)
    sealed = campaign.vault.seal_text(stamped(text, stamp), campaign.readers(faction))
    folder = campaign.orders_folder(campaign.turn, faction)
    return {f"{folder}/{stamp}{campaign.vault.suffix}": sealed}


def _without_template(text: str) -> str:
    """Blank the comments at the margin, whose length would show how many units a faction has.

    Line numbers stay the same, and so do the player's own indented comments.
    """
    return re.sub(r"(?m)^#.*", "", text).rstrip() + "\n"
