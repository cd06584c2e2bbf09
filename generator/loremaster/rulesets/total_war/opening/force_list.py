"""The GM's own forces, from the rows of a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from loremaster.core.errors import LoremasterError
from loremaster.core.force_lists import Gazetteer, ListedRow, list_notes, read_rows
from loremaster.core.setup import Realm, Setup
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.opening.counts import read_battalions, read_hull
from loremaster.rulesets.total_war.opening.layout import Layout
from loremaster.rulesets.total_war.opening.outfitting import misfits, outfit
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Experience, Loyalty, Spot
from loremaster.rulesets.total_war.worlds import World

HEADINGS = {
    "faction": (),
    "name": (),
    "world": ("location", "planet", "system", "place"),
    "battalions": ("composition", "makeup", "clusters", "squadrons", "troops", "type", "unit type"),
    "ship": ("hull", "ship type", "ship class", "class"),
    "experience": ("skill", "XP", "rating", "quality"),
    "loyalty": (),
    "formation": ("fleet", "parent formation", "parent"),
    "position": ("at", "spot"),
}
SHORT = {"reg": "regular", "vet": "veteran", "spaceport": "port", "militarybase": "base"}
_NEEDED = ("faction", "name", "world")
_LONGEST_MAKEUP = 500
_GENERATED = (Spot.FACTORY, Spot.ORBITAL, Spot.REPOSITORY)


class _ForceRow(ListedRow):
    headings = HEADINGS
    short = SHORT


def read_forces(rules: Rules, layout: Layout, setup: Setup) -> dict[str, list[Unit]]:
    """By faction, in an order that does not depend on the rows'. Raises with every fault."""
    rows = [_ForceRow(row) for row in setup.forces or ()]
    realms = {realm.id: realm for realm in setup.realms} | {
        id_: Realm(id=id_, name=own.name, colour=own.colour) for id_, own in layout.factions.items()
    }
    names = Gazetteer(realms.values(), sorted(layout.factions), layout.worlds.values())
    units = read_rows(rows, _NEEDED, partial(_unit, rules, layout, names))
    _require_berths(rules, rows, units)
    abroad = sum(layout.worlds[unit.world].owner != unit.faction for unit in units)
    setup.notes.extend(list_notes(rows, abroad, [(unit.faction, unit.name) for unit in units]))
    forces = defaultdict(list)
    for unit in sorted(units, key=Unit.model_dump_json):
        forces[unit.faction].append(unit)
    return dict(forces)


def _unit(rules: Rules, layout: Layout, names: Gazetteer[World], row: _ForceRow) -> Unit | None:
    faction, text = names.faction(row), row.text("world")
    world = names.only(row, text, names.named(text, faction), faction, "world")
    before = len(row.faults)
    hull = row.read("ship", partial(read_hull, rules))
    battalions = None
    with suppress(ValueError):
        # One column of types may hold both troops and ships.
        hull = hull or read_hull(rules, row.text("battalions", _LONGEST_MAKEUP))
    if row.text("ship") or not hull:
        battalions = row.read("battalions", partial(read_battalions, rules), _LONGEST_MAKEUP)
    if len(row.faults) == before:
        for fault in misfits(rules, hull, battalions or ()):
            row.fault(fault)
    experience, loyalty = row.keyword("experience", Experience), row.keyword("loyalty", Loyalty)
    if (at := row.keyword("position", Spot)) in _GENERATED:
        row.fault(f"not every world has a {at}. Write base, port or city.")
    formation = row.text("formation")
    if row.faults or not faction or not world:
        return None
    return Unit(
        faction=faction,
        name=row.text("name"),
        formation=formation,
        world=world.id,
        at=at or Spot.BASE,
        loyalty=loyalty or Loyalty.RELIABLE,
        hull=hull,
        battalions=outfit(rules, layout.factions[faction], hull, battalions, experience),
    )


def _require_berths(rules: Rules, rows: Sequence[_ForceRow], units: Sequence[Unit]) -> None:
    fleets = defaultdict(list)
    for unit in units:
        if unit.at.in_space:
            fleets[unit.faction, unit.world, unit.at].append(unit)
    stowed = (Stowage(Gauge(rules, {}), fleet) for fleet in fleets.values())
    short = {id(unit): each.shortage(jumping=False) for each in stowed for unit, _ in each.adrift}
    faults = [
        f"{row.row.where}: it is in space, where its faction's ships need {short[id(unit)]}."
        for row, unit in zip(rows, units, strict=True)
        if id(unit) in short
    ]
    if faults:
        raise LoremasterError("\n".join(faults))
