"""A running game from a GM's workbook: what empty cells mean, and which rows cannot both hold."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from loremaster.core.amounts import ZERO, cents, show, total
from loremaster.core.moving_in import place_in_hex, require_holdings
from loremaster.core.setup import Row
from loremaster.core.workbook import Entries, Entry
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.plants import retooling_price
from loremaster.rulesets.fgc.movement.pools import permanent_pool_size
from loremaster.rulesets.fgc.opening.force_row import ForceRow
from loremaster.rulesets.fgc.opening.treaties import check_treaties, sign_treaties
from loremaster.rulesets.fgc.projects import Work
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex, Hull, State
from loremaster.rulesets.fgc.words import Mobility, Tech, WorldClass

_GREATNESS = list(WorldClass)


def settle(rules: Rules, rows: Entries, turn: int) -> None:
    worlds = {world.id: world for world in rows["Worlds"]}
    hexes: dict[str, list[Entry]] = defaultdict(list)
    for world in rows["Worlds"]:
        if world.parent:
            hexes[world.parent.id].append(world)
    for faction in rows["Factions"]:
        _faction(faction, worlds)
    require_holdings(rows["Factions"], rows["Worlds"], rows["Units"])
    for hex_id, here in hexes.items():
        _hex(rules, hex_id, here)
    for unit in rows["Units"]:
        _classes(unit)
        _post(unit, worlds, hexes)
        _strength(unit)
    _ships(rows["Ships"])
    for project in rows["Projects"]:
        _project(rules, project, worlds, turn)
    for build in rows["Builds"]:
        _classes(build)
        _build(rules, build, worlds)
    check_treaties(rows["Treaties"])


def finish(rules: Rules, state: State, rows: Entries) -> None:
    sign_treaties(state, rows["Treaties"])
    typed = {unit.id for unit in rows["Units"] if unit.new}
    for unit in state.units():
        if unit.id in typed and unit.mobility.warship and not unit.hulls:
            unit.hulls = [Hull(name=unit.name, design=unit.type, fp=unit.fp)]
    pools = {
        row.parent.id for row in rows["Balances"] if row.parent and "permanent_mp" in row.values
    }
    for faction in state.factions.values():
        if faction.id not in pools:
            faction.permanent_mp = permanent_pool_size(rules, faction)
    contested = contested_hexes(state)
    for row in rows["Hexes"]:
        if "contested" not in row.values:
            state.hexes[row.id].contested = row.id in contested
    state.hexes = {id_: hex_ for id_, hex_ in state.hexes.items() if hex_ != Hex(id=id_)}


def _faction(faction: Entry, worlds: Mapping[str, Entry]) -> None:
    values = faction.values
    clan = values.get("name", "").casefold().startswith("clan ")
    values.setdefault("tech", Tech.CLAN if clan else Tech.INNER_SPHERE)
    seats = [
        world
        for world in worlds.values()
        if world.values.get("owner") == faction.id
        and world.values.get("status") == WorldClass.NATIONAL_CAPITAL
    ]
    if "capital" not in values and seats[1:]:
        faction.fault("capital", "it has more than one national capital. Name its capital here.")
    capital = worlds.get(values.setdefault("capital", seats[0].id if seats else None))
    if capital and capital.values.get("owner") == faction.id:
        capital.values.setdefault("status", WorldClass.NATIONAL_CAPITAL)
    elif capital and not capital.faults and (faction.new or capital.new):
        name = capital.values.get("name")
        faction.fault("capital", f"its capital, {name}, is not its own on the sheet Worlds.")


def _hex(rules: Rules, hex_id: str, worlds: Sequence[Entry]) -> None:
    # Member worlds fall only with a greater one, so each owner needs one (fgc.hex.worlds).
    def party(world: Entry) -> tuple[str | None, bool]:
        return world.values.get("owner"), world.values.get("hidden", False)

    led = {party(w) for w in worlds if w.values.get("status") not in (None, WorldClass.MEMBER)}
    for world in worlds:
        if "status" not in world.values:
            world.values["status"] = (
                WorldClass.MEMBER if party(world) in led else WorldClass.CONTROL
            )
            led.add(party(world))
    place_in_hex(rules.map.grid.centre(hex_id), float(rules.map.light_years), worlds)


def _classes(row: Entry) -> None:
    """As in a force list."""
    values = row.values
    headings = {"type": "type", "arm": "arm", "mobility": "movementclass"}
    cells = {heading: str(values[name]) for name, heading in headings.items() if name in values}
    values["arm"], values["mobility"] = ForceRow(Row("", cells)).classes()
    if row.parent:
        values.setdefault("tech", row.parent.values["tech"])


def _post(unit: Entry, worlds: Mapping[str, Entry], hexes: Mapping[str, Sequence[Entry]]) -> None:
    values = unit.values
    if {"world", "hex"} & set(unit.faults):
        return
    if world := worlds.get(values.get("world", "")):
        if not world.parent:
            # The world's own row says what is wrong.
            unit.fault("hex", "")
        elif values.setdefault("hex", world.parent.id) != world.parent.id:
            name = world.values.get("name")
            unit.fault("hex", f"{name} is in hex {world.parent.id}, not {values['hex']}.")
    elif "hex" not in values:
        unit.fault("hex", "it needs a world or a hex.")
    elif "world" not in values and unit.parent:
        own = [w for w in hexes.get(values["hex"], ()) if w.values.get("owner") == unit.parent.id]
        own.sort(key=lambda w: (not w.values.get("hidden"), _GREATNESS.index(w.values["status"])))
        values["world"] = own[-1].id if own else None
        if not own and values["mobility"] == Mobility.STATIC and not values["arm"].in_space:
            unit.fault("world", "a static ground unit needs a world.")


def _strength(unit: Entry) -> None:
    fp, full = unit.values.get("fp"), unit.values.get("full_fp")
    if fp is not None and full is not None and full < fp:
        unit.fault("full_fp", f"the full FP, {show(full)}, is less than the FP, {show(fp)}.")


def _ships(ships: Sequence[Entry]) -> None:
    fleets: dict[Entry, list[Entry]] = defaultdict(list)
    for ship in ships:
        if ship.parent and ship.parent.new and "fp" in ship.parent.values:
            fleets[ship.parent].append(ship)
    for unit, hulls in fleets.items():
        fp, most = total(ship.values.get("fp", ZERO) for ship in hulls), unit.values["fp"]
        if fp > most:
            hulls[-1].fault(
                "fp", f"its unit's ships come to {show(fp)} FP, and the unit has {show(most)}."
            )


def _project(rules: Rules, project: Entry, worlds: Mapping[str, Entry], turn: int) -> None:
    values, economy = project.values, rules.economy
    values.setdefault("due", turn)
    world, facility = worlds.get(values.get("world", "")), values.get("facility")
    if not world or world.faults or {"work", "facility", "status"} & set(project.faults):
        # What else is wrong cannot be told until that is mended.
        project.fault("work", "")
        return
    name, status = world.values.get("name"), world.values.get("status")
    if project.new and not world.values.get("owner"):
        project.fault("world", f"{name} has no owner to finish the work.")
    work = values.setdefault("work", Work.IMPROVEMENT if facility else Work.UPGRADE)
    if work in (Work.IMPROVEMENT, Work.RETOOLING):
        if not facility:
            project.fault("facility", "the improvement is missing.")
        elif work == Work.RETOOLING:
            values.setdefault("price", retooling_price(rules, facility))
        else:
            values.setdefault("price", economy.facilities[facility].price)
    elif facility:
        project.fault("facility", f"the work is “{work}”, so leave the improvement empty.")
    elif work == Work.CAPITAL:
        values.setdefault("status", WorldClass.NATIONAL_CAPITAL)
    elif status and (upgrade := economy.upgrades.get(status)):
        values.setdefault("price", upgrade.price)
        if values.setdefault("status", upgrade.to) != upgrade.to and project.new:
            project.fault("status", f"{name} is a {status}, so it can become only a {upgrade.to}.")
    elif project.new:
        project.fault("work", f"{name} is a {status}, which cannot be upgraded.")


def _build(rules: Rules, build: Entry, worlds: Mapping[str, Entry]) -> None:
    values = build.values
    world = worlds.get(values.get("world", ""))
    builder = build.new and build.parent and build.parent.id
    if builder and world and not world.faults and world.values.get("owner") != builder:
        build.fault("world", f"{world.values.get('name')} is not this faction's world.")
    if "fp" not in values:
        return
    values.setdefault("price", cents(values["fp"] * rules.economy.price_per_fp[values["mobility"]]))
    for name, heading in (("fp", "FP"), ("price", "price")):
        if values[name] < 0:
            build.fault(name, f"the {heading} cannot be less than 0.")
    for part, heading, whole in (("paid", "RP paid", "price"), ("delivered", "FP delivered", "fp")):
        if not 0 <= values.get(part, 0) <= max(values[whole], 0):
            build.fault(part, f"the {heading} should be from 0 to {show(values[whole])}.")
    if values.get("step", 1) <= 0:
        build.fault("step", "the step should be more than 0.")
