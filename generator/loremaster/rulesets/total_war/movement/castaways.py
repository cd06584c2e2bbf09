"""Troops that are left in space with no berth, and forces that come back into play."""

from collections import defaultdict
from collections.abc import Iterable

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_own, refuges
from loremaster.rulesets.total_war.words import Spot, Vessel


class CastAway(Event):
    kind = "cast_away"
    section = "Your forces"
    unit: str
    world: str
    to: str
    back: int
    """The turn at whose end it arrives, or 0 if it is ashore already."""


def rescue_castaways(game: Game) -> None:
    """Those whose ships have left without them, or are no longer friendly."""
    ordered = {id_ for mission in game.missions for id_ in mission.plan.units}
    castaways = []
    for faction, desk in game.desks.items():
        allied = (unit for units in desk.view.allied_units.values() for unit in units.values())
        opening: dict[tuple[str, Spot], list[Unit]] = defaultdict(list)
        for unit in (*desk.own.units.values(), *allied):
            opening[unit.world, unit.at].append(unit)
        for (world, at), units in sorted(opening.items()):
            if at.in_space and not all(unit.hull for unit in units):
                berthed = {unit.id for unit in units} - _adrift(game, units) - ordered
                ids = _adrift(game, game.friends_at(faction, world, at)) & berthed
                castaways += game.units(faction, sorted(ids))
    for unit in castaways:
        _put_ashore(game, unit)


def come_home(game: Game) -> None:
    """Phase 14. A force that returns to a location that has fallen finds another, or stays up."""
    returning = [unit for unit in game.state.units() if unit.away_until == game.turn]
    returning.sort(key=lambda unit: unit.id)
    for unit in returning:
        unit.away_until = 0
    for unit in (each for each in returning if not each.at.in_space):
        if havens := refuges(game, unit.world, unit.faction):
            game.place(unit, unit.world, unit.at if unit.at in havens else havens[0])
            continue
        fleet = (u for u in returning if (u.faction, u.world) == (unit.faction, unit.world))
        at = next((u.at for u in fleet if game.gauge.is_a(u, Vessel.DROPSHIP)), Spot.ORBIT)
        game.place(unit, unit.world, at)
        if unit.id in _adrift(game, game.friends_at(unit.faction, unit.world, at)):
            _put_ashore(game, unit)


def _adrift(game: Game, units: Iterable[Unit]) -> set[str]:
    return {unit.id for unit, _ in Stowage(game.gauge, units).adrift}


def _put_ashore(game: Game, unit: Unit) -> None:
    """In this system if it can land there, or else on its nearest world, at one jump a turn."""
    start = unit.world
    world = start if refuges(game, start, unit.faction) else nearest_own(game, start, unit.faction)
    if not world:
        return
    game.place(unit, world, [*refuges(game, world, unit.faction), Spot.PORT][0])
    if world != start:
        unit.away_until = game.turn + len(game.starways.route(start, world) or [world])
    names = {"world": game.worlds[start].name, "to": game.worlds[world].name}
    game.tell([unit.faction], CastAway(place=start, unit=unit.name, back=unit.away_until, **names))
