"""Mercenaries who give up after heavy losses."""

from decimal import Decimal

from loremaster.core.amounts import Number, percent_of
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.leaving import send_to_terra, units_of
from loremaster.rulesets.total_war.markets.parole import take_parole
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.records import Harm

RULE = "tw.merc.capitulation"


class Wavered(Event):
    kind = "merc_wavered"
    section = "Mercenaries"
    command: str
    lost: int
    hp: int
    chance: Number
    roll: Roll
    capitulated: bool


def harm_to(game: Game, contract: Contract) -> list[Harm]:
    """This turn's, with that to units that did not survive it."""
    harms = (harm for _, harm in sorted(game.records.harm.items()))
    return [harm for harm in harms if harm.unit.command == contract.id and harm.lost]


def capitulate(game: Game) -> None:
    """Every command decides before any leaves, so that two may give up to each other."""
    contracts = [contract for _, contract in sorted(game.state.markets.contracts.items())]
    beaten = [(each, worst) for each in contracts if (worst := _breaks(game, each))]
    leaving = {contract.id for contract, _ in beaten}
    captors = [
        [
            u
            for u in game.units_at(blow.unit.world)
            if u.faction == blow.by and u.command not in leaving and not _disguised(game, u)
        ]
        for _, blow in beaten
    ]
    for (contract, blow), present in zip(beaten, captors, strict=True):
        take_parole(game, contract, blow.unit.world, blow.by, present)
    for contract, _ in beaten:
        send_to_terra(game, contract, "capitulated, which ends its contract with", RULE)


def _disguised(game: Game, unit: Unit) -> bool:
    """A capitulation or a seizure is public, and would blow its cover (twr.raid-framing)."""
    return game.records.covers.get(unit.id, unit.faction) != unit.faction


def _breaks(game: Game, contract: Contract) -> Harm | None:
    """If it gives up, the worst blow that it took (twr.merc-surrender)."""
    rules, gauge = game.rules.mercenaries, game.gauge
    harms = [harm for harm in harm_to(game, contract) if not _disguised(game, harm.unit)]
    units = [unit for unit in units_of(game, contract) if not _disguised(game, unit)]
    hurt = {harm.unit.id for harm in harms}
    unhurt = [unit for unit in units if unit.id in game.records.fought and unit.id not in hurt]
    hp = sum(harm.opening_hp for harm in harms) + sum(
        gauge.hp(u) + gauge.hull_hp(u) for u in unhurt
    )
    lost = sum(harm.lost for harm in harms)
    if lost <= percent_of(hp, rules.heavy_losses) or not units:
        return None
    contract.maulings += 1
    worst = max(harms, key=lambda harm: harm.lost)
    got_away = worst.unit.away_until > game.turn
    if got_away or not game.threatened(worst.unit.world, contract.employer):
        return None
    chance = min(Decimal(100), contract.maulings * rules.capitulation)
    roll = game.percentile("capitulation", contract.id)
    gives_up = roll.total <= chance
    wavered = Wavered(
        command=contract.name, lost=lost, hp=hp, chance=chance, roll=roll, capitulated=gives_up
    )
    game.tell([contract.employer], wavered)
    return worst if gives_up else None
