"""Sorting a faction's orders into legal plans and refusals. No line's position counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from loremaster.core.names import listing
from loremaster.core.orders import Order, Problem, Source
from loremaster.core.reading import Unread, read_order
from loremaster.rulesets.fgc.desk import Desk, RefusalError
from loremaster.rulesets.fgc.economy.construction import running_builds
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.cancel import CancelPlan
from loremaster.rulesets.fgc.orders.standing import stale_choices


@dataclass(frozen=True)
class Dropped:
    order: Order
    summary: str
    problems: Sequence[Problem]


@dataclass
class Screened:
    plans: list[Plan] = field(default_factory=list)
    refused: list[Dropped] = field(default_factory=list)
    lapsed: list[Dropped] = field(default_factory=list)
    """Orders from earlier turns that cannot go on."""


def screen(desk: Desk, orders: Sequence[Order]) -> Screened:
    screened = Screened()
    for order in orders:
        assert isinstance(order, FgcOrder)
        try:
            screened.plans.append(order.plan(desk))
        except RefusalError as refusal:
            problems = [Problem(text, order.source, where) for text, where in refusal.reasons]
            screened.refused.append(Dropped(order, order.describe(), problems))
    _refuse_clashes(screened)
    # Orders that are in no file are numbered downward, so each has its own outcome.
    sources = (Source(number) for number in count(-1, -1))
    _add_carried(desk, screened, sources)
    _lapse_standing_orders(desk, screened, sources)
    for plan in running_builds(desk, screened.plans):
        plan.order = plan.order.model_copy(update={"source": next(sources)})
        screened.plans.append(plan)
    # The written form only parts plans that do the same thing under different labels.
    screened.plans.sort(
        key=lambda plan: (
            plan.key,
            plan.carried_as,
            plan.priority,
            plan.repeats,
            plan.order.describe(),
        )
    )
    twins: Counter[str] = Counter()
    for plan in screened.plans:
        plan.twin = twins[plan.key]
        twins[plan.key] += 1
    return screened


def _refuse_clashes(screened: Screened) -> None:
    """Drop every order that uses what another uses: to keep one would favour its line."""
    users: dict[str, list[Plan]] = defaultdict(list)
    for plan in screened.plans:
        for claim in plan.claims:
            users[claim].append(plan)
    for plan in list(screened.plans):
        shared = [claim for claim in plan.claims if len(users[claim]) > 1]
        if shared:
            lines = sorted({user.order.source.line for claim in shared for user in users[claim]})
            names = listing([plan.claims[claim] for claim in shared])
            message = (
                f"More than one order uses {names}, on "
                f"line{'s' if len(lines) > 1 else ''} {listing([str(line) for line in lines])}. "
                "Keep one, or all of them are dropped."
            )
            screened.plans.remove(plan)
            screened.refused.append(
                Dropped(plan.order, plan.summary, [Problem(message, plan.order.source)])
            )


def _add_carried(desk: Desk, screened: Screened, sources: Iterator[Source]) -> None:
    fresh = list(screened.plans)
    cancelled = {tag for plan in fresh if isinstance(plan, CancelPlan) for tag in plan.cancelled}
    # A player who sends last turn's repeating order again means the same order, not a second one.
    restated = {plan.key for plan in fresh if plan.repeats}
    taken = {claim for plan in fresh for claim in plan.claims}
    old_desk = desk.for_carried(taken)
    for (tag, carried), source in zip(sorted(desk.own.carried.items()), sources, strict=False):
        if tag in cancelled:
            continue
        order = read_order(ORDERS, carried.order, source)
        try:
            if isinstance(order, Unread):
                raise RefusalError("The rules no longer have this order.")
            assert isinstance(order, FgcOrder)
            plan = order.plan(old_desk)
            if plan.key in restated or taken & plan.claims.keys():
                raise RefusalError("A new order replaces it.")
        except RefusalError as refusal:
            problems = [Problem(text, source, error=False) for text, _ in refusal.reasons]
            screened.lapsed.append(Dropped(Order(source=source), carried.summary, problems))
        else:
            plan.carried_as = tag
            taken |= plan.claims.keys()
            screened.plans.append(plan)


def _lapse_standing_orders(desk: Desk, screened: Screened, sources: Iterator[Source]) -> None:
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
        source = next(sources)
        problem = Problem(f"“{text}” can no longer be found on your map.", source, error=False)
        summary = f"Standing order {name}: {text}, for {listing(whose)}"
        screened.lapsed.append(Dropped(Order(source=source), summary, [problem]))
