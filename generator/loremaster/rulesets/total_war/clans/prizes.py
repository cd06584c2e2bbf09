"""What changes hands after a Trial of Possession (tw.clan.possession)."""

from collections.abc import Sequence
from typing import NamedTuple

from loremaster.core.events import Event
from loremaster.rulesets.total_war.clans.leaving import send_back, yield_world
from loremaster.rulesets.total_war.clans.roll import bloodnames_of
from loremaster.rulesets.total_war.clans.saved import Stake
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.theft import steal_technology
from loremaster.rulesets.total_war.words import HONOR

RULE = "tw.clan.possession"


class Wager(NamedTuple):
    stake: Stake
    owner: str
    world: str
    unit: Unit | None = None

    def in_words(self, game: Game) -> str:
        if self.unit:
            return self.unit.name
        enclave = f"the enclave of {game.worlds[self.world].name}"
        return enclave if self.stake == Stake.ENCLAVE else f"a {self.stake}"


def equal_wager(game: Game, asked: Wager, challenger: str, force: Sequence[Unit]) -> Wager | None:
    """What a defender can ask in return, if the challenger has anything of the kind."""
    own, gauge = game.factions[challenger], game.gauge
    if asked.unit:
        worth = gauge.price(asked.unit)
        units = [
            unit for unit in force if not (unit.command or (unit.hull and not asked.unit.hull))
        ]
        unit = min(units, key=lambda each: abs(gauge.price(each) - worth), default=None)
        return Wager(asked.stake, challenger, asked.world, unit) if unit else None
    if asked.stake == Stake.ENCLAVE:
        people = game.worlds[asked.world].population
        near = (game.worlds[id_] for id_, _ in game.starways.spread([asked.world]))
        enclaves = [
            w for w in near if w.owner == challenger and w.id != own.capital and not w.hidden
        ]
        world = min(enclaves, key=lambda each: abs(each.population - people), default=None)
        return Wager(asked.stake, challenger, world.id) if world else None
    if not own.capital or (asked.stake == Stake.BLOODNAME and not bloodnames_of(game.rules, own)):
        return None
    return Wager(asked.stake, challenger, own.capital)


def pay_wager(game: Game, wager: Wager, winner: str) -> bool:
    """Returns whether there was anything to take."""
    loser, heir = game.factions[wager.owner], game.factions[winner]
    if wager.unit:
        if not game.units(loser.id, [wager.unit.id]):
            return False
        won = game.transfer_unit(wager.unit, winner, f"Trial for {wager.unit.name}", RULE)
        won.contact = None
        send_back(game, [won])
    elif wager.stake == Stake.ENCLAVE:
        yield_world(game, game.worlds[wager.world], winner, "by Trial of Possession")
    elif wager.stake == Stake.BLOODNAME:
        loser.bloodnames = bloodnames_of(game.rules, loser) - 1
        heir.bloodnames = bloodnames_of(game.rules, heir) + 1
        reason = f"A bloodname of {loser.name}"
        game.post(winner, HONOR, game.rules.clans.honor.bloodname, reason, "tw.clan.bloodnames")
    elif technology := steal_technology(game, loser.id, winner, wager.world):
        game.tell(
            [winner, loser.id], TechnologyWon(factions=(winner, loser.id), technology=technology)
        )
    else:
        return False
    return True


class TechnologyWon(Event):
    """For the two Clans alone."""

    kind = "trial_technology"
    section = "Trials"
    technology: str
