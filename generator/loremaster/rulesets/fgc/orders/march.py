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
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.mercenaries.payroll import unpaid
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import command_fare, fare, reach
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation, Passage, Stealth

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
    stealth: Stealth = Stealth.NONE
    runs_blockade: bool = False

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

    clandestine: Switch = False
    """Cross foreign space unseen, unless found. Every unit must be able to."""
    run_blockade: Switch = False
    """Try to slip through any blockade on the way, instead of stopping short of it."""

    def _stealth(self, units: Sequence[Unit]) -> Stealth:
        """Special forces need not ask (fgc.sf.team)."""
        others = [unit for unit in units if not unit.team]
        if others and not self.clandestine:
            return Stealth.NONE
        if unable := [unit for unit in others if unit.stealth == Stealth.NONE]:
            raise RefusalError(f"{force_name(unable)} cannot move clandestinely.", "clandestine")
        return min((u.stealth for u in others), key=list(Stealth).index, default=Stealth.IMPROVED)

    def _blockade_warnings(self, desk: Desk, hexes: Iterable[str]) -> list[str]:
        closed = [hex_id for hex_id in dict.fromkeys(hexes) if desk.blockaded(hex_id)]
        if not closed or self.run_blockade:
            return []
        return [f"The blockade of {listing(closed)} will stop it, unless you add “run_blockade”."]

    def _force(self, desk: Desk, names: Sequence[str], field: str) -> list[Unit]:
        named, left = together(
            lambda: desk.units(names, field),
            lambda: desk.units(self.except_, "except") if self.except_ else [],
        )
        staying = {unit.id for unit in left}
        units = [unit for unit in named if unit.id not in staying]
        if not units:
            raise RefusalError("“except” leaves no units in this order.", "except")
        require_free(desk, units, field)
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


def require_free(desk: Desk, units: Iterable[Unit], field: str) -> None:
    together(*(partial(_require_free, desk, unit, field) for unit in units))


def free_to_march(desk: Desk) -> set[str]:
    """The ids of the units that `require_free` would pass."""
    units = desk.own.units.values()
    owed = any(unit.hired for unit in units) and unpaid(desk)
    return {u.id for u in units if not (u.engaged or _tie(u, owed)) and reach(desk.rules, [u])}


def _require_free(desk: Desk, unit: Unit, field: str) -> None:
    if tie := _tie(unit, unit.hired and unpaid(desk)):
        raise RefusalError(f"{unit.name} {tie}. Leave it out, with “except” if need be.", field)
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


def _tie(unit: Unit, fee_owed: bool) -> str:
    if unit.guerrilla:
        return "has gone to ground, and cannot move until its system is retaken"
    if unit.away_until:
        return f"is on a voyage until the end of turn {unit.away_until}"
    if unit.unpacked_at:
        return "cannot move until you “pack” its yard"
    return "will only defend, since you cannot pay its fee" if unit.hired and fee_owed else ""


def require_fit(units: Sequence[Unit], field: str) -> None:
    """Refuse those that can move, and cannot be sent to fight."""
    unfit = [u for u in units if u.cargo or u.hulk or (u.team and u.team.repair_turns)]
    if unfit:
        raise RefusalError(f"{force_name(unfit)} cannot be sent to fight.", field)


def by_hex(units: Iterable[Unit]) -> dict[str, list[Unit]]:
    groups: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        groups[unit.hex].append(unit)
    return dict(sorted(groups.items()))


def own_fare(desk: Desk, units: Sequence[Unit], hexes: int) -> Decimal:
    return (command_fare if desk.own.mercenary else fare)(desk.rules, units, hexes)


def total_fare(desk: Desk, columns: Iterable[Column]) -> Decimal:
    return total(
        own_fare(desk, [desk.own.units[id_] for id_ in column.units], len(column.route) - 1)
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
