"""The tables of a faction's report on training, new worlds and research."""

from loremaster.core.presentation import Table
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.experience import recent_operations
from loremaster.rulesets.fgc.orders.discovery import research_bonus
from loremaster.rulesets.fgc.orders.train import next_skill, trainable, training_price


def development_tables(desk: Desk) -> list[Table]:
    rules, research = desk.rules, desk.rules.development.research
    ready = {unit.id for unit in trainable(desk)}
    units = sorted(desk.own.units.values(), key=lambda unit: (unit.name, unit.id))
    settling = [world for world in desk.holdings if world.upgrade_from > desk.turn]
    every = [
        Table(
            "Training",
            ("Unit", "Fought in turns", "Can train to", "RP"),
            [
                (
                    unit.name,
                    ", ".join(map(str, fought)),
                    str(next_skill(unit)) if unit.id in ready else "not yet",
                    training_price(rules, unit),
                )
                for unit in units
                if next_skill(unit) != unit.skill
                and ((fought := recent_operations(rules, unit, desk.turn)) or unit.id in ready)
            ],
            note="You can train one unit a turn.",
        ),
        Table(
            "New worlds",
            ("World", "Can be upgraded from"),
            [
                (desk.label(world.hex, world.id), f"turn {world.upgrade_from}")
                for world in sorted(settling, key=lambda world: (world.upgrade_from, world.id))
            ],
        ),
        Table(
            "Breakthroughs",
            ("When", "What"),
            [(f"turn {each.turn}", each.text) for each in desk.own.breakthroughs],
            note=(
                f"Your research needs {research.target - research_bonus(desk)} on 2d6. "
                f"The next free roll is in turn {research.next_free(desk.turn)}."
            ),
        ),
    ]
    return [table for table in every if table.rows]
