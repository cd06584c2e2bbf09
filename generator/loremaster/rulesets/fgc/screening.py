"""A faction's plans for the turn: its orders, those carried over, and its running builds."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from loremaster.core.names import listing
from loremaster.core.orders import Order
from loremaster.core.screening import Screened
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.construction import running_builds
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.standing import stale_choices


def screen(desk: Desk, orders: Sequence[Order]) -> Screened[Plan]:
    screened = Screened(orders, partial(_plan, desk))
    screened.resume(desk.own.carried, ORDERS, lambda taken: partial(_plan, desk.for_carried(taken)))
    _lapse_standing_orders(desk, screened)
    for plan in running_builds(desk, screened.plans):
        screened.add_unwritten(plan)
    screened.close()
    return screened


def _plan(desk: Desk, order: Order) -> Plan:
    assert isinstance(order, FgcOrder)
    return order.plan(desk)


def _lapse_standing_orders(desk: Desk, screened: Screened[Plan]) -> None:
    own = desk.own
    scopes = [
        ("all forces", own.standing),
        *((f"hex {hex_id}", each) for hex_id, each in sorted(own.hex_standing.items())),
        *((unit.name, unit.standing) for _, unit in sorted(own.units.items())),
    ]
    holders: dict[tuple[str, str], list[str]] = defaultdict(list)
    for scope, standing in scopes:
        for choice in stale_choices(desk, standing).items():
            holders[choice].append(scope)
    for (name, text), whose in holders.items():
        summary = f"Standing order {name}: {text}, for {listing(whose)}"
        screened.lapse(summary, [f"“{text}” can no longer be found on your map."])
