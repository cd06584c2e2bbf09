"""Orders for the factions that no one is playing."""

from collections.abc import Sequence

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.storage.campaign import Campaign, Files
from loremaster.storage.order_sheet import write_sheet
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import expected_header, take_orders
from loremaster.workflow.position import Truth, faction_named
from loremaster.workflow.roster import bot_factions
from loremaster.workflow.submit import orders_file, require_open
from loremaster.workflow.transaction import Sync, Transaction, transaction


def play_bots(campaign: Campaign, factions: Sequence[str], sync: Sync) -> list[str]:
    """Commit orders for the factions named, or for all that have none. Returns those played."""
    with transaction(campaign, sync, same_turn=True) as change:
        require_open(change.record)
        waiting = without_orders(change)
        chosen = [faction_named(text, change.campaign.faction_names) for text in factions]
        for faction in set(chosen) - set(waiting):
            raise LoremasterError(f"{faction} needs no orders this turn, and a bot replaces none.")
        played = [faction for faction in waiting if faction in chosen or not chosen]
        if played:
            _write(change, played)
            change.commit(f"Play bots for turn {campaign.turn}: {', '.join(played)}")
    return played


def add_bot_orders(change: Transaction) -> None:
    """For the factions that have been handed to bots."""
    bots = bot_factions(change.campaign, change.record.roster)
    if bots and change.record.locked is None:
        _write(change, [faction for faction in without_orders(change) if faction in bots])


def without_orders(change: Transaction) -> list[str]:
    sent = take_orders(change.campaign).sheets
    playing = change.truth.secret.passwords
    return [
        faction for faction in change.truth.active if faction in playing and faction not in sent
    ]


def bot_file(campaign: Campaign, truth: Truth, faction: str) -> Files:
    """A sealed orders file like any player's. A bot is shown its view alone.

    Its choices come from the covert seed: they are secret, and a dry run foretells them.
    """
    ruleset, rules, secret = truth.engine.ruleset, truth.engine.rules, truth.secret
    view = ruleset.view(rules, truth.state, Audience(faction))
    orders = ruleset.bot(rules, view, Entropy(secret.seeds.covert).dice(f"bot {faction}"))
    text = write_sheet(expected_header(secret, faction), orders)
    return orders_file(campaign, faction, text, bot=True)


def _write(change: Transaction, factions: Sequence[str]) -> None:
    written = [bot_file(change.campaign, change.truth, faction) for faction in factions]
    change.write({path: data for files in written for path, data in files.items()})
