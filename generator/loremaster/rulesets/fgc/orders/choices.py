"""Helps orders to offer options that are legal and read as a player would write them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk, once_per_desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Mobility

AnyOrder = TypeVar("AnyOrder", bound=FgcOrder)


def plan_if_legal(desk: Desk, order: FgcOrder) -> Plan | None:
    try:
        return order.plan(desk)
    except RefusalError:
        return None


def legal(desk: Desk, candidates: Iterable[AnyOrder]) -> Iterator[AnyOrder]:
    return (order for order in candidates if plan_if_legal(desk, order))


def unit_spelling(desk: Desk, unit: Unit) -> str:
    """What to type for a unit: its name, unless something else answers to it."""
    return unit.name if desk.names_only(unit) else unit.id


def faction_spellings(desk: Desk, ids: Iterable[str]) -> list[str]:
    """What to type for each faction: its name, unless another has the same."""
    names = [faction.name for faction in desk.view.factions.values()]
    chosen = (desk.view.factions[id_] for id_ in ids if id_ != desk.me)
    return [each.name if names.count(each.name) == 1 else each.id for each in chosen]


@once_per_desk
def free_units(desk: Desk) -> Sequence[Unit]:
    """Those that can be ordered to move, the strongest first."""
    units = (
        u
        for u in desk.own.units.values()
        if u.in_line and u.mobility != Mobility.STATIC and not u.engaged
    )
    return sorted(units, key=lambda unit: (-desk.rules.strength(unit), unit.id))
