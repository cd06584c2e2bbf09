"""Sealing orders and sending them."""

import re
from dataclasses import dataclass
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign, Files
from loremaster.storage.git import MAIN
from loremaster.storage.records import TurnRecord
from loremaster.storage.stamps import next_stamp, stamped
from loremaster.workflow.check import CheckedFile, check_file
from loremaster.workflow.position import faction_named
from loremaster.workflow.propose import Sent, propose
from loremaster.workflow.transaction import Sync, transaction


@dataclass(frozen=True)
class Submitted:
    checked: CheckedFile
    sent: Sent | None
    """None if the orders have errors and were not sent."""


def submit(
    campaign: Campaign, path: Path, sync: Sync, *, anyway: bool = False, for_faction: str = ""
) -> Submitted:
    """With `for_faction`, a GM enters a player's file, and it goes straight onto main."""
    with transaction(campaign, sync) as change:
        campaign = change.campaign
        checked = check_file(path, campaign)
        require_open(change.record)
        faction = checked.faction
        if faction in change.record.roster.out:
            raise LoremasterError(f"{faction} is out of the war, and gives no more orders.")
        if for_faction:
            campaign.secret()  # only a GM may
            if faction_named(for_faction, campaign.faction_names) != faction:
                raise LoremasterError(f"These are the orders of {faction}, not of {for_faction}.")
        if checked.errors and not anyway:
            return Submitted(checked, None)
        text = _without_template(checked.sheet.text)
        files = orders_file(campaign, faction, text, by_gm=bool(for_faction))
        title = f"Send the orders of {faction} for turn {campaign.turn}"
        if for_faction:
            change.write(files)
            change.commit(title)
            return Submitted(checked, Sent(MAIN))
        branch = f"orders/{faction}/{Path(*files).stem}"
        return Submitted(checked, propose(change, files, branch, title))


def require_open(record: TurnRecord) -> None:
    if record.locked is not None:
        raise LoremasterError(f"Turn {record.turn} is closed, and takes no more orders.")


def orders_file(
    campaign: Campaign, faction: str, text: str, *, bot: bool = False, by_gm: bool = False
) -> Files:
    """Each submission is a new file, so revisions and teammates never conflict."""
    stamp = next_stamp(campaign.order_files(campaign.turn, faction), bot=bot)
    sealed = campaign.vault.seal_text(stamped(text, stamp, by_gm=by_gm), campaign.readers(faction))
    folder = campaign.orders_folder(campaign.turn, faction)
    return {f"{folder}/{stamp}{campaign.vault.suffix}": sealed}


def _without_template(text: str) -> str:
    """Blank the comments at the margin, whose length would show how many units a faction has.

    Line numbers stay the same, and so do the player's own indented comments.
    """
    return re.sub(r"(?m)^#.*", "", text).rstrip() + "\n"
