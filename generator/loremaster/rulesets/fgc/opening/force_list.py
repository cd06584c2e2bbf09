"""The GM's own forces, from the rows of a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core import hexgrid
from loremaster.core.amounts import show
from loremaster.core.force_lists import Gazetteer, list_notes, read_rows
from loremaster.core.setup import Realm, Setup
from loremaster.rulesets.fgc.opening.force_row import ForceRow
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hull, State, Unit, World
from loremaster.rulesets.fgc.words import Mobility, Skill, Tech, WorldClass

_NEEDED = ("faction", "name", "location", "FP")


def read_forces(rules: Rules, state: State, setup: Setup) -> dict[str, list[Unit]]:
    """By faction, in an order that does not depend on the rows'. Raises with every fault."""
    rows = [ForceRow(row) for row in setup.forces or ()]
    atlas = _Atlas(rules, state, setup.realms)
    units = read_rows(rows, _NEEDED, lambda row: _unit(row, atlas))
    abroad = sum(not u.world or atlas.worlds[u.world].owner != u.faction for u in units)
    setup.notes.extend(list_notes(rows, abroad, [(unit.faction, unit.name) for unit in units]))
    forces = defaultdict(list)
    for unit in sorted(units, key=Unit.model_dump_json):
        forces[unit.faction].append(unit)
    return dict(forces)


class _Atlas(Gazetteer[World]):
    def __init__(self, rules: Rules, state: State, realms: Sequence[Realm]) -> None:
        self.state = state
        self.worlds = {i: w for hex_ in state.hexes.values() for i, w in hex_.worlds.items()}
        self._like = rules.map.terra
        super().__init__(realms, list(state.factions), self.worlds.values())

    def place(self, row: ForceRow, faction: str | None) -> tuple[str, str | None] | None:
        """A hex and a world. In a bare hex, a unit stands on its faction's greatest world."""
        text = row.text("location")
        found = self.named(text, faction)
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
        world = self.only(row, text, found, faction, "world or hex")
        return (world.hex, world.id) if world else None

    def _hex(self, text: str) -> str | None:
        try:
            return hexgrid.read_hex(self._like, text)
        except ValueError:
            return None


_GREATNESS = list(WorldClass)


def _unit(row: ForceRow, atlas: _Atlas) -> Unit | None:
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
