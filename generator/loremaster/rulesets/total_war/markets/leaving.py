"""A command's return to the hiring hall."""

from collections import Counter

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.ashore import take_out
from loremaster.rulesets.total_war.markets.pay import members
from loremaster.rulesets.total_war.markets.saved import Command, Contract, Outfit


class CommandLeft(Event):
    """Public, so it says neither where the command was nor what it was paid."""

    kind = "merc_left"
    section = "Mercenaries"
    command: str
    how: str
    for_hire: int | None
    """The turn from which it takes bids. None if nothing is left of it."""


def units_of(game: Game, contract: Contract) -> list[Unit]:
    return members(game.factions[contract.employer], contract.id)


def send_to_terra(game: Game, contract: Contract, how: str, rule: str) -> None:
    """End the contract. `how` follows the command's name, and comes before its employer's."""
    markets, for_hire = game.state.markets, None
    outfits = take_out(game, units_of(game, contract), f"{contract.name} left", rule)
    del markets.contracts[contract.id]
    if outfits:
        hurt = any([_mend(game, outfit) for outfit in outfits])  # noqa: C419  # all are mended
        for_hire = game.turn + 1 + (game.rules.mercenaries.rest if hurt or contract.losses else 0)
        markets.hall[contract.id] = Command(
            id=contract.id, name=contract.name, units=outfits, resting_until=for_hire - 1
        )
    else:
        game.records.lost_commands += 1
    game.journal.announce(
        CommandLeft(
            factions=(contract.employer,), command=contract.name, how=how, for_hire=for_hire
        )
    )


def _mend(game: Game, outfit: Outfit) -> bool:
    """Returns whether it was hurt. Lost battalions are not replaced, except a ship's own."""
    hurt = any(each.wounds for each in outfit.battalions)
    for each in outfit.battalions:
        each.wounds = 0
    if outfit.hull:
        hurt |= outfit.hull.wounds > 0
        outfit.hull.wounds = 0
        have = Counter(each.type for each in outfit.battalions)
        whole = game.gauge.complement(outfit.hull.type, None)
        missing = Counter(each.type for each in whole) - have
        outfit.battalions += [Battalion(type=name) for name in missing.elements()]
    outfit.built = 0
    return hurt
