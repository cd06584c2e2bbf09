"""Leaving a location, by force or by choice, and what a surrender yields (twr.retreat)."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.events import Sequel
from loremaster.rulesets.total_war.combat.harm import lose_battalion
from loremaster.rulesets.total_war.combat.report import note
from loremaster.rulesets.total_war.forces import Battalion, Prize, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import FactoryAttack, Prizes
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Arm, Loyalty, Spot

RULE = "tw.unit.captured-mechs"


class MechsDelivered(Event):
    kind = "mechs_delivered"
    section = "Your forces"
    unit: str
    world: str


def _present(bout: Bout, bodies: Sequence[Body]) -> list[Unit]:
    return [body.unit for body in standing_bodies(bout.game, bodies) if body.unit.at == bout.at]


def _way_out(game: Game, unit: Unit) -> Spot | None:
    if havens := [spot for spot in refuges(game, unit.world, unit.faction) if spot != unit.at]:
        return havens[0]
    above = [
        u
        for u in game.units_at(unit.world, Spot.ORBIT)
        if game.relations.friendly(unit.faction, u.faction)
    ]
    stowage = Stowage(game.gauge, [*above, unit])
    lifted = stowage.can_land or not game.gauge.ground(unit)
    return (
        Spot.ORBIT
        if lifted and len(stowage.adrift) == len(Stowage(game.gauge, above).adrift)
        else None
    )


def _leave(game: Game, unit: Unit, to: Spot) -> None:
    game.place(unit, unit.world, to)
    game.records.withdrawn.add(unit.id)


def push_out(bout: Bout) -> None:
    game, victors = bout.game, _present(bout, bout.attackers)
    if not (bout.round and bout.round.pushed and any(map(game.gauge.ground, victors))):
        return
    fates: dict[tuple[Sequel, Spot | None], list[Unit]] = defaultdict(list)
    for unit in _present(bout, bout.defenders):
        if to := _way_out(game, unit):
            _leave(game, unit, to)
            fates[Sequel.EMBARKED if to == Spot.ORBIT else Sequel.RETREATED, to].append(unit)
        else:
            fates[
                Sequel.STOOD if unit.loyalty == Loyalty.FANATICAL else Sequel.SURRENDERED, None
            ].append(unit)
    for (what, to), units in fates.items():
        note(bout, what, units, to)
    takers = [
        taker
        for unit in fates[Sequel.SURRENDERED, None]
        for taker in _surrender(bout, unit, victors)
    ]
    note(bout, Sequel.PRIZES, takers)


def _surrender(bout: Bout, unit: Unit, victors: Sequence[Unit]) -> list[Unit]:
    """Returns the regiments whose infantry took its mechs."""
    game, takers = bout.game, []
    crews = [
        (victor, battalion)
        for victor in victors
        if victor.faction in game.factions and not game.factions[victor.faction].is_clan
        for battalion in game.gauge.of_arm(victor, Arm.INFANTRY)
        if not battalion.prize
    ]
    mechs = sorted(game.gauge.of_arm(unit, Arm.MECH), key=lambda b: -game.gauge.troop(b).price)
    for mech, (victor, crew) in zip(mechs, crews, strict=False):
        source = mech.prize or mech
        crewed = game.orders_of(victor).captured_mechs == Prizes.CREW
        crew.prize = Prize(type=source.type, make=source.make, crewed=crewed)
        takers.append(victor)
    game.records.surrendered[unit.id] = bout.attacker
    for battalion in list(unit.battalions):
        lose_battalion(game, unit, battalion, bout.attacker, "surrendered")
    return takers


def withdraw(bout: Bout) -> None:
    """tw.combat.withdraw. Those who sacrifice themselves on a factory never do."""
    game, gauge = bout.game, bout.game.gauge
    sides = [_present(bout, bout.attackers), _present(bout, bout.defenders)]
    gone: dict[Spot, list[Unit]] = defaultdict(list)
    for unit in (*sides[0], *sides[1]) if all(sides) else ():
        standing = game.orders_of(unit)
        doomed = bout.at == Spot.FACTORY and standing.factory_attack == FactoryAttack.SACRIFICE
        began = unit.contact.full_hp if unit.contact else 0
        weak = gauge.hp(unit) < percent_of(began, standing.withdraw_below or 0)
        if weak and not (doomed and unit in sides[0]) and (to := _way_out(game, unit)):
            _leave(game, unit, to)
            gone[to].append(unit)
    for to, units in gone.items():
        note(bout, Sequel.WITHDREW, units, to)


def handle_prizes(game: Game) -> None:
    """As a turn opens, infantry climb into captured mechs or hand them in, as ordered."""
    for own in game.factions.values():
        for unit in [u for _, u in sorted(own.units.items()) if any(b.prize for b in u.battalions)]:
            crewed = game.orders_of(unit).captured_mechs == Prizes.CREW
            home = game.worlds[unit.world].owner == own.id and not game.threatened(
                unit.world, own.id
            )
            delivered = []
            for battalion in unit.battalions:
                if battalion.prize and home and not (crewed or unit.at.in_space or unit.away_until):
                    delivered.append(
                        Battalion(type=battalion.prize.type, make=battalion.prize.make)
                    )
                    battalion.prize = None
                elif battalion.prize:
                    battalion.prize.crewed = crewed
            if delivered:
                _deliver(game, unit, delivered)


def _deliver(game: Game, captor: Unit, mechs: list[Battalion]) -> None:
    name, world = f"Prizes of {captor.name[:90]}, turn {game.turn}", game.worlds[captor.world]
    unit = Unit(name=name, world=world.id, at=captor.at, battalions=mechs, built=game.turn)
    game.add_unit(captor.faction, unit, f"prize {captor.id}", "Captured mechs", RULE)
    game.tell([captor.faction], MechsDelivered(place=world.id, unit=name, world=world.name))
