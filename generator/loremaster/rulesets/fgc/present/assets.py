"""The tables of a faction's report on its people, designs, warheads, wrecks and contracts."""

from collections.abc import Iterator

from loremaster.core.amounts import show
from loremaster.core.presentation import Table
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.designs import known_designs
from loremaster.rulesets.fgc.mercenaries.payroll import hired_fee
from loremaster.rulesets.fgc.mercenaries.upkeep import overhead
from loremaster.rulesets.fgc.movement.pools import hired_mp
from loremaster.rulesets.fgc.people.saved import Phenotype, Weapon
from loremaster.rulesets.fgc.phrases import place
from loremaster.rulesets.fgc.present.atlas import faction_name
from loremaster.rulesets.fgc.present.papers import Row


def asset_tables(desk: Desk) -> list[Table]:
    own, view = desk.own, desk.view
    every = [
        Table("Characters", ("Name", "Place", "With", "Status"), list(_characters(desk))),
        Table(
            "Other factions' VIPs",
            ("Faction", "Names"),
            [(faction_name(desk, id_), ", ".join(names)) for id_, names in view.vips.items()],
        ),
        Table(
            "Captives",
            ("Faction", "Names"),
            [(faction_name(desk, id_), ", ".join(names)) for id_, names in view.captives.items()],
        ),
        Table(
            "Designs",
            ("Design", "Status"),
            [(each.name, "known") for each in known_designs(desk)]
            + [
                (each.name, "plans only" if each.due is None else f"ready for turn {each.due + 1}")
                for each in own.plans
            ],
        ),
        Table(
            "Nuclear stockpiles",
            ("World", "Warheads"),
            [
                (desk.label(desk.worlds[id_].hex, id_), held)
                for id_, held in own.warheads.items()
                if id_ in desk.worlds
            ],
        ),
        Table(
            "Wrecks",
            ("Tag", "Ship", "Hex", "Hull FP", "With escorts", "Restored"),
            [
                (id_, each.name, each.hex, each.hull_fp, each.flotilla_fp, each.restored)
                for id_, each in view.wrecks.items()
            ],
        ),
        Table("Guest facilities", ("World", "Improvement", "Host", "Guest"), list(_guests(desk))),
        Table("Mercenaries", ("Party", "Terms each turn"), list(_contracts(desk))),
    ]
    return [table for table in every if table.rows]


def _characters(desk: Desk) -> Iterator[Row]:
    for who in sorted(desk.own.characters.values(), key=lambda who: who.name):
        unit = desk.own.units.get(who.aboard or "")
        weapon = str(who.weapon) if who.weapon == Weapon.FIREARM else f"{who.weapon} weapon"
        states = {
            "VIP": who.vip,
            "in command": who.commands,
            str(who.phenotype): who.phenotype != Phenotype.ORDINARY,
            weapon: who.weapon != Weapon.UNARMED,
            f"held by {faction_name(desk, who.held_by or '')}": who.held_by,
            f"out of action until turn {who.out_until + 1}": who.out_until >= desk.turn,
        }
        company = unit.name if unit else "an ally's unit" if who.aboard else ""
        status = ", ".join(state for state, holds in states.items() if holds)
        yield who.name, place(desk, who.hex, None), company, status


def _guests(desk: Desk) -> Iterator[Row]:
    shared = (w for w in desk.worlds.values() for each in w.improvements if each.guest)
    for _, world in sorted({world.id: world for world in shared}.items()):
        for each in world.improvements:
            if each.guest and desk.me in (each.guest, world.owner):
                names = (faction_name(desk, id_ or "no one") for id_ in (world.owner, each.guest))
                yield desk.label(world.hex, world.id), str(each.kind), *names


def _contracts(desk: Desk) -> Iterator[Row]:
    own = desk.own
    parties = desk.view.commands | ({own.contract.employer: own.contract} if own.contract else {})
    for id_, terms in parties.items():
        yield faction_name(desk, id_), f"{show(terms.fee)} RP and {show(terms.mp)} MP"
    if own.mercenary:
        yield "Your overhead", f"{show(overhead(desk))} RP"
    if fee := hired_fee(desk):
        sale = "" if own.mercenary else f", with {show(hired_mp(desk))} MP to sell you"
        yield "Hired units", f"{show(fee)} RP{sale}"
