"""Warship fire, which comes before the round (twr.warship-attacks)."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from loremaster.core.amounts import ZERO, cents, percent_of
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.events import Modifier, Salvo
from loremaster.rulesets.total_war.combat.harm import strike
from loremaster.rulesets.total_war.combat.report import shown_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import WarshipTargets
from loremaster.rulesets.total_war.words import Advance, Spot, Vessel


class Shot(NamedTuple):
    ship: Unit
    targets: list[Body]
    salvo: Salvo
    at_fighters: bool


def warship_fire(bout: Bout) -> None:
    """Both sides aim and roll before any shot lands. Adds the attacker's target finders."""
    game = bout.game
    ours = list(_shots(bout, bout.attackers, bout.defenders))
    theirs = list(_shots(bout, bout.defenders, bout.attackers))
    ships = [body.unit for body in bout.attackers if game.gauge.is_a(body.unit, Vessel.WARSHIP)]
    finders = {
        Advance.LONG_RANGE_FINDERS: ships,
        Advance.FIGHTER_FINDERS: [shot.ship for shot in ours if shot.at_fighters],
    }
    for advance, users in finders.items():
        if any(game.gauge.knows(ship, advance) for ship in users):
            bout.modifiers.append(
                Modifier(why=advance.value, amount=game.rules.ships.target_finders)
            )
    for shot in (*ours, *theirs):
        bout.salvos.append(shot.salvo)
        strike(game, shot.targets, shot.salvo.damage, shot.ship.faction)


def _shots(bout: Bout, side: list[Body], enemy: list[Body]) -> Iterator[Shot]:
    game, gauge, rules = bout.game, bout.game.gauge, bout.game.rules.ships
    fighters = standing_bodies(game, (body.fighters(gauge) for body in enemy))
    for ship in (body.unit for body in side if gauge.is_a(body.unit, Vessel.WARSHIP)):
        standing = game.orders_of(ship)
        share = rules.anti_fighter[gauge.ship(ship).anti_fighter]
        flak = bool(fighters and share and standing.anti_fighter)
        if flak:
            bonus = game.rules.units.experience[gauge.experience(ship)].bonus
            crew = bonus * gauge.knows(ship, Advance.EFFICIENT_CREW)
            rating = percent_of(gauge.guns(ship), share)
            yield Shot(ship, fighters, salvo(game, ship, bout.at, "Fighters", rating, crew), True)
        preference = partial(_preference, game, standing.warship_targets)
        vessels = sorted((body for body in enemy if body.hull), key=preference)
        for body in vessels[: rules.attacks - flak]:
            name = shown_name(game, body.unit)
            yield Shot(ship, [body], salvo(game, ship, bout.at, name, gauge.guns(ship)), False)


def _preference(game: Game, choice: WarshipTargets | None, body: Body) -> tuple[object, ...]:
    """Jumpships are here only by a standing order against the Ares Conventions, and come last."""
    gauge, unit = game.gauge, body.unit
    last, lot = gauge.is_a(unit, Vessel.JUMPSHIP), game.covert.lot("warship target", unit.id)
    if choice == WarshipTargets.WEAKEST:
        return last, body.hp(gauge), lot
    first = Vessel.DROPSHIP if choice == WarshipTargets.DROPSHIPS else Vessel.WARSHIP
    return last, not gauge.is_a(unit, first), -gauge.av(unit), lot


def salvo(
    game: Game, ship: Unit, at: Spot, target: str, rating: Decimal, crew: Decimal = ZERO
) -> Salvo:
    dice = game.covert if game.worlds[ship.world].hidden else game.open
    roll = dice.roll("warship fire", ship.world, at.value, dice=1, sides=100)
    damage = int(percent_of(rating, min(Decimal(100), roll.total + crew)))
    return Salvo(
        ship=shown_name(game, ship),
        target=target,
        rating=cents(rating),
        roll=roll,
        crew=crew,
        damage=damage,
    )
