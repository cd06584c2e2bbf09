"""What goes with worlds that a GM hands over, besides their forces and their builds."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from itertools import chain, count

from loremaster.core.amounts import ZERO
from loremaster.core.inventing import given_name
from loremaster.core.names import fold
from loremaster.rulesets.fgc.development.designs import design_named
from loremaster.rulesets.fgc.economy.plants import change_operator
from loremaster.rulesets.fgc.relations import employer, end_contract
from loremaster.rulesets.fgc.state import Faction, State, World


def free_id(id_: str, used: Container[str]) -> str:
    return next(each for each in chain([id_], (f"{id_}-{n}" for n in count(2))) if each not in used)


def pass_on_designs(giver: Faction, taker: Faction) -> None:
    new = [each for each in giver.designs if not design_named(taker.designs, each.name)]
    taker.designs += [each.model_copy() for each in new]
    taker.plans = [each for each in taker.plans if not design_named(new, each.name)]


def pass_on_assets(
    state: State,
    giver: Faction,
    taker: Faction,
    ceded: Sequence[World],
    new_ids: Mapping[str, str],
    vacated: Collection[str],
) -> None:
    """Warheads, recruits and frozen RP go with their world, and commanders with their unit."""
    sites = {world.id for world in ceded}
    for site in sorted(sites & giver.warheads.keys()):
        taker.warheads[site] = taker.warheads.get(site, 0) + giver.warheads.pop(site)
    taker.recruits += [each for each in giver.recruits if each.world in sites]
    giver.recruits = [each for each in giver.recruits if each.world not in sites]
    for hex_id in sorted(giver.frozen_rp.keys() & set(vacated)):
        taker.frozen_rp[hex_id] = taker.frozen_rp.get(hex_id, ZERO) + giver.frozen_rp.pop(hex_id)
    leaders = [i for i, who in giver.characters.items() if who.commands and who.aboard in new_ids]
    for faction in state.factions.values():
        for who in faction.characters.values():
            # The taker's own people stay with its own unit, if that had the same id.
            if who.aboard and not (faction is taker and who.aboard in taker.units):
                who.aboard = new_ids.get(who.aboard, who.aboard)
    _move_characters(giver, taker, leaders)


def pass_on_estate(state: State, giver: Faction, taker: Faction) -> None:
    """All else that a faction leaves when its last world goes. Its contracts end."""
    pass_on_designs(giver, taker)
    forged = state.forged_plans.pop(giver.id, [])
    for plans in giver.plans:
        if not design_named([*taker.designs, *taker.plans], plans.name):
            taker.plans.append(plans)
            if plans.name in forged:
                state.forged_plans.setdefault(taker.id, []).append(plans.name)
    begun = {site.hex for site in taker.station_sites}
    taker.station_sites += [site for site in giver.station_sites if site.hex not in begun]
    taker.recruits += giver.recruits
    giver.plans, giver.station_sites, giver.recruits = [], [], []
    _move_characters(giver, taker, list(giver.characters))
    _pass_on_captives(state, giver, taker)
    _pass_on_guest_rights(state, giver, taker)
    for command in state.factions:
        if employer(state, command) == giver.id:
            end_contract(state, command)


def _move_characters(giver: Faction, taker: Faction, ids: Iterable[str]) -> None:
    names = {fold(who.name) for who in taker.characters.values()}
    for id_ in sorted(ids):
        who = giver.characters.pop(id_)
        who.name = given_name(who.name, names)
        taker.characters[free_id(id_, taker.characters)] = who


def _pass_on_captives(state: State, giver: Faction, taker: Faction) -> None:
    for faction in state.factions.values():
        if worth := faction.prisoners.pop(giver.id, None):
            faction.prisoners[taker.id] = faction.prisoners.get(taker.id, ZERO) + worth
        for who in faction.characters.values():
            captor = taker.id if who.held_by == giver.id else who.held_by
            who.held_by = None if captor == faction.id else captor
    for side, worth in giver.prisoners.items():
        taker.prisoners[side] = taker.prisoners.get(side, ZERO) + worth
    giver.prisoners = {}
    taker.prisoners.pop(taker.id, None)


def _pass_on_guest_rights(state: State, giver: Faction, taker: Faction) -> None:
    for world in (world for hex_ in state.hexes.values() for world in hex_.worlds.values()):
        heir = None if world.owner == taker.id else taker.id
        for each in world.improvements:
            if each.guest == giver.id:
                change_operator(state, each, giver.id, taker.id)
                each.guest = heir
        for project in state.projects.values():
            if (project.world, project.guest) == (world.id, giver.id):
                project.guest = heir
