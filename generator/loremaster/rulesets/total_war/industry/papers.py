"""This chapter's part of reports, order templates and faction pages."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from loremaster.core.amounts import show
from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import batch_size, design_of, unit_price
from loremaster.rulesets.total_war.industry.gates import product_bar
from loremaster.rulesets.total_war.industry.lines import factory_worlds, spare_lines
from loremaster.rulesets.total_war.industry.order_research import (
    PROJECTS,
    project_price,
    research_bar,
)
from loremaster.rulesets.total_war.industry.saved import Findings
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.words import Track
from loremaster.rulesets.total_war.worlds import World


def factory_table(rules: Rules, worlds: Iterable[World], turn: int) -> Table:
    def when(ready: int) -> str:
        return f" (from turn {ready})" if ready > turn else ""

    rows = [
        (
            world.name,
            id_,
            factory.kind.noun + when(factory.ready),
            str(factory.size)
            + (f", more from turn {factory.upgrade_ready}" if factory.upgrade_ready else ""),
            max(1, rules.industry.factory_hp - factory.wounds),
            ", ".join(f"{design_of(rules, line)}{when(line.ready)}" for line in factory.lines),
        )
        for world in sorted(worlds, key=lambda each: (each.name, each.id))
        for id_, factory in sorted(world.factories.items())
    ]
    return Table("Factories", ("World", "Id", "Kind", "Class", "HP", "Lines"), rows)


def public_tables(rules: Rules, view: View, faction: str) -> list[Table]:
    worlds = view.worlds()
    table = factory_table(rules, factory_worlds(worlds, faction), view.turn)
    return [table] if table.rows else []


def own_tables(desk: Desk) -> list[Table]:
    tables = [
        factory_table(desk.rules, factory_worlds(desk.worlds.values(), desk.me), desk.turn),
        Table("What you can build", ("Type", "World", "At once", "Credits each"), _capacity(desk)),
        Table("Work in hand", ("What", "World", "State"), list(_work(desk))),
        Table("Technology", ("Field", "You have", "Next project"), list(_technology(desk))),
    ]
    return [table for table in tables if table.rows]


def _capacity(desk: Desk) -> list[tuple[str, str, int, Decimal]]:
    rules, spare = desk.rules, spare_lines(desk)
    return sorted(
        (
            str(ref.design),
            desk.worlds[ref.world].name,
            count * batch_size(rules, ref.design),
            unit_price(rules, desk.own, ref.design),
        )
        for ref, count in spare.items()
        if not ref.stored and not product_bar(rules, desk.own, ref.design)
    )


def _work(desk: Desk) -> Iterator[tuple[str, str, str]]:
    rules, works = desk.rules, desk.view.works

    def name(world: str) -> str:
        return desk.worlds[world].name if world in desk.worlds else ""

    for batch in works.batches:
        what = f"{batch.count} {design_of(rules, batch)}"
        yield what, name(batch.world), f"ready for turn {batch.due + 1}"
    for crate in works.stored:
        yield f"Line for {design_of(rules, crate)}", name(crate.world), "stored at the port"
    if lab := works.labs.get(desk.me):
        state = f"researching {lab.project} for turn {lab.due}" if lab.project else "idle"
        yield "Lab", name(lab.world), f"ready for turn {lab.ready}" if lab.ready else state
    units = {
        i: u for each in (desk.own.units, *desk.view.allied_units.values()) for i, u in each.items()
    }
    for host, academy in sorted(works.academies.items()):
        if host == desk.me and not academy.courses:
            yield "Academy", name(academy.world), "idle"
        for id_, course in sorted(academy.courses.items()):
            if id_ in units and desk.me in (host, units[id_].faction):
                state = (
                    f"{course.turns} of {rules.industry.academy.turns} turns of {course.subject}"
                )
                yield f"Training {units[id_].name}", name(academy.world), state


def _technology(desk: Desk) -> Iterator[tuple[str, str, str]]:
    own, dormant = desk.own, desk.view.works.dormant.get(desk.me, Findings())
    for project in PROJECTS:
        price = (
            "" if research_bar(desk, project) else f"{show(project_price(desk, project))} credits"
        )
        if isinstance(project, Track):
            waiting = f", and {dormant.tech[project]} with a lab" if project in dormant.tech else ""
            yield project.value, f"level {own.level(project)}{waiting}", price
        elif project in own.advances:
            yield project.value, "yes", ""
        elif price or project in dormant.advances:
            yield (
                project.value,
                "once you have a lab" if project in dormant.advances else "no",
                price,
            )


def industry_reminders(desk: Desk) -> list[str]:
    if not desk.rules.is_production_turn(desk.turn):
        return [f"The next production turn is {desk.rules.next_production_turn(desk.turn)}."]
    lines = [
        f"{world} can build {count} {what}, at {show(price)} credits each."
        for what, world, count, price in _capacity(desk)
    ]
    lab = desk.view.works.labs.get(desk.me)
    idle = bool(lab and max(lab.ready, lab.due) <= desk.turn)
    return ["This is a production turn.", *lines, *["Your lab is idle."] * idle]
