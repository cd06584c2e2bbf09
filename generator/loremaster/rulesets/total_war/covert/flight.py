"""Pirates who hear of a search, and the base that they leave behind (tw.pirate.flee)."""

from typing import Any

from pydantic import BaseModel

from loremaster.core.events import Event
from loremaster.rulesets.total_war.covert.bases import PIRATES, is_pirate
from loremaster.rulesets.total_war.covert.jobs import call_off, lasting_jobs, new_jobs
from loremaster.rulesets.total_war.covert.missions import WATCHES
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Spot, WorldRef
from loremaster.rulesets.total_war.worlds import World

RULE = "tw.pirate.flee"


class Alarmed(Event):
    kind = "covert_alarmed"
    section = PIRATES
    world: str
    trapped: bool = False
    refuge: str = ""
    """Where it fled to, if it did."""
    left: tuple[str, ...] = ()
    """The units that had no room aboard, wholly or in part."""


class Deserted(Event):
    kind = "covert_deserted"
    section = PIRATES
    world: str


def take_alarm(game: Game, base: World) -> None:
    """One roll a turn, however many are searching."""
    owner = base.owner
    if not (owner and is_pirate(game, owner)):
        return
    if game.percentile("hear of search", base.id).total > game.rules.pirates.hear:
        return
    flees, refuge = game.standing(owner, base.id).flee_if_hunted, _way_out(game, base, owner)
    if not (flees and refuge):
        game.tell([owner], Alarmed(place=base.id, world=base.name, trapped=bool(flees)))
        return
    others = [id_ for id_, own in game.factions.items() if id_ != owner and on_map(own, base)]
    left = _evacuate(game, base, refuge)
    _erase(game, base)
    fled = Alarmed(place=refuge, world=base.name, refuge=game.worlds[refuge].name, left=left)
    game.tell([owner], fled)
    game.tell(others, Deserted(world=base.name))


def _way_out(game: Game, base: World, owner: str) -> str | None:
    fleet = [unit for unit in game.units_at(base.id) if unit.faction == owner]
    if game.threatened(base.id, owner) or not Stowage(game.gauge, fleet).can_jump:
        return None
    return min(
        game.starways.neighbours(base.id),
        key=lambda near: (game.threatened(near, owner), game.covert.lot("refuge", near, owner)),
        default=None,
    )


def _evacuate(game: Game, base: World, refuge: str) -> tuple[str, ...]:
    reason, left = f"Left behind on {base.name}", set()
    for ship in Stowage(game.gauge, game.units_at(base.id)).undocked:
        left.add((ship.faction, ship.name))
        game.remove_unit(ship, reason, RULE)
    for unit, battalion in Stowage(game.gauge, game.units_at(base.id)).adrift:
        left.add((unit.faction, unit.name))
        game.remove_battalion(unit, battalion, reason, RULE)
    for unit in [unit for unit in game.state.units() if unit.world == base.id]:
        game.place(unit, refuge, Spot.PIRATE)
    for own in game.factions.values():
        if own.leader and own.leader.world == base.id:
            ships = (u.id for u in game.units_at(refuge, Spot.PIRATE) if u.faction == own.id)
            own.leader.world, own.leader.unit = refuge, next(ships, None)
    return tuple(sorted(name for side, name in left if side == base.owner))


def _erase(game: Game, base: World) -> None:
    """Take it off the map, with everything of any chapter's that refers to it."""
    for job in [*lasting_jobs(game), *new_jobs(game, WATCHES)]:
        if job.op.world == base.id:
            call_off(game, job, f"{base.name} has been abandoned.")
            game.plans = [plan for plan in game.plans if plan is not job.plan]
    # Only validation marks a world's id as one, so the search is made on a fresh copy.
    state, marked = game.state, State.model_validate(game.state.model_dump())
    for name in State.model_fields.keys() - {"factions", "hexes", "rebels"}:
        _purge(getattr(state, name), getattr(marked, name), base.id)
    for id_, own in game.factions.items():
        for name in type(own).model_fields.keys() - {"units", "leader"}:
            _purge(getattr(own, name), getattr(marked.factions[id_], name), base.id)
        own.charted = [each for each in own.charted if each != base.id]
        own.capital = None if own.capital == base.id else own.capital
    del game.worlds[base.id], state.hexes[base.hex].worlds[base.id]
    if not state.hexes[base.hex].worlds:
        del state.hexes[base.hex]
    game.starways = Starways(game.worlds)


def _purge(real: Any, marked: Any, world: str) -> bool:
    """Drop from `real` what refers to the world. True if `real` itself must go with it."""
    if isinstance(marked, BaseModel):
        fields = type(marked).model_fields
        stale = [n for n in fields if _purge(getattr(real, n), getattr(marked, n), world)]
        if any(fields[name].default is not None for name in stale):
            return True
        for name in stale:
            setattr(real, name, None)
    elif isinstance(marked, dict):
        for key, value in marked.items():
            if _purge(key, key, world) or _purge(real[key], value, world):
                del real[key]
    elif isinstance(marked, list):
        real[:] = [a for a, b in zip(real, marked, strict=True) if not _purge(a, b, world)]
    return isinstance(marked, WorldRef) and marked == world
