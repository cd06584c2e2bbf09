"""The figures and tables of a faction's own report."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from loremaster.core.amounts import show, total
from loremaster.core.names import counted
from loremaster.core.presentation import Table
from loremaster.core.standing import typed_choices
from loremaster.rulesets.total_war.clans.income import pays_by_honor
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.income import world_income
from loremaster.rulesets.total_war.phrases import (
    age,
    industry,
    place,
    side_name,
    status,
    troubles,
)
from loremaster.rulesets.total_war.present.purse import Purse
from loremaster.rulesets.total_war.worlds import World

Row = tuple[str | int | Decimal, ...]


def in_order(desk: Desk, units: Iterable[Unit]) -> list[Unit]:
    """World by world, with each formation together."""
    return sorted(units, key=lambda u: (place(desk, u.world), u.formation, u.name, u.id))


def figures(desk: Desk, purse: Purse) -> dict[str, str]:
    own = desk.own
    production = desk.rules.is_production_turn(desk.turn)
    found = {
        "Cash": show(own.credits),
        "Next income": show(purse.income),
        "Upkeep": show(purse.upkeep),
        "To spend": show(purse.to_spend),
        "Attack value": show(int(total(map(desk.gauge.av, own.units.values())))),
        "Worlds": str(len(desk.holdings)),
        "Production": "now" if production else f"turn {desk.rules.next_production_turn(desk.turn)}",
    }
    if own.honor is not None:
        found |= {"Honor": show(own.honor), "Salvage": show(own.salvage)}
    return found | {"Cannot pay": counted(len(purse.unpaid), "unit")} if purse.unpaid else found


def tables(desk: Desk) -> list[Table]:
    units = in_order(desk, desk.own.units.values())
    allied = in_order(desk, (u for each in desk.view.allied_units.values() for u in each.values()))
    return [
        Table(
            "Forces",
            (
                "Where",
                "Unit",
                "Turn",
                "Battalions",
                "HP",
                "AV",
                "Soak",
                "Experience",
                "Loyalty",
                "Notes",
            ),
            [_regiment(desk, unit) for unit in units if not unit.hull],
            note="AV is attack value. “Turn” is when it was built, with B for bondsmen. "
            "HP, damage and soak come from house values.",
        ),
        Table(
            "Ships",
            ("Where", "Ship", "Turn", "Fleet", "Type", "HP", "AV", "Room for", "Notes"),
            [_ship(desk, unit) for unit in units if unit.hull],
            note="Ships' figures are house values. A ship's own marines and fighters are noted "
            "only when they are not as it was built.",
        ),
        Table(
            "Orders that carry over",
            ("Tag", "Order"),
            [(tag, each.summary) for tag, each in sorted(desk.own.carried.items())],
            note="To stop one, order “cancel” with its tag.",
        ),
        Table(
            "Sightings",
            ("Where", "Side", "AV", "When", "What", "Units"),
            [
                (
                    f"{place(desk, seen.world)}, {seen.at}",
                    side_name(desk.view, seen.faction),
                    seen.strength,
                    age(desk, seen),
                    seen.what,
                    ", ".join(seen.units),
                )
                for seen in desk.own.sightings
            ],
            note="As they were when seen. They may have moved since.",
        ),
        Table(
            "Allies' forces",
            ("Where", "Ally", "Unit", "What", "AV"),
            [
                (
                    _where(desk, u),
                    side_name(desk.view, u.faction),
                    u.name,
                    makeup([u]),
                    desk.gauge.av(u),
                )
                for u in allied
            ],
            note="AV comes from house values, and leaves out what their technology adds.",
        ),
        Table(
            "Standing orders",
            ("For", "Order", "Setting"),
            list(_standing_orders(desk, units)),
            note="The narrowest applies: a unit's, a world's, then the faction's. "
            "Your orders template lists the defaults.",
        ),
    ]


def worlds(desk: Desk) -> Table:
    return Table(
        "Worlds",
        ("World", "Hex", "Population", "Income", "Loyalty", "PD", "Factories", "Borders", "Notes"),
        [_world(desk, w) for w in sorted(desk.holdings, key=lambda w: (w.name, w.id))],
        note="“Borders” are the worlds one jump away that are not yours. Income is a house value.",
    )


def _where(desk: Desk, unit: Unit) -> str:
    return f"{place(desk, unit.world)}, {unit.at}"


def _out_of(now: int, full: int) -> str | int:
    return now if now == full else f"{now}/{full}"


def _regiment(desk: Desk, unit: Unit) -> Row:
    gauge = desk.gauge
    least, most = (pick(each.stars for each in unit.battalions) for pick in (min, max))
    stars = f" {least}–{most}★" if least < most else f" {most}★" if most else ""
    notes = ["general"] * gauge.has_general(unit, desk.turn) + status(desk, unit)
    return (
        _where(desk, unit),
        f"{unit.name} [{unit.formation}]" if unit.formation else unit.name,
        unit.tag,
        makeup([unit]),
        _out_of(gauge.hp(unit), sum(gauge.full_hps(unit))),
        gauge.av(unit),
        gauge.soak(unit),
        f"{gauge.experience(unit)}{stars}",
        str(unit.loyalty),
        ", ".join(notes),
    )


def _ship(desk: Desk, unit: Unit) -> Row:
    gauge, kind = desk.gauge, desk.gauge.ship(unit)
    room = {
        "battalion": kind.battalions,
        "trinary bay": kind.trinaries,
        "squadron": kind.squadrons,
        "dropship": gauge.collars(unit),
    }
    assert unit.hull
    whole = gauge.complement(unit.hull.type, desk.own)
    aboard = unit.model_copy(update={"hull": None})
    crew = [f"own troops: {makeup([aboard]) or 'none'}"] if unit.battalions != whole else []
    return (
        _where(desk, unit),
        unit.name,
        unit.tag,
        unit.formation,
        f"{makeup([unit]).removeprefix('1 ')} {kind.kind}",
        _out_of(gauge.hull_hp(unit), kind.hp),
        gauge.av(unit),
        ", ".join(counted(count, what) for what, count in room.items() if count),
        ", ".join(status(desk, unit) + crew),
    )


def _world(desk: Desk, world: World) -> Row:
    leader = desk.own.leader
    near = (desk.worlds[id_] for id_ in desk.starways.neighbours(world.id))
    notes = ["capital"] * (world.id == desk.own.capital) + troubles(desk.view, world)
    return (
        desk.spelling(world),
        world.hex,
        world.population,
        "by honor"
        if pays_by_honor(desk.own, world)
        else world_income(desk.rules, world, desk.turn),
        str(world.loyalty),
        world.pd,
        industry(world),
        ", ".join(sorted(desk.spelling(each) for each in near if each.owner != desk.me)),
        ", ".join([*notes, leader.name] if leader and leader.world == world.id else notes),
    )


def _standing_orders(desk: Desk, units: Iterable[Unit]) -> Iterator[Row]:
    scopes = [("All forces", desk.own.standing)]
    scopes += [(place(desk, id_), each) for id_, each in sorted(desk.own.world_standing.items())]
    for scope, standing in (*scopes, *((unit.name, unit.standing) for unit in units)):
        yield from ((scope, name, value) for name, value in typed_choices(standing).items())
