"""A GM gives worlds to a faction between turns, to split a realm or to found one."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random

from loremaster.core.amounts import ZERO
from loremaster.core.errors import LoremasterError
from loremaster.core.inventing import given_name
from loremaster.core.names import fold
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.opening.layout import kind_by_size
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction, Leader, State
from loremaster.rulesets.total_war.words import Power, Spot
from loremaster.rulesets.total_war.worlds import World, worlds_in


def hand_over_worlds(rules: Rules, opening: State, sites: Sequence[str], taker_id: str) -> State:
    state = State.model_validate(opening.model_dump())
    worlds = worlds_in(state.hexes)
    if taker_id not in state.factions or not worlds.keys() >= set(sites):
        raise LoremasterError("There is no such faction or world. Check the names, and try again.")
    taker = state.factions[taker_id]
    given = [worlds[id_] for id_ in sorted(set(sites)) if worlds[id_].owner != taker_id]
    if not given:
        return state

    def holdings(faction: Faction) -> list[World]:
        return [world for _, world in sorted(worlds.items()) if world.owner == faction.id]

    givers = [state.factions[id_] for id_ in sorted({w.owner for w in given if w.owner})]
    ceded = {giver.id: [world for world in given if world.owner == giver.id] for giver in givers}
    is_new = not (holdings(taker) or taker.units)
    for world in given:
        world.owner = taker_id
        world.held = {spot: side for spot, side in world.held.items() if side != taker_id}
    if is_new and givers:
        parent = max(givers, key=lambda giver: _people(ceded[giver.id]))
        _take_after(rules, taker, parent, holdings(taker), list(worlds.values()))
    if taker.capital not in [world.id for world in holdings(taker)] and (
        is_new or not taker.capital
    ):
        taker.capital = _seat(given)
    if not taker.leader and taker.mourning_until < state.turn:
        name = "The Khan" if taker.is_clan else "The regent"
        taker.leader = Leader(name=name, world=_seat(holdings(taker)))
    for giver in givers:
        kept = holdings(giver)
        if is_new or not kept:
            _share_cash(giver, taker, ceded[giver.id], kept)
        _divide(state, giver, taker, ceded[giver.id], kept)
        if not kept:
            _wind_up(state, giver, taker, list(worlds.values()))
    if is_new:
        _endow(rules, state, taker)
    return State.model_validate(state.model_dump())


def _people(worlds: Sequence[World]) -> int:
    return sum(world.population for world in worlds)


def _seat(worlds: Sequence[World]) -> str:
    return max(worlds, key=lambda w: (not w.hidden, w.population, len(w.factories), w.pd)).id


def _take_after(
    rules: Rules, taker: Faction, parent: Faction, held: Sequence[World], every: Sequence[World]
) -> None:
    """A faction that has only a name is of its parent's kind, and knows what its parent knows."""
    for track, level in parent.tech.items():
        taker.tech[track] = max(level, taker.level(track))
    taker.advances += [each for each in parent.advances if each not in taker.advances]
    if taker.kind != Power.PERIPHERY:
        return
    known = sum(bool(world.owner) and not world.hidden for world in every)
    by_size = kind_by_size(rules, taker.name, len(held), known)
    taker.kind = by_size if parent.kind == Power.HOUSE else parent.kind
    if taker.is_clan and taker.honor is None:
        taker.honor = rules.clans.honor.start


def _endow(rules: Rules, state: State, taker: Faction) -> None:
    """A new faction has the academy or lab, and the cells, that the first ones started with."""
    founded = state.model_copy(deep=True)
    for chapter in CHAPTERS:
        chapter.found(rules, founded, Random(state.turn))
    state.factions[taker.id] = founded.factions[taker.id]
    if lab := founded.works.labs.get(taker.id):
        state.works.labs[taker.id] = lab
    if academy := founded.works.academies.get(taker.id):
        state.works.academies[taker.id] = academy


def _share_cash(
    giver: Faction, taker: Faction, ceded: Sequence[World], kept: Sequence[World]
) -> None:
    """By population, so that a new realm can pay the forces that it comes with."""
    whole = max(1, _people([*ceded, *kept]))
    share = Decimal(int(giver.credits * _people(ceded) / whole)) if kept else giver.credits
    giver.credits -= share
    taker.credits += share


def _divide(
    state: State, giver: Faction, taker: Faction, ceded: Sequence[World], kept: Sequence[World]
) -> None:
    sites = {world.id for world in ceded}
    units = [unit for _, unit in sorted(giver.units.items()) if unit.world in sites or not kept]
    _transfer(giver, taker, units)
    for site in sites & giver.world_standing.keys():
        taker.world_standing[site] = giver.world_standing.pop(site)
    for engagement in state.engagements.values():
        if giver.id in engagement.strength and (engagement.world in sites or not kept):
            had = engagement.strength.get(taker.id, ZERO)
            engagement.strength[taker.id] = had + engagement.strength.pop(giver.id)
    giver.charted = sorted({*giver.charted, *(world.id for world in ceded if world.hidden)})
    for chapter in CHAPTERS:
        chapter.inherit(state, sites, giver.id, taker.id)
    for own in (giver, taker):
        own.units = dict(sorted(own.units.items()))
        for unit in own.units.values():
            unit.parent = unit.parent if unit.parent in own.units else None
    if giver.capital in sites:
        giver.capital = _seat(kept) if kept else None
    if kept:
        _withdraw(
            giver, sites, giver.capital if giver.capital in [w.id for w in kept] else _seat(kept)
        )


def _transfer(giver: Faction, taker: Faction, units: Sequence[Unit]) -> None:
    """Units keep their ids, which the chapters know them by, and their names unless they clash."""
    taken = {fold(name) for u in taker.units.values() for name in (u.name, u.formation) if name}
    fleets = sorted({unit.formation for unit in units} - {""})
    formations = {name: given_name(name, set(taken)) for name in fleets}
    for unit in units:
        if unit.id in taker.units:
            raise LoremasterError(
                f"{giver.name} and {taker.name} each have a unit with the same id. "
                "Change one with `loremaster edit`, and try again."
            )
        taker.units[unit.id] = giver.units.pop(unit.id)
        unit.faction, unit.name = taker.id, given_name(unit.name, taken)
        unit.formation = formations.get(unit.formation, "")


def _withdraw(giver: Faction, sites: set[str], home: str | None) -> None:
    """Its leader, and any unit that a chapter gave back, would be on a stranger's world."""
    assert home
    for unit in giver.units.values():
        if unit.world in sites:
            unit.world, unit.contact = home, None
            unit.at = Spot.ORBIT if unit.hull else Spot.PORT
    if giver.leader and giver.leader.world in sites:
        giver.leader.world, giver.leader.unit = home, None


def _wind_up(state: State, giver: Faction, taker: Faction, worlds: Sequence[World]) -> None:
    """A giver with no world left also passes on its footholds, and what it has found out."""
    for world in worlds:
        held = {spot: taker.id if s == giver.id else s for spot, s in world.held.items()}
        world.held = {spot: side for spot, side in held.items() if side != world.owner}
    if taker.is_clan:
        taker.salvage, giver.salvage = taker.salvage + giver.salvage, ZERO
    mine = {world.id for world in worlds if world.owner == taker.id}
    taker.charted = sorted({*taker.charted, *giver.charted} - mine)
    giver.leader, giver.carried = None, {}
