"""A running game from a GM's workbook: what empty cells mean, and which rows cannot hold."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from pydantic import BaseModel

from loremaster.core.moving_in import place_in_hex, require_holdings
from loremaster.core.names import did_you_mean
from loremaster.core.workbook import Entries, Entry
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.opening.lanes import link_alone, link_worlds
from loremaster.rulesets.total_war.opening.layout import kind_by_size
from loremaster.rulesets.total_war.opening.outfitting import misfits, outfit, unknown_types
from loremaster.rulesets.total_war.opening.sky import Sky
from loremaster.rulesets.total_war.opening.typed_works import settle_works
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction, Leader, State, references
from loremaster.rulesets.total_war.words import Mood, Power, Spot, WorldRef
from loremaster.rulesets.total_war.worlds import worlds_in

Rows = Mapping[str, Entry]


def settle(rules: Rules, rows: Entries, turn: int) -> None:
    worlds = {world.id: world for world in rows["Worlds"]}
    factions = {faction.id: faction for faction in rows["Factions"]}
    works = {factory.parent for factory in rows["Factories"]}
    sizes = Counter(w.values.get("owner") for w in worlds.values() if not w.values.get("hidden"))
    del sizes[None]
    require_holdings(rows["Factions"], rows["Worlds"], rows["Units"])
    for faction in factions.values():
        _faction(rules, faction, worlds, sizes)
    capitals = {faction.values["capital"] for faction in factions.values()}
    hexes: dict[str, list[Entry]] = defaultdict(list)
    for world in worlds.values():
        _world(rules, world, capital=world.id in capitals, works=world in works)
        _ties(world, worlds, factions)
        if world.parent:
            hexes[world.parent.id].append(world)
    for hex_id, here in hexes.items():
        place_in_hex(rules.map.grid.centre(hex_id), rules.map.light_years, here)
    for unit in (*rows["Units"], *rows["Rebels"], *rows["Units for hire"]):
        _unit(rules, unit, worlds.get(unit.values.get("world", "")), works)
    units = {unit.id: unit for unit in rows["Units"]}
    for leader in rows["Leaders"]:
        _leader(leader, units)
    settle_works(rules, rows, turn)
    for contract in rows["Contracts"]:
        _contract(contract, rows["Units"])
    for entry in (entry for sheet in rows.values() for entry in sheet):
        _require_known(entry, worlds, factions)


def finish(rules: Rules, state: State, rows: Entries) -> None:
    state.hexes = {id_: hex_ for id_, hex_ in state.hexes.items() if hex_.worlds}
    _link(rules, state, {row.id for row in rows["Worlds"] if row.new})
    for own in (state.factions[row.id] for row in rows["Factions"] if row.new):
        seat = own.capital or min((unit.world for unit in own.units.values()), default=None)
        if seat and not own.leader and own.mourning_until < state.turn:
            own.leader = Leader(name="The Khan" if own.is_clan else "The ruler", world=seat)
    if all(row.new for row in rows["Factions"]):
        founded = state.model_copy(deep=True)
        for chapter in CHAPTERS:
            # The turn is seed enough: a chapter draws only public things, such as mercenaries.
            chapter.found(rules, founded, Random(state.turn))
        _fill_gaps(state, founded)


def _faction(rules: Rules, faction: Entry, worlds: Rows, sizes: Counter[Any]) -> None:
    values = faction.values
    name = values.get("name", "")
    clan = name.casefold().startswith("clan ")
    usual = Power.CLAN if clan else kind_by_size(rules, name, sizes[faction.id], sizes.total())
    if values.setdefault("kind", usual) == Power.CLAN:
        values.setdefault("honor", rules.clans.honor.start)
    if "capital" not in values:
        own = [world for world in worlds.values() if world.values.get("owner") == faction.id]
        ordinary = rules.opening.population.ordinary
        own.sort(
            key=lambda w: (w.values.get("hidden", False), -w.values.get("population", ordinary))
        )
        values["capital"] = own[0].id if own else None


def _world(rules: Rules, world: Entry, *, capital: bool, works: bool) -> None:
    values, people, defences = world.values, rules.opening.population, rules.defences
    usual = people.capital if capital else people.factory if works else people.ordinary
    values.setdefault("population", usual)
    values.setdefault("loyalty", Mood.LOYAL if capital else Mood.CONTENT)
    values.setdefault("pd", defences.capital if capital else defences.factory_world * works)
    if values["pd"] > max(defences.levels):
        world.fault("pd", f"the PD should be from 0 to {max(defences.levels)}.")
    if world.new and values["population"] < (least := rules.economy.least_population):
        world.fault("population", f"the population should be at least {least}.")


def _ties(world: Entry, worlds: Rows, factions: Rows) -> None:
    for id_ in world.values.get("links", ()):
        if id_ not in worlds:
            world.fault("links", f"the link “{id_}” is not on the sheet Worlds.")
        elif worlds[id_].values.get("hidden"):
            name = worlds[id_].values.get("name")
            world.fault("links", f"{name} is hidden, and links are public. List it on its own row.")
    for side in world.values.get("held", {}).values():
        if side not in factions:
            world.fault("held", f"“{side}” is no faction's id.{did_you_mean(side, factions)}")


def _unit(rules: Rules, unit: Entry, world: Entry | None, works: set[Entry | None]) -> None:
    values = unit.values
    experience, hull = values.pop("experience", None), values.get("hull")
    if {"hull", "battalions"} & unit.faults.keys():
        return
    battalions = values.get("battalions")
    faults = list(unknown_types(rules, hull, battalions or ()))
    if unit.new and not faults:
        faults = list(misfits(rules, hull, battalions or ()))
    for number, fault in enumerate(faults):
        unit.fault(f"type {number}", fault)
    if not faults:
        kind = unit.parent.values.get("kind") if unit.new and unit.parent else None
        owner = Faction.model_construct(name="", colour="", kind=kind) if kind else None
        listed = battalions if unit.new else battalions or []
        values["battalions"] = outfit(rules, owner, hull, listed, experience)
    if unit.new and world and values.get("at") == Spot.FACTORY and world not in works:
        unit.fault("at", f"{world.values.get('name')} has no row on the sheet Factories.")


def _leader(leader: Entry, units: Rows) -> None:
    values, unit = leader.values, units.get(leader.values.get("unit", ""))
    if unit and unit.parent is not leader.parent:
        leader.fault("unit", f"{unit.values.get('name')} is not this faction's unit.")
    home = leader.parent.values["capital"] if leader.parent else None
    if where := (unit.values.get("world") if unit else home):
        values.setdefault("world", where)
    if unit and where and unit.new and values["world"] != where:
        leader.fault("world", f"{unit.values.get('name')} is on another world.")


def _contract(contract: Entry, units: Sequence[Entry]) -> None:
    employer, name = contract.values.get("employer"), contract.values.get("name")
    for unit in (unit for unit in units if unit.values.get("command") == contract.id):
        if unit.new and employer and unit.parent and unit.parent.id != employer:
            unit.fault("command", f"{name} has another employer on the sheet Contracts.")


def _require_known(entry: Entry, worlds: Rows, factions: Rows) -> None:
    """YAML in a cell gives ids, which the state would refuse without saying where."""
    for name, value in entry.values.items():
        for ref in references(value):
            known, what = (worlds, "world") if isinstance(ref, WorldRef) else (factions, "faction")
            if ref not in known:
                entry.fault(name, f"“{ref}” is no {what}'s id.{did_you_mean(ref, known)}")


def _link(rules: Rules, state: State, typed: set[str]) -> None:
    worlds = list(worlds_in(state.hexes).values())
    linked = {id_ for world in worlds if world.links for id_ in (world.id, *world.links)}
    loose = [world for world in worlds if world.id in typed and world.id not in linked]
    if len(loose) == len(worlds):
        link_worlds(rules, worlds)
    elif loose:
        sky = Sky((world for world in worlds if not world.hidden), rules.map.jump)
        for world in loose:
            link_alone(rules, sky, world)


def _fill_gaps(typed: BaseModel, founded: BaseModel) -> None:
    """What the chapters give a new game, wherever the GM has typed nothing."""
    for name, info in type(typed).model_fields.items():
        mine, theirs = getattr(typed, name), getattr(founded, name)
        if mine == theirs:
            continue
        if mine == info.default:
            setattr(typed, name, theirs)
        elif isinstance(mine, BaseModel):
            _fill_gaps(mine, theirs)
        elif name == "factions":
            for id_, own in mine.items():
                _fill_gaps(own, theirs[id_])
        elif name in ("labs", "academies", "tech"):
            setattr(typed, name, theirs | mine)
        elif name == "advances":
            mine += [each for each in theirs if each not in mine]
