"""Factories and their work, from a GM's workbook."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core.names import counted, listing
from loremaster.core.workbook import Entries, Entry
from loremaster.rulesets.total_war.industry.designs import design_of, is_known, plant_for
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Power


def settle_works(rules: Rules, rows: Entries, turn: int) -> None:
    clans = {row.id for row in rows["Factions"] if row.values["kind"] == Power.CLAN}
    by_world: dict[str, list[Entry]] = defaultdict(list)
    for factory in rows["Factories"]:
        world = factory.parent
        _factory(rules, factory, clan=bool(world and world.values.get("owner") in clans))
        by_world[world.id if world else ""].append(factory)
    for batch in rows["Production"]:
        batch.values.setdefault("due", turn)
        if "factory" not in batch.values:
            _find_line(batch, by_world[batch.values.get("world", "")])


def _factory(rules: Rules, factory: Entry, *, clan: bool) -> None:
    values, classes = factory.values, rules.industry.classes
    lines = values.get("lines", [])
    if unknown := [each.product for each in lines if not is_known(rules, design_of(rules, each))]:
        factory.fault("lines", f"“{unknown[0]}” is no type of battalion or ship.")
        return
    needs = [plant_for(rules, design_of(rules, line)) for line in lines]
    kind = values.setdefault("kind", needs[0] if needs else Plant.GROUND)
    size = values.setdefault(
        "size", min((c for c in classes if c >= len(lines)), default=max(classes))
    )
    if size not in classes:
        factory.fault("size", f"the class should be {listing(list(map(str, classes)), 'or')}.")
    if not factory.new:
        return
    if len(lines) > size:
        factory.fault("size", f"it has {counted(len(lines), 'line')}, and its class holds {size}.")
    for line, need in zip(lines, needs, strict=True):
        if need != kind:
            factory.fault("lines", f"the {line.product} line needs a {need.noun}, on its own row.")
        if clan and not need.is_yard and "make" not in line.model_fields_set:
            line.make = rules.opening.army(clan=True).make


def _find_line(batch: Entry, factories: Sequence[Entry]) -> None:
    for factory in factories:
        for line in factory.values.get("lines", ()):
            if line.product == batch.values.get("product"):
                batch.values["factory"] = factory.id
                batch.values.setdefault("make", line.make)
                return
    # Where another cell or row is at fault, that fault is enough.
    unclear = batch.faults or any(factory.faults for factory in factories)
    batch.fault("factory", "" if unclear else "no factory on its world has a line for it.")
