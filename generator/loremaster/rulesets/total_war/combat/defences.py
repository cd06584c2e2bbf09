"""Planetary defences, which serve only the world's owner and its allies (twr.pd-capture)."""

from collections.abc import Iterable, Sequence

from loremaster.rulesets.total_war.combat.bodies import Body, troops
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import FighterRole
from loremaster.rulesets.total_war.words import Arm, Spot

_GUARDED = (Spot.PORT, Spot.BASE, Spot.FACTORY)


def pd_level(game: Game, world: str) -> int:
    """A level that is lost counts until the turn ends."""
    return min(game.worlds[world].pd + game.records.lost_pd[world], game.rules.defences.highest)


def lower_pd(game: Game, world: str) -> bool:
    if lowered := game.worlds[world].pd > 0:
        game.worlds[world].pd -= 1
        game.records.lost_pd[world] += 1
    return lowered


def is_fortified(game: Game, world: str, defenders: Iterable[Unit]) -> bool:
    """Whether any is a friend of the owner, at a location that is still in friendly hands."""
    planet, friendly = game.worlds[world], game.relations.friendly
    return pd_level(game, world) > 0 and any(
        friendly(planet.owner, unit.faction) and friendly(planet.owner, planet.holder(unit.at))
        for unit in defenders
    )


def ground_fire(game: Game, world: str, at: Spot) -> int:
    """On those who attack the defenders of a location (twr.pd-fire)."""
    return game.rules.defences.at(pd_level(game, world)).fire * (at in _GUARDED)


def soak_left(game: Game, world: str) -> int:
    return game.rules.defences.at(pd_level(game, world)).soak - game.records.pd_soaked[world]


def absorb(game: Game, world: str, damage: int, share: int | None = None) -> int:
    """Soak some of it from the world's one pool for the turn (twr.pd-soak)."""
    soaked = min(damage, soak_left(game, world), damage if share is None else share)
    game.records.pd_soaked[world] += soaked
    return soaked


def dug_in(game: Game, units: Sequence[Unit]) -> list[Body]:
    """Regiments, with whatever bombs and city cover their world gives them (tw.pd.support)."""
    bodies = troops(units)
    for body in bodies:
        unit, level = body.unit, game.rules.defences.at(pd_level(game, body.unit.world))
        at_home = game.relations.friendly(game.worlds[unit.world].owner, unit.faction)
        if at_home and game.orders_of(unit).asf_role == FighterRole.GROUND:
            body.bombs = level.bombs * len(game.gauge.of_arm(unit, Arm.FIGHTER))
        if unit.at == Spot.CITY and is_fortified(game, unit.world, [unit]):
            body.cover = level.urban_soak * len(game.gauge.of_arm(unit, Arm.INFANTRY))
    return bodies
