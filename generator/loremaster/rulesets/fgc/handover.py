"""A GM gives worlds to a faction between turns, to split a realm or to found one."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, total
from loremaster.core.errors import LoremasterError
from loremaster.core.inventing import given_name
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.economy.conquest import change_owner
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.income import world_output
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.inheritance import (
    free_id,
    pass_on_assets,
    pass_on_designs,
    pass_on_estate,
)
from loremaster.rulesets.fgc.navy.blockading import blockaders_by_hex
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Faction, State, Unit, World
from loremaster.rulesets.fgc.words import WorldClass


def hand_over_worlds(rules: Rules, opening: State, sites: Sequence[str], taker_id: str) -> State:
    state = State.model_validate(opening.model_dump())
    worlds = {i: world for hex_ in state.hexes.values() for i, world in hex_.worlds.items()}
    if taker_id not in state.factions or not worlds.keys() >= set(sites):
        raise LoremasterError("There is no such faction or world. Check the names, and try again.")
    taker = state.factions[taker_id]
    given = [worlds[id_] for id_ in sorted(set(sites)) if worlds[id_].owner != taker_id]
    if not given:
        return state
    if taker.mercenary:
        raise LoremasterError(
            f"{taker.name} is a mercenary command, which cannot hold a world. Choose a realm."
        )
    _refuse_invaded(state, given)

    givers = [state.factions[id_] for id_ in sorted({w.owner for w in given if w.owner})]
    ceded = {giver.id: [w for w in given if w.owner == giver.id] for giver in givers}
    if givers and not any(world.owner == taker_id for world in worlds.values()):
        parent = max(givers, key=lambda giver: len(ceded[giver.id]))
        taker.tech = parent.tech
        pass_on_designs(parent, taker)
    for world in given:
        change_owner(state, world, taker_id, by_force=False)
    _seat(rules, taker, given, [world for world in worlds.values() if world.owner == taker_id])
    for giver in givers:
        kept = [world for world in worlds.values() if world.owner == giver.id]
        _divide(state, giver, taker, ceded[giver.id], kept)

    for project in state.projects.values():
        if project.guest == taker_id and worlds.get(project.world) in given:
            project.guest = None
    blockades = blockaders_by_hex(state)
    contested = contested_hexes(state)
    for hex_id, hex_ in state.hexes.items():
        hex_.contested = hex_id in contested
        hex_.blockaded_by = blockades.get(hex_id, [])
    return state


def _refuse_invaded(state: State, given: Sequence[World]) -> None:
    invaded = [world for world in given if world.id in state.invasions]
    if invaded:
        where = listing([world.name for world in invaded if not world.hidden] or ["a world"])
        raise LoremasterError(
            f"The fighting for {where} is not over. A world cannot be handed over while it is "
            "being invaded: leave it out, or wait until the invasion ends."
        )


def _seat(rules: Rules, taker: Faction, given: Sequence[World], held: Sequence[World]) -> None:
    """Leave the taker with one national capital (fgc.hex.national-capital)."""

    def worth(world: World) -> tuple[bool, int, Decimal]:
        return not world.hidden, list(WorldClass).index(world.status), world_output(rules, world)

    if taker.capital not in [world.id for world in held]:
        seat = max(given, key=worth)
        taker.capital, seat.status = seat.id, WorldClass.NATIONAL_CAPITAL
    for world in held:
        if world.status == WorldClass.NATIONAL_CAPITAL and world.id != taker.capital:
            world.status = WorldClass.REGIONAL_CAPITAL


def _divide(
    state: State, giver: Faction, taker: Faction, ceded: Sequence[World], kept: Sequence[World]
) -> None:
    sites = {world.id for world in ceded}
    vacated = {world.hex for world in ceded} - {world.hex for world in kept}

    def goes(unit: Unit) -> bool:
        there = unit.world in sites if unit.world else unit.hex in vacated
        return not kept or (there and not unit.engaged)

    units = [unit for _, unit in sorted(giver.units.items()) if goes(unit)]
    # MP are spent by the FP, so they follow the forces.
    if army := total(unit.fp for unit in giver.units.values()):
        mp = cents(giver.permanent_mp * total(unit.fp for unit in units) / army)
    else:
        mp = cents(giver.permanent_mp * len(ceded) / (len(ceded) + len(kept)))
    giver.permanent_mp -= mp
    taker.permanent_mp += mp
    if giver.capital in sites:
        giver.capital = None
    new_ids = _transfer_units(state, giver, taker, units)
    for id_, build in sorted(giver.builds.items()):
        if build.world in sites or not kept:
            build.unit = new_ids.get(build.unit or "")
            taker.builds[free_id(id_, taker.builds)] = giver.builds.pop(id_)
        elif build.unit in new_ids:
            build.unit = None
    pass_on_assets(state, giver, taker, ceded, new_ids, vacated)
    if not kept:
        _wind_up(state, giver, taker)
        pass_on_estate(state, giver, taker)


def _transfer_units(
    state: State, giver: Faction, taker: Faction, units: Sequence[Unit]
) -> dict[str, str]:
    """Returns the id that each has now, by the one that it had."""
    taken = names_in_use(taker)
    formations = {
        name: given_name(name, taken) for name in sorted({u.formation for u in units} - {""})
    }
    # A unit may share its own formation's name, so only the taker's names count as clashes.
    taken -= {fold(name) for name, now in formations.items() if name == now}
    new_ids = {}
    for unit in units:
        old, new = unit.id, free_id(unit.id, taker.units)
        taker.units[new] = giver.units.pop(old)
        unit.id, unit.faction, new_ids[old] = new, taker.id, new
        unit.name = given_name(unit.name, taken)
        unit.formation = formations.get(unit.formation, "")
        invasion = state.invasions.get(unit.engaged or "")
        if invasion and old in invasion.units:
            invasion.units[new] = invasion.units.pop(old)
    taker.units = dict(sorted(taker.units.items()))
    return new_ids


def _wind_up(state: State, giver: Faction, taker: Faction) -> None:
    """A giver with no world left also passes on its treasury, and its part in any invasion."""
    taker.rp, giver.rp = taker.rp + giver.rp, ZERO
    taker.debt, giver.debt = taker.debt + giver.debt, ZERO
    giver.carried, giver.circuits = {}, []
    for invasion in state.invasions.values():
        if record := invasion.records.pop(giver.id, None):
            invasion.records.setdefault(taker.id, record)
        if tally := invasion.tallies.pop(giver.id, None):
            own = invasion.tallies.setdefault(taker.id, tally)
            if own is not tally:
                own.opening_fp += tally.opening_fp
                own.committed_fp += tally.committed_fp
                own.captured_fp += tally.captured_fp
