"""The tables of a faction's units and worlds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO
from loremaster.core.menu import Offer, Piece, Roster
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.phrases import hex_statuses, industry, place, unit_status

Offers = Mapping[str, Sequence[Offer]]


def unit_roster(desk: Desk, spellings: Mapping[str, str], offers: Offers) -> Roster:
    units = sorted(desk.own.units.values(), key=lambda u: (u.hex, u.world or "", u.name, u.id))
    pieces = [
        Piece(
            spellings[unit.id],
            unit.world if unit.world and unit.world in desk.worlds else unit.hex,
            (
                unit.name,
                unit.type or unit.arm.value,
                unit.fp,
                desk.rules.strength(unit),
                unit.skill.value,
                unit.mobility.value,
                unit.formation,
                place(desk, unit.hex, unit.world),
                unit_status(desk, unit),
            ),
            offers[unit.id],
        )
        for unit in units
    ]
    columns = ("Unit", "Type", "FP", "In combat", "Skill", "Movement", "Formation", "Where")
    return Roster((*columns, "Status"), pieces)


def world_roster(desk: Desk, offers: Offers) -> Roster:
    garrisons: dict[str | None, Decimal] = defaultdict(Decimal)
    for unit in desk.own.units.values():
        garrisons[unit.world] += desk.rules.strength(unit) if unit.in_line else ZERO
    work = defaultdict(list)
    for build in desk.own.builds.values():
        work[build.world].append(build.label)
    for project in desk.view.projects.values():
        work[project.world].append(project.label)
    pieces = []
    for world in sorted((desk.worlds[id_] for id_ in offers), key=lambda w: (w.name, w.id)):
        notes = {
            "as a guest": world.owner != desk.me,
            "hidden": world.hidden,
            "in revolt": world.rebels,
        }
        statuses = hex_statuses(desk.view.hexes[world.hex], desk.turn)
        row = (
            world.name,
            world.hex,
            world.status.value,
            industry(world.improvements) if world.improvements else "",
            garrisons[world.id],
            ", ".join(work[world.id]),
            ", ".join([*statuses, *(note for note, holds in notes.items() if holds)]),
        )
        pieces.append(Piece(desk.twins.get(world.id, world.name), world.id, row, offers[world.id]))
    columns = ("World", "Hex", "Class", "Improvements", "Garrison FP", "Work in hand", "Notes")
    return Roster(columns, pieces)
