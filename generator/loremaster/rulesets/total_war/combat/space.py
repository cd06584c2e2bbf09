"""Phase 8: fights at jump points and in orbit."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import total
from loremaster.core.events import Event
from loremaster.core.plans import Carried
from loremaster.rulesets.total_war.combat.boarding import board, boarders
from loremaster.rulesets.total_war.combat.bodies import Body, afloat
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.contact import Camp, camps_of, contested, pairings
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel
from loremaster.rulesets.total_war.combat.report import note, publish
from loremaster.rulesets.total_war.combat.warships import warship_fire
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Offence
from loremaster.rulesets.total_war.standing import PointStance
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import can_hold
from loremaster.rulesets.total_war.words import POINTS, REBELS, Arm, Spot, Vessel


class Fled(Event):
    kind = "fled"
    section = "Your forces"
    world: str
    to: str
    units: tuple[str, ...]


def fight_in_space(game: Game) -> None:
    # Forces that flee are put down afterwards, so that the order of systems does not matter.
    flights: list[tuple[list[Unit], str]] = []
    for world, at, units in list(contested(game, lambda spot: spot.in_space)):
        camps = camps_of(game, world, units, game.worlds[world].owner)

        def may_attack(camp: Camp, _: Camp, world: str = world, at: Spot = at) -> bool:
            willing = _willing(game, camp.living(game, world, at))
            return _able(game, willing) or bool(boarders(game, willing))

        for attackers, defenders in pairings(game, world, at, camps, may_attack):
            flights += _encounter(game, world, at, _willing(game, attackers), defenders)
    for units, haven in flights:
        for unit in (each for each in units if game.unit(each.id)):
            game.place(unit, haven, Spot.ZENITH)
            game.records.withdrawn.add(unit.id)
            game.factions[unit.faction].carried = _without(
                game.factions[unit.faction].carried, unit.id
            )


def _without(carried: dict[str, Carried], unit: str) -> dict[str, Carried]:
    """A force that has fled does not try the same route again."""
    return {tag: each for tag, each in carried.items() if unit not in str(each.order)}


def _willing(game: Game, units: Sequence[Unit]) -> list[Unit]:
    """Raiders slip by if they can, and rebels only defend."""
    return [
        unit
        for unit in units
        if unit.faction != REBELS and unit.id not in game.records.covers
        if game.orders_of(unit).jump_point_stance == PointStance.ATTACK
    ]


def _able(game: Game, units: Sequence[Unit]) -> bool:
    """Troop carriers only shoot back (tw.space.encounter)."""
    own_fighters = any(unit.hull and game.gauge.of_arm(unit, Arm.FIGHTER) for unit in units)
    return own_fighters or can_hold(game.gauge, units)


def _encounter(
    game: Game, world: str, at: Spot, attackers: list[Unit], defenders: list[Unit]
) -> list[tuple[list[Unit], str]]:
    gauge, sides = game.gauge, (attackers, defenders)
    ours, theirs = _exposed(game, attackers, defenders), _exposed(game, defenders, attackers)
    strengths = [total(body.av(gauge) for body in bodies) for bodies in (ours, theirs)]
    havens = [_haven(game, sides[i], strengths[i], strengths[1 - i]) for i in (0, 1)]
    if _able(game, attackers) and ours and theirs:
        bout = Bout(
            game=game, world=world, at=at, type=BattleType.SPACE, attackers=ours, defenders=theirs
        )
        bout.modifiers += attack_bonuses(game, world, ours, theirs, in_space=True)
        _log_breaches(bout, attackers, defenders)
        cargo = {unit.id: len(gauge.ground(unit)) for unit in (*attackers, *defenders)}
        warship_fire(bout)
        fight(bout)
        note(
            bout,
            Sequel.CARGO,
            [u for u in (*attackers, *defenders) if len(gauge.ground(u)) < cargo[u.id]],
        )
        publish(bout)
    for i in (0, 1):
        board(
            game,
            world,
            at,
            _willing(game, sides[i]),
            sides[1 - i],
            most=1 if havens[1 - i] else None,
        )
    return [
        (_flee(game, side, haven), haven)
        for side, haven in zip(sides, havens, strict=True)
        if haven
    ]


def _exposed(game: Game, units: list[Unit], enemy: list[Unit]) -> list[Body]:
    lawless = any(game.orders_of(unit).fire_on_jumpships for unit in enemy)
    return afloat(game.gauge, units, docked=_docked(game, units), lawless=lawless)


def _docked(game: Game, units: Sequence[Unit]) -> bool:
    return all(
        game.orders_of(unit).jump_point_stance == PointStance.DOCKED
        and unit.id not in game.records.landing
        for unit in units
        if unit.hull
    )


def _log_breaches(bout: Bout, attackers: list[Unit], defenders: list[Unit]) -> None:
    """tw.space.ares."""
    game = bout.game
    for units, bodies, enemy in (
        (defenders, bout.defenders, attackers),
        (attackers, bout.attackers, defenders),
    ):
        fair = {
            body.unit.id
            for body in afloat(game.gauge, units, docked=_docked(game, units))
            if body.hull
        }
        if protected := [body.unit for body in bodies if body.hull and body.unit.id not in fair]:
            note(bout, Sequel.ARES, protected)
            for culprit in sorted(
                {u.faction for u in enemy if game.orders_of(u).fire_on_jumpships} - {REBELS}
            ):
                game.records.breaches.append(
                    Offence(culprit, protected[0].faction, bout.world, "fired on a jumpship")
                )


def _haven(game: Game, units: list[Unit], strength: Decimal, enemy: Decimal) -> str | None:
    """Where an outmatched fleet will jump to. One that has just jumped cannot (tw.space.escape)."""
    drives = [u for u in units if game.gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP)]
    if (
        not drives
        or drives[0].faction == REBELS
        or any(u.id in game.records.jumped for u in drives)
    ):
        return None
    lead, ratio = drives[0], game.orders_of(drives[0]).jump_out
    if not ratio or enemy < strength * ratio or lead.at not in POINTS or enemy == strength > 0:
        return None
    near = (game.worlds[each] for each in game.starways.neighbours(lead.world))
    return next(
        (w.id for w in near if game.relations.friendly(lead.faction, w.owner) and not w.hidden),
        None,
    )


def _flee(game: Game, units: list[Unit], haven: str) -> list[Unit]:
    """Whatever still has a berth goes."""
    living = [unit for unit in units if game.unit(unit.id)]
    stowage = Stowage(game.gauge, living)
    going = [unit for unit in living if not any(unit is ship for ship in stowage.undocked)]
    left = {unit.id for unit, _ in Stowage(game.gauge, going).adrift}
    going = [unit for unit in going if unit.id not in left] if stowage.can_jump else []
    for side in sorted({unit.faction for unit in going}):
        world, names = (
            game.worlds[going[0].world],
            tuple(u.name for u in going if u.faction == side),
        )
        game.tell(
            [side], Fled(place=world.id, world=world.name, to=game.worlds[haven].name, units=names)
        )
    return going
