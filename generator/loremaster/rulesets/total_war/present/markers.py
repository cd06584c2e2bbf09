"""The forces that a faction's map shows."""

from collections import defaultdict
from decimal import Decimal

from loremaster.core.amounts import show, total
from loremaster.core.presentation import Marker
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.phrases import age, side_name

_NAMED = 6
"""Units in a marker's note."""


def markers_of(desk: Desk) -> list[Marker]:
    """One for each side in each system, labelled with its attack value."""
    groups: dict[tuple[str, str], list[tuple[Decimal, str]]] = defaultdict(list)
    friends: list[Unit] = [unit for units in desk.forces.values() for unit in units]
    friends += [unit for units in desk.view.allied_units.values() for unit in units.values()]
    for unit in friends:
        av = desk.gauge.av(unit)
        groups[unit.world, unit.faction].append((av, f"{unit.name} ({show(av)})"))
    for seen in desk.own.sightings:
        if seen.faction not in desk.friends:
            note = f"{seen.what or 'forces'} at the {seen.at}, {age(desk, seen)}"
            groups[seen.world, seen.faction].append((seen.strength, note))
    found = []
    for (id_, side), parts in sorted(groups.items()):
        if world := desk.worlds.get(id_):
            notes = [note for _, note in sorted(parts, reverse=True)]
            notes[_NAMED:] = [f"{len(notes) - _NAMED} more"] if notes[_NAMED:] else []
            label = str(int(total(av for av, _ in parts)))
            note = f"{side_name(desk.view, side)}: {'; '.join(notes)}"
            found.append(Marker(id_, world.x, world.y, side, label, note))
    return found
