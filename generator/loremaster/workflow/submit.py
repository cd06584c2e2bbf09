"""Sealing orders and committing them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from loremaster.storage.campaign import Campaign, Files
from loremaster.storage.git import MAIN, MAIN_REF, Commit, Repository
from loremaster.storage.landing import changing, land
from loremaster.workflow.check import CheckedFile, check_file

_TIME = "%Y%m%d-%H%M%S-%f"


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


def orders_file(campaign: Campaign, faction: str, text: str) -> Files:
    """A new file, named to sort after the faction's others even if this clock is slow."""
    moment = datetime.now(UTC).replace(tzinfo=None)
    for name in campaign.order_files(campaign.turn, faction):
        with suppress(ValueError, OverflowError):  # a file that was named by hand
            stem = Path(name).stem
            moment = max(moment, datetime.strptime(stem, _TIME) + timedelta(microseconds=1))
    folder = campaign.orders_folder(campaign.turn, faction)
    sealed = campaign.vault.seal_text(text, campaign.readers(faction))
    return {f"{folder}/{moment.strftime(_TIME)}{campaign.vault.suffix}": sealed}


def _without_template(text: str) -> str:
    """Blank the comments at the margin, whose length would show how many units a faction has.

    Line numbers stay the same, and so do the player's own indented comments.
    """
    return re.sub(r"(?m)^#.*", "", text).rstrip() + "\n"
