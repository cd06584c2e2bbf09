"""The figures and tables of a faction's own report."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from loremaster.core.amounts import show, total
from loremaster.core.presentation import Table
from loremaster.core.standing import typed_choices
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.phrases import place, unit_status
from loremaster.rulesets.fgc.present.atlas import age, faction_name
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP, RP, Passage

Places = dict[str, list[Unit]]
"""A faction's units, under the name of each place where it has some."""
Row = tuple[str | Decimal, ...]


def forces_by_place(desk: Desk) -> Places:
    """Hex by hex, so that a world and the space around it lie together."""
    places: Places = defaultdict(list)
    units = desk.own.units.values()
    for unit in sorted(units, key=lambda u: (u.hex, u.world or "", u.formation, u.name, u.id)):
        places[place(desk, unit.hex, unit.world)].append(unit)
    return places


def figures(desk: Desk, purse: Purse) -> dict[str, str]:
    own = desk.own
    found = {
        "Bank": f"{show(own.rp)} RP",
        "Next income": f"{show(purse.has(RP) - own.rp)} RP",
        "Movement": f"{show(purse.has(MP))} MP",
        "Forces": f"{show(total(map(desk.rules.strength, own.units.values())))} FP",
        "Worlds": str(len(desk.holdings)),
    }
    return found | {"Owed": f"{show(own.debt)} RP"} if own.debt else found


def tables(desk: Desk, places: Places) -> list[Table]:
    carried = sorted(desk.own.carried.items())
    every = [
        Table(
            "Forces",
            (
                "Place",
                "Unit",
                "Formation",
                "Type",
                "Skill",
                "Movement",
                "FP",
                "In combat",
                "Status",
            ),
            [_force(desk, where, unit) for where, units in places.items() for unit in units],
            note="Building and moving are priced on FP. “In combat” is FP with skill.",
        ),
        Table(
            "Builds and projects",
            ("Tag", "Work", "Place", "Progress"),
            list(_work(desk)),
            note="Builds go on by themselves. To stop one, order “abandon” with its tag.",
        ),
        Table(
            "Orders that carry over",
            ("Tag", "Order"),
            [(tag, each.summary) for tag, each in carried],
            note="To stop one, order “cancel” with its tag.",
        ),
        Table(
            "Standing orders",
            ("For", "Order", "Setting"),
            list(_standing_orders(desk)),
            note="The narrowest applies: an attack's own, a unit's, a hex's, then the faction's.",
        ),
        Table(
            "Diplomacy",
            ("Faction", "Alliance", "You let them", "They let you"),
            list(_diplomacy(desk)),
        ),
        Table(
            "Prisoners",
            ("Faction", "Worth in RP"),
            [(faction_name(desk, id_), worth) for id_, worth in sorted(desk.own.prisoners.items())],
        ),
        Table(
            "Sightings",
            ("Place", "Faction", "FP", "When", "How", "Units"),
            [
                (
                    place(desk, seen.hex, seen.world),
                    faction_name(desk, seen.faction),
                    seen.fp,
                    age(desk, seen),
                    seen.how,
                    ", ".join(seen.units),
                )
                for seen in desk.own.sightings
            ],
            note="As they were when seen. They may have moved since.",
        ),
    ]
    return [table for table in every if table.rows]


def _force(desk: Desk, where: str, unit: Unit) -> Row:
    return (
        where,
        unit.name,
        unit.formation,
        unit.type or str(unit.arm),
        str(unit.skill),
        str(unit.mobility),
        unit.fp,
        desk.rules.strength(unit),
        unit_status(desk, unit) or "ready",
    )


def _work(desk: Desk) -> Iterator[Row]:
    def site(world: str) -> str:
        return desk.label(desk.worlds[world].hex, world) if world in desk.worlds else world

    for tag, build in sorted(desk.own.builds.items()):
        what = f"{build.name}: {build.label}" if build.name else build.label
        yield tag, what, site(build.world), f"{show(build.paid)} of {show(build.price)} RP paid"
    for project in sorted(desk.view.projects.values(), key=lambda p: (p.due, p.world, p.label)):
        held_up = project.due < desk.turn
        progress = "waiting for peace" if held_up else f"ready for turn {project.due + 1}"
        yield "", project.label, site(project.world), progress
    for station in desk.own.station_sites:
        work = f"space station {station.name}"
        yield "", work, f"hex {station.hex}", f"ready for turn {station.due + 1}"
    for team in desk.own.recruits:
        work = f"{team.name}: {team.skill} special forces"
        yield "", work, site(team.world), f"ready for turn {team.due + 1}"


def _standing_orders(desk: Desk) -> Iterator[Row]:
    chosen = typed_choices(desk.own.standing)
    for name, value in typed_choices(desk.standing).items():
        if name in chosen:
            yield "All forces", name, value
    defaults = [f"{k}: {v}" for k, v in typed_choices(desk.standing).items() if k not in chosen]
    if defaults:
        yield "All forces", "by default", "; ".join(defaults)
    narrower = [(f"Hex {id_}", each) for id_, each in sorted(desk.own.hex_standing.items())]
    units = sorted(desk.own.units.values(), key=lambda unit: (unit.name, unit.id))
    narrower += [(unit.name, unit.standing) for unit in units]
    for scope, standing in narrower:
        yield from ((scope, name, value) for name, value in typed_choices(standing).items())


def _diplomacy(desk: Desk) -> Iterator[Row]:
    own, view = desk.own, desk.view
    alliance = {
        **dict.fromkeys(own.friends, "you have offered"),
        **dict.fromkeys(view.suitors, "they have offered"),
        **dict.fromkeys(view.allies, "allied"),
    }
    leave = {Passage.NONE: "nothing", Passage.MOVE: "move", Passage.ATTACK: "move and attack"}
    for id_ in sorted({*alliance, *own.passage, *view.passage}):
        usual = Passage.MOVE if id_ in view.allies else Passage.NONE
        given = own.passage.get(id_, Passage.ATTACK if id_ in view.commands else usual)
        received = view.passage.get(id_, Passage.NONE)
        yield faction_name(desk, id_), alliance.get(id_, "none"), leave[given], leave[received]
