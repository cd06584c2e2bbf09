"""The designs that a faction knows (fgc.econ.tech-transfer, r.factions)."""

from collections.abc import Iterable

from loremaster.core.amounts import cents
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.pools import class_among
from loremaster.rulesets.fgc.projects import Blueprint
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.words import Mobility


def design_named(designs: Iterable[Blueprint], name: str) -> Blueprint | None:
    return next((each for each in designs if fold(each.name) == fold(name)), None)


def yardship_design(rules: Rules, name: str) -> Blueprint:
    extra = rules.works.yardships[name].extra
    return Blueprint(name=name, price=cents(extra * rules.economy.price_per_fp[Mobility.WARSHIP]))


def blueprint_of(rules: Rules, name: str) -> Blueprint:
    """For something that no faction lists. Only a yardship has a price that the rules know."""
    yardship = class_among(name, rules.works.yardships)
    return yardship_design(rules, yardship) if yardship else Blueprint(name=name)


def guarded_class(rules: Rules, text: str) -> str | None:
    """The WarShip class that this names, if only those who know its design can build it."""
    special = rules.movement.cyclical_pool.special_warships
    return class_among(text, (*rules.works.yardships, *special))


def known_designs(desk: Desk) -> list[Blueprint]:
    """Those that it lists, and the yardships that come with its technology."""
    listed, yardships = desk.own.designs, desk.rules.works.yardships
    return listed + [
        yardship_design(desk.rules, name)
        for name, each in sorted(yardships.items())
        if desk.own.tech in each.open_to and not design_named(listed, name)
    ]
