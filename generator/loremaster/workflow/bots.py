"""Orders for the factions that no one is playing."""

from collections.abc import Sequence

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.storage.campaign import Campaign, Files
from loremaster.storage.git import MAIN_REF, Commit, Repository
from loremaster.storage.landing import changing, land
from loremaster.storage.sheet import write_sheet
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import expected_header, take_orders
from loremaster.workflow.position import faction_named, load_truth
from loremaster.workflow.submit import orders_file


def play_bots(
    campaign: Campaign, factions: Sequence[str] = (), *, push: bool = False, offline: bool = False
) -> list[str]:
    """Commit orders for the factions named, or for all that have none. Returns those played."""
    repository = Repository(campaign.root)
    with changing(repository, offline=offline):
        campaign = campaign.reloaded()
        chosen = [faction_named(text, campaign.faction_names) for text in factions]
        written = bot_files(campaign, chosen, Entropy())
        if written:
            files = {path: data for each in written.values() for path, data in each.items()}
            message = f"Play bots for turn {campaign.turn}: {', '.join(written)}"
            (commit,) = repository.write([Commit(message, repository.refs()[MAIN_REF], files)])
            land(repository, {MAIN_REF: commit}, push=push)
    return list(written)


def bot_files(campaign: Campaign, factions: Sequence[str], entropy: Entropy) -> dict[str, Files]:
    """By faction, a sealed orders file like any player's. A bot is shown its view alone."""
    truth = load_truth(campaign)
    ruleset, rules, secret = truth.engine.ruleset, truth.engine.rules, truth.secret
    waiting = sorted(set(secret.passwords) - set(take_orders(campaign, secret).sheets))
    for faction in factions:
        if faction not in waiting:
            raise LoremasterError(f"{faction} needs no orders this turn, and a bot replaces none.")
    files = {}
    for faction in dict.fromkeys(factions or waiting):
        view = ruleset.view(rules, truth.state, Audience(faction))
        orders = ruleset.bot(rules, view, entropy.dice(f"bot {faction} {secret.turn}"))
        text = write_sheet(expected_header(secret, faction), orders)
        files[faction] = orders_file(campaign, faction, text, bot=True)
    return files
