"""Captured mechs, which infantry crew or haul away (tw.unit.captured-mechs)."""

from collections.abc import Sequence

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Battalion, Prize, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import Prizes
from loremaster.rulesets.total_war.words import Arm

RULE = "tw.unit.captured-mechs"


class MechsDelivered(Event):
    kind = "mechs_delivered"
    section = "Your forces"
    unit: str
    world: str


def take_prizes(game: Game, prisoners: Sequence[Unit], victors: Sequence[Unit]) -> list[Unit]:
    """One infantry battalion takes each, the best first. Returns the regiments that took any."""
    gauge = game.gauge
    crews = [
        (victor, battalion)
        for victor in victors
        if victor.faction in game.factions and not game.factions[victor.faction].is_clan
        for battalion in gauge.of_arm(victor, Arm.INFANTRY)
        if not battalion.prize
    ]
    mechs = [
        Battalion(type=source.type, make=source.make)
        for unit in prisoners
        for battalion in unit.battalions
        if battalion.prize or gauge.troop(battalion).arm == Arm.MECH
        for source in [battalion.prize or battalion]
    ]
    mechs.sort(key=gauge.battalion_price, reverse=True)
    for mech, (victor, crew) in zip(mechs, crews, strict=False):
        crew.prize = Prize(type=mech.type, make=mech.make, crewed=_crews(game, victor))
    return [victor for victor, _ in crews[: len(mechs)]]


def handle_prizes(game: Game) -> None:
    """As a turn opens, infantry climb into captured mechs or hand them in, as ordered."""
    for own in game.factions.values():
        for _, unit in sorted(own.units.items()):
            prizes = [battalion.prize for battalion in unit.battalions if battalion.prize]
            for prize in prizes:
                prize.crewed = _crews(game, unit)
            if prizes and not _crews(game, unit) and _is_home(game, unit):
                _deliver(game, unit, prizes)


def _crews(game: Game, unit: Unit) -> bool:
    return game.orders_of(unit).captured_mechs == Prizes.CREW


def _is_home(game: Game, unit: Unit) -> bool:
    ashore = not (unit.at.in_space or unit.away_until)
    owned = game.worlds[unit.world].owner == unit.faction
    return ashore and owned and not game.threatened(unit.world, unit.faction)


def _deliver(game: Game, captor: Unit, prizes: Sequence[Prize]) -> None:
    for battalion in captor.battalions:
        battalion.prize = None
    mechs = [Battalion(type=prize.type, make=prize.make) for prize in prizes]
    name, world = f"Prizes of {captor.name[:90]}, turn {game.turn}", game.worlds[captor.world]
    unit = Unit(name=name, world=world.id, at=captor.at, battalions=mechs, built=game.turn)
    game.add_unit(captor.faction, unit, f"prize {captor.id}", "Captured mechs", RULE)
    game.tell([captor.faction], MechsDelivered(place=world.id, unit=name, world=world.name))
