"""Losses: soak, wounds, and the end of battalions and ships."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.rulesets.total_war.combat.bodies import Body, living, standing_bodies
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import kill_leader, leader_with
from loremaster.rulesets.total_war.records import Fallen, Harm
from loremaster.rulesets.total_war.stowage import Stowage

RULE = "tw.combat.resolve"


def strike(game: Game, bodies: Sequence[Body], damage: int, by: str) -> int:
    """The lowest soak is hit first (twr.soak-pool). Returns the damage that is left over."""
    gauge, used = game.gauge, game.records.soaked
    lots = {body: game.covert.lot("soak order", body.unit.id) for body in bodies}
    for body in sorted(standing_bodies(game, bodies), key=lambda b: (b.soak(gauge), lots[b])):
        if damage > 0 and game.unit(body.unit.id):
            soaked = min(damage, max(0, body.soak(gauge) - used.get(body.unit.id, 0)))
            used[body.unit.id] = used.get(body.unit.id, 0) + soaked
            damage = wound(game, body, damage - soaked, by)
    return max(0, damage)


def wound(game: Game, body: Body, damage: int, by: str) -> int:
    """Take HP with no soak. Returns what is left over."""
    gauge, unit = game.gauge, body.unit
    if damage <= 0 or not game.unit(unit.id):
        return damage
    targets = sorted(body.targets(), key=lambda b: (gauge.troop(b).soak, -b.wounds))
    # A death can change the regiment's level, so the figures are those from before the blow.
    figures = zip(targets, gauge.hps(unit, targets), gauge.full_hps(unit, targets), strict=True)
    for battalion, hp, full in figures:
        if taken := min(damage, hp):
            _note(game, unit, taken, gauge.battalion_price(battalion) * taken / full, by)
            battalion.wounds, damage = full - hp + taken, damage - taken
        if taken == hp:
            lose_battalion(game, unit, battalion, by)
    if unit.hull and (taken := min(damage, body.hull_hp(gauge))):
        kind = gauge.ship(unit)
        _note(game, unit, taken, kind.price * taken / kind.hp, by)
        if taken == gauge.hull_hp(unit):
            convoy = living(game, body.convoy)
            sink(game, unit, by, Stowage(gauge, convoy) if convoy else None)
        unit.hull.wounds, damage = unit.hull.wounds + taken, damage - taken
    return damage


def surrender(game: Game, unit: Unit, to: str) -> None:
    """The whole regiment is lost, as if it had been destroyed."""
    gauge = game.gauge
    for battalion, hp, full in zip(
        list(unit.battalions), gauge.hps(unit), gauge.full_hps(unit), strict=True
    ):
        _note(game, unit, hp, gauge.battalion_price(battalion) * hp / full, to)
        lose_battalion(game, unit, battalion, to, "surrendered")
    game.records.surrendered[unit.id] = to


def lose_battalion(
    game: Game, unit: Unit, battalion: Battalion, by: str, how: str = "destroyed"
) -> None:
    if not unit.hull and len(unit.battalions) == 1:
        _fall(game, unit, by)
    game.remove_battalion(unit, battalion, f"{unit.name}: {battalion.type} {how}", RULE)


def sink(game: Game, ship: Unit, by: str, stowage: Stowage | None = None) -> None:
    """With all aboard. By default it shares its cargo with all the friendly ships at its spot."""
    here = game.units_at(ship.world, ship.at)
    friends = (unit for unit in here if game.relations.friendly(ship.faction, unit.faction))
    lose_passengers(game, ship, stowage or Stowage(game.gauge, friends), by)
    _fall(game, ship, by)
    game.remove_unit(ship, f"{ship.name} lost", RULE)


def lose_passengers(game: Game, ship: Unit, stowage: Stowage, by: str) -> None:
    """A leader travels with their regiment's first battalion, and dies if none of it is left."""
    cargo = stowage.cargo[ship.id]
    for unit, battalion in cargo:
        whole = stowage.hp_in(ship, unit, battalion) >= game.gauge.hp(unit, [battalion])
        if whole and leader_with(game, unit) and battalion is unit.battalions[0]:
            kill_leader(game, unit.faction, "in space")
    for unit, battalion in cargo:
        wound(game, Body(unit, [battalion]), stowage.hp_in(ship, unit, battalion), by)


def _note(game: Game, unit: Unit, lost: int, worth: Decimal, by: str) -> None:
    if unit.id not in game.records.harm:
        game.records.harm[unit.id] = Harm(unit, game.gauge.hp(unit) + game.gauge.hull_hp(unit))
    harm = game.records.harm[unit.id]
    harm.lost, harm.worth, harm.by = harm.lost + lost, harm.worth + cents(worth), by


def _fall(game: Game, unit: Unit, by: str) -> None:
    began = unit.contact.began_with if unit.contact else [each.type for each in unit.battalions]
    game.records.fallen.append(Fallen(unit, by, began))
    if leader_with(game, unit):
        kill_leader(game, unit.faction, "in action")
