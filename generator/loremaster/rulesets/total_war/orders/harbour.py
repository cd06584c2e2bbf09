"""Sharing a system's ships among the orders that leave it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.core.orders import Order
from loremaster.core.plans import Carried
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.journey import Journey


def sharing_ships(
    desk: Desk, orders: Sequence[Order], plan_of: Callable[[Desk, Order], Plan]
) -> Callable[[Order], Plan]:
    """A planner for these orders, which gives none of them a ship that another uses.

    Ships that any order names are set aside first, and so are fleets that are under way. The
    largest force then chooses first, so the order of the lines is no matter.
    """
    results: dict[int, Plan | RefusalError] = {}
    taken = set(desk.pledged)
    cancelled: set[str] = set()

    def attempt(at: Desk, order: Order, *, reserve: bool = True) -> None:
        try:
            plan = results[id(order)] = plan_of(at, order)
        except RefusalError as refusal:
            results[id(order)] = refusal
        else:
            taken.update(plan.claims if reserve else ())
            cancelled.update(plan.cancels or ())

    journeys = [(order, _named(desk, order)) for order in orders if isinstance(order, Journey)]
    for order in orders:
        if not isinstance(order, Journey):
            attempt(desk, order)
    mentions = Counter(unit.id for _, units in journeys for unit in units)
    taken.update(mentions)
    taken.update(_under_way(desk, cancelled, taken))
    shared = desk.sparing(taken)
    rivals = []
    for order, units in sorted(journeys, key=lambda journey: _precedence(journey[1])):
        if any(mentions[unit.id] > 1 for unit in units):
            rivals.append(order)
        else:
            attempt(shared, order)
    # Orders for the same unit must clash, and not have one of them starve the other of ships.
    for order in rivals:
        attempt(shared, order, reserve=False)

    def planner(order: Order) -> Plan:
        if isinstance(result := results[id(order)], RefusalError):
            raise result
        return result

    return planner


def _named(desk: Desk, order: Journey) -> list[Unit]:
    # Planning it gives the same refusal, with any others.
    with suppress(RefusalError):
        return order.named(desk)
    return []


def _precedence(units: Sequence[Unit]) -> tuple[int, list[str]]:
    return -sum(len(u.battalions) for u in units if not u.hull), [unit.id for unit in units]


def require_unpledged(desk: Desk, claims: Mapping[str, str]) -> None:
    if bound := [name for id_, name in claims.items() if id_ in desk.pledged]:
        raise RefusalError(f"{listing(bound)} must stay to fight last turn's batchall.")


def units_in(desk: Desk, carried: Carried) -> set[str]:
    lists = (value if isinstance(value, list) else [value] for value in carried.order.values())
    return {str(each) for value in lists for each in value} & desk.own.units.keys()


def _under_way(desk: Desk, cancelled: set[str], taken: set[str]) -> set[str]:
    """The units of orders from earlier turns, unless a new order takes part of the force."""
    busy: set[str] = set()
    for tag, carried in desk.own.carried.items():
        units = units_in(desk, carried)
        if tag not in cancelled and not units & taken:
            busy |= units
    return busy
