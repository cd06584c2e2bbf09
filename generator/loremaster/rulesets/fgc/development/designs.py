"""The designs that a faction knows (fgc.econ.tech-transfer, r.factions)."""

from collections.abc import Iterable

from loremaster.core.amounts import cents
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.projects import Blueprint
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.words import Mobility


def design_named(designs: Iterable[Blueprint], name: str) -> Blueprint | None:
    return next((each for each in designs if fold(each.name) == fold(name)), None)


def yardship_design(rules: Rules, name: str) -> Blueprint:
    extra = rules.works.yardships[name].extra
    return Blueprint(name=name, price=cents(extra * rules.economy.price_per_fp[Mobility.WARSHIP]))


def known_designs(desk: Desk) -> list[Blueprint]:
    """Those that it lists, and the yardships that come with its technology."""
    listed, yardships = desk.own.designs, desk.rules.works.yardships
    return listed + [
        yardship_design(desk.rules, name)
        for name, each in sorted(yardships.items())
        if desk.own.tech in each.open_to and not design_named(listed, name)
    ]
