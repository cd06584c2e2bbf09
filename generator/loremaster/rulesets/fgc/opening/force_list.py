"""The GM's own forces, from the rows of a spreadsheet."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from loremaster.core import hexgrid
from loremaster.core.amounts import show
from loremaster.core.errors import LoremasterError
from loremaster.core.names import NameIndex, did_you_mean, fold, listing
from loremaster.core.setup import Realm, Setup
from loremaster.rulesets.fgc.opening.force_row import KNOWN_HEADINGS, ForceRow
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hull, State, Unit, World
from loremaster.rulesets.fgc.words import Mobility, Skill, Tech, WorldClass

_MOST_FAULTS = 200
_NEEDED = ("faction", "name", "location", "FP")


def read_forces(rules: Rules, state: State, setup: Setup) -> dict[str, list[Unit]]:
    """By faction, in an order that does not depend on the rows'. Raises with every fault."""
    rows = [ForceRow(row) for row in setup.forces or ()]
    empty = [f"“{name}”" for name in _NEEDED if not any(row.text(name) for row in rows)]
    if rows and empty:
        raise LoremasterError(
            f"The force list has no {listing(empty, 'or')} column, or nothing in it. "
            f"Every unit needs a {listing(_NEEDED)}."
        )
    atlas = _Atlas(rules, state, setup.realms)
    units: list[Unit] = []
    faults: list[str] = []
    for row in rows:
        if unit := _unit(row, atlas):
            units.append(unit)
        faults += dict.fromkeys(row.faults)
        if len(faults) >= _MOST_FAULTS:
            faults.append(f"There may be more faults after {row.row.where}.")
            break
    if faults:
        raise LoremasterError("\n".join(faults))
    setup.notes.extend(_notes(rows, units, atlas))
    forces = defaultdict(list)
    for unit in sorted(units, key=Unit.model_dump_json):
        forces[unit.faction].append(unit)
    return dict(forces)


class _Atlas:
    """Factions and places by the names that a GM would write."""

    def __init__(self, rules: Rules, state: State, realms: Sequence[Realm]) -> None:
        self.state = state
        self.worlds = {i: w for hex_ in state.hexes.values() for i, w in hex_.worlds.items()}
        self._like = rules.map.terra
        self._realms: NameIndex[Realm] = NameIndex()
        self._places: NameIndex[World] = NameIndex()
        for realm in realms:
            self._realms.add(realm, realm.name, realm.id)
        for w in self.worlds.values():
            self._places.add(w, w.name, w.id, w.name + w.hex, w.hex + w.name)

    def faction(self, row: ForceRow) -> str | None:
        text = row.text("faction")
        found = self._realms.find(text)
        if len(found) == 1 and found[0].id in self.state.factions:
            return found[0].id
        if len(found) == 1:
            row.fault(f"{found[0].name} has no world on this map. Remove its units.")
        elif text:
            known = listing(list(self.state.factions))
            hint = did_you_mean(text, self._realms.names) or f" The factions' ids are {known}."
            row.fault(f"“{text}” names no one faction.{hint}")
        return None

    def place(self, row: ForceRow, faction: str | None) -> tuple[str, str | None] | None:
        """A hex and a world. In a bare hex, a unit stands on its faction's greatest world."""
        text = row.text("location")
        found = [w for w in self._places.find(text) if not w.hidden or w.owner == faction]
        if hex_id := self._hex(text):
            here = self.state.hexes[hex_id].worlds.values() if hex_id in self.state.hexes else ()
            own = [world for world in here if world.owner == faction]
            best = max(own, key=lambda w: (not w.hidden, _GREATNESS.index(w.status)), default=None)
            return hex_id, best.id if best else None
        if found and (stated := self._hex(row.row.cells.get("hex", ""))):
            if all(world.hex != stated for world in found):
                row.fault(f"{found[0].name} is in hex {found[0].hex}, not {stated}.")
                return None
            found = [world for world in found if world.hex == stated]
        found = [world for world in found if world.owner == faction] or found
        if len(found) == 1:
            return found[0].hex, found[0].id
        if found:
            options = listing([f"“{world.name} ({world.hex})”" for world in found], "or")
            row.fault(f"there is more than one “{text}”. Write {options}.")
        elif text:
            known = (w.name for w in self.worlds.values() if not w.hidden)
            row.fault(f"there is no world or hex “{text}” on the map.{did_you_mean(text, known)}")
        return None

    def _hex(self, text: str) -> str | None:
        # Spreadsheets drop the leading zero of 0910, and some exports add “.0”.
        digits = text.casefold().removeprefix("hex").removesuffix(".0").strip()
        digits = digits.zfill(len(self._like)) if len(digits) == len(self._like) - 1 else digits
        return digits if hexgrid.is_hex(digits, self._like) else None


_GREATNESS = list(WorldClass)


def _unit(row: ForceRow, atlas: _Atlas) -> Unit | None:
    for column in _NEEDED:
        if not row.text(column):
            row.fault(f"the {column} is missing.")
    faction = atlas.faction(row)
    place = atlas.place(row, faction)
    fp, full_fp = row.amount("FP"), row.amount("full FP")
    if fp is not None and full_fp is not None and full_fp < fp:
        row.fault(f"the full FP, {show(full_fp)}, is less than the FP, {show(fp)}.")
    arm, mobility = row.classes()
    if place and faction and not place[1] and mobility == Mobility.STATIC and not arm.in_space:
        row.fault(f"a static ground unit needs a world, and its faction has none in {place[0]}.")
    skill, tech = row.keyword("skill", Skill), row.keyword("technology", Tech)
    hulls, formation = _hulls(row, mobility), row.text("formation")
    shuttles = row.count("shuttles")
    if row.faults or not faction or not place or fp is None:
        return None
    return Unit(
        faction=faction,
        name=row.text("name"),
        formation=formation,
        type=row.text("type"),
        arm=arm,
        mobility=mobility,
        skill=skill or Skill.REGULAR,
        tech=tech or atlas.state.factions[faction].tech,
        fp=fp,
        full_fp=full_fp or fp,
        hulls=hulls,
        shuttles=shuttles,
        hex=place[0],
        world=place[1],
    )


def _hulls(row: ForceRow, mobility: Mobility) -> list[Hull]:
    """A WarShip with no hull FP has no escorts."""
    fp, hull_fp = row.amount("FP"), row.amount("hull FP")
    if fp is not None and hull_fp and hull_fp > fp:
        row.fault(f"the hull FP, {show(hull_fp)}, is more than the FP, which includes it.")
    collars = row.count("collars")
    if row.faults or not fp or not (hull_fp or mobility.warship):
        return []
    name, design = row.text("name"), row.text("type")
    return [Hull(name=name, design=design, fp=hull_fp or fp, collars=collars)]


def _notes(rows: Sequence[ForceRow], units: Sequence[Unit], atlas: _Atlas) -> list[str]:
    """They count units and never name them, since a note may be shown where others can see it."""
    notes = []
    if unused := sorted({heading for row in rows for heading in row.row.cells} - KNOWN_HEADINGS):
        notes.append(f"Columns of the force list that were not used: {', '.join(unused)}.")
    abroad = sum(not u.world or atlas.worlds[u.world].owner != u.faction for u in units)
    if abroad:
        notes.append(f"Listed units that begin away from their faction's worlds: {abroad}.")
    uses = Counter((unit.faction, fold(unit.name)) for unit in units)
    if namesakes := sum(count for count in uses.values() if count > 1):
        notes.append(f"Listed units that share a name, so must be ordered by id: {namesakes}.")
    return notes
