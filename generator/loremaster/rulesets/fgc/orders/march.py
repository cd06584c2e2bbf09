"""What moves and attacks share: a force, and a route for each part of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import total
from loremaster.core.fields import Switch, Texts
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk, RefusalError, together
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import fare, reach
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation, Passage

MOST_NAMED = 3
Stops = Annotated[Texts, Field(max_length=20)]


@dataclass(frozen=True)
class Column:
    """The units of one order that start in one hex."""

    units: tuple[str, ...]
    route: Route
    """This turn's part of the way."""
    arrives: bool = True
    stops_left: tuple[str, ...] = ()
    """The hexes of its `via` that it will not have passed by then."""


@dataclass(kw_only=True, eq=False)
class MarchPlan(Plan):
    expense: Expense = Expense.MOVEMENT
    columns: list[Column]
    hex: str
    world: str | None
    operation: Operation | None = None
    """None for a plain move."""
    pirate: bool = False
    avoid_hostile: bool = False
    foes: tuple[str, ...] = ()
    """Those it attacks. Passage that they grant is no help against themselves."""

    @property
    def passage_needed(self) -> Passage:
        return Passage.ATTACK if self.operation else Passage.MOVE

    @property
    def unit_ids(self) -> list[str]:
        return sorted(id_ for column in self.columns for id_ in column.units)


class MarchOrder(PaidOrder):
    except_: Texts = ()
    """Units to leave behind, when you name a formation or `all at` a place."""
    via: Stops = ()
    """Worlds or hexes to pass through, in order. The route is otherwise found for you."""
    fast: Switch = False
    """Let units with lithium-fusion batteries go further, paying MP for the extra hexes."""
    avoid_hostile: Switch = False
    """Do not go at all if the route crosses a hostile hex, as when passage is withdrawn."""

    def _force(self, desk: Desk, names: Sequence[str], field: str) -> list[Unit]:
        named, left = together(
            lambda: desk.units(names, field),
            lambda: desk.units(self.except_, "except") if self.except_ else [],
        )
        staying = {unit.id for unit in left}
        units = [unit for unit in named if unit.id not in staying]
        if not units:
            raise RefusalError("“except” leaves no units in this order.", "except")
        together(*(partial(_require_free, desk, unit, field) for unit in units))
        return units

    def _waypoints(self, desk: Desk) -> list[str]:
        return [
            hex_id for hex_id, _ in together(*(partial(desk.place, t, "via") for t in self.via))
        ]

    def _force_warnings(self, names: Sequence[str], units: Sequence[Unit]) -> list[str]:
        # An order from an earlier turn is numbered below zero, and names each unit by its id.
        missing = len(names) - len(units) if self.source.number < 0 else 0
        if not missing:
            return []
        return [
            f"It goes on without {missing} of its units, now gone, fighting or under new orders."
        ]

    def _route_warnings(
        self, desk: Desk, territory: Territory, exposed: Iterable[str], field: str
    ) -> list[str]:
        hostile = territory.hostile(dict.fromkeys(exposed))
        if not hostile:
            return []
        where = hostile_hexes(desk, territory, hostile)
        if self.avoid_hostile:
            raise RefusalError(
                f"The route enters {where}. Find another with “via”, or drop “avoid_hostile”.",
                field,
            )
        return [f"The route enters {where}, where the force will be seen and may be attacked."]


def _require_free(desk: Desk, unit: Unit, field: str) -> None:
    if not reach(desk.rules, [unit]):
        raise RefusalError(
            f"{unit.name} is {unit.mobility} and cannot move or attack. "
            "Leave it out, with “except” if need be.",
            field,
        )
    if unit.engaged:
        # The world may be hidden from the faction that is fighting for it.
        world = desk.worlds.get(unit.engaged)
        raise RefusalError(
            f"{unit.name} is still fighting for {world.name if world else 'a world'}, and needs no "
            "order to fight on. Leave it out, with “except” if need be, or use “withdraw”.",
            field,
        )


def by_hex(units: Iterable[Unit]) -> dict[str, list[Unit]]:
    groups: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        groups[unit.hex].append(unit)
    return dict(sorted(groups.items()))


def total_fare(desk: Desk, columns: Iterable[Column]) -> Decimal:
    return total(
        fare(desk.rules, (desk.own.units[id_] for id_ in column.units), len(column.route) - 1)
        for column in columns
    )


def force_name(units: Sequence[Unit]) -> str:
    """`A, B and C`, or the largest few and how many others."""
    names = [unit.name for unit in sorted(units, key=lambda unit: (-unit.fp, unit.id))]
    if len(names) > MOST_NAMED + 1:
        return listing([*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} other units"])
    return listing(names)


def hostile_hexes(desk: Desk, territory: Territory, hexes: Sequence[str]) -> str:
    """`hostile hexes 1013 (Blue Realm) and 1014 (Blue Realm)`."""

    def described(hex_id: str) -> str:
        hosts = [desk.view.factions[host].name for host in territory.reception(hex_id).hosts]
        return f"{hex_id} ({', '.join(hosts)})"

    return (
        f"hostile {'hexes' if len(hexes) > 1 else 'hex'} {listing([described(h) for h in hexes])}"
    )
