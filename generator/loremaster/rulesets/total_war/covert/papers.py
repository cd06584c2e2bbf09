"""This chapter's part of a faction's report and orders template."""

from loremaster.core.names import listing
from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.covert.spying import title_of
from loremaster.rulesets.total_war.desk import Desk


def tables(desk: Desk) -> list[Table]:
    agency, contacts, names = desk.own.agency, desk.view.contacts, desk.view.factions
    missions: list[tuple[str, int, str]] = [
        (
            f"With the rebels on {desk.worlds[op.world].name}"
            if op.mission == Mission.INCITE and op.world
            else title_of(op, desk.worlds, names),
            op.cells,
            str(op.due),
        )
        for op in agency.operations.values()
    ]
    missions += [("Free", agency.idle, "")] * (agency.idle > 0)
    turncoats = [
        (
            asset.name,
            tag,
            names[asset.faction].name,
            desk.worlds[asset.world].name if asset.world else "Out of contact",
            asset.what,
            "Its general" if asset.general else "A governor",
        )
        for tag, asset in contacts.turncoats.items()
    ]
    notes = [(id_, "Its governor serves you.") for id_ in contacts.governors]
    notes += [(id_, "Its governor is in revolt.") for id_ in contacts.revolts]
    notes += [(id_, f"Rebels await your landing: {what}.") for id_, what in contacts.rebels.items()]
    notes += [(id_, "A propaganda attack can be traced.") for id_ in contacts.smeared]
    notes += [
        (id_, f"A hidden world, in hex {desk.worlds[id_].hex}.")
        for id_ in desk.own.charted
        if id_ in desk.worlds and desk.worlds[id_].hidden
    ]
    found = [
        Table("Intelligence cells", ("Mission", "Cells", "Until the end of turn"), missions),
        Table(
            "Turncoats",
            ("Unit", "Tag", "Serving", "At", "Made up of", "Held through"),
            sorted(turncoats),
        ),
        Table(
            "Plots and secrets",
            ("World", "What you know"),
            sorted((desk.worlds[id_].name, note) for id_, note in notes),
        ),
    ]
    return [table for table in found if table.rows]


def reminders(desk: Desk) -> list[str]:
    agency, contacts = desk.own.agency, desk.view.contacts
    lines = [f"Intelligence cells: {max(0, agency.idle)} free of {agency.cells}."]
    if contacts.turncoats:
        names = sorted(asset.name for asset in contacts.turncoats.values())
        lines.append(f"Turncoats that you can command: {listing(names)}.")
    if contacts.smeared:
        worlds = [desk.worlds[id_].name for id_ in contacts.smeared]
        lines.append(f"You can trace propaganda on {listing(worlds)}.")
    return lines
