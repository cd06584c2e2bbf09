"""What a victor does with mercenaries who have given their parole."""

from collections.abc import Sequence

from loremaster.core.events import Event
from loremaster.rulesets.total_war.diplomacy.comstar import complain
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.markets.ashore import take_out
from loremaster.rulesets.total_war.markets.choices import Parole
from loremaster.rulesets.total_war.markets.disputes import hold_grudge
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.markets.sight import bare
from loremaster.rulesets.total_war.records import Fallen
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Loyalty, Spot

RULE = "tw.merc.parole"


class Paroled(Event):
    kind = "merc_paroled"
    section = "Mercenaries"
    command: str
    world: str
    seized: str
    """What the victor took, if anything."""


class Seizure(Event):
    """Public, so it does not say where."""

    kind = "merc_seizure"
    section = "Mercenaries"
    command: str


def take_parole(
    game: Game, contract: Contract, world: str, victor: str, captors: Sequence[Unit]
) -> None:
    """`captors` are the victor's units in the system. From space they can seize only ships."""
    if victor not in game.factions:
        return
    taken = ""
    camp = next((unit.at for unit in captors if not unit.at.in_space), None)
    here = [u for u in game.units_at(world) if u.command == contract.id and (u.hull or camp)]
    if here and captors and game.standing(victor, world).merc_parole == Parole.SEIZE:
        taken = makeup(here)
        _seize(game, here, game.factions[victor], camp)
        game.journal.announce(Seizure(factions=(victor,), command=contract.name))
        complain(game, victor, f"seized the equipment of {contract.name} after its parole")
        hold_grudge(game, victor, f"Seized the equipment of {contract.name}")
    name = game.worlds[world].name
    game.tell([victor], Paroled(place=world, command=contract.name, world=name, seized=taken))


def _seize(game: Game, units: Sequence[Unit], victor: Faction, camp: Spot | None) -> None:
    """Scratch crews take it all to the captors. A Clan keeps the ships, and salvages the rest."""
    for unit, outfit in zip(units, take_out(game, units, "Seized after parole", RULE), strict=True):
        if victor.is_clan and not unit.hull:
            types = unit.contact.began_with if unit.contact else [b.type for b in unit.battalions]
            game.records.fallen.append(Fallen(unit, victor.id, types))
            continue
        prize = bare(outfit).unit(unit.world, camp if camp and not unit.hull else unit.at)
        prize.name, prize.loyalty = f"Captured {unit.name}"[:120], Loyalty.QUESTIONABLE
        game.add_unit(victor.id, prize, unit.id, f"Seized {unit.name}", RULE)
