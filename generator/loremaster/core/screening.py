"""Sorting a faction's orders into legal plans and refusals. No line's position counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from typing import Generic, TypeVar

from loremaster.core.amounts import show
from loremaster.core.events import Cancelled, Lapsed, Refused, Verdict, Warned
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.core.orders import Order, Problem, Source
from loremaster.core.plans import BasePlan, Carried, Prioritised
from loremaster.core.reading import Unread, read_order
from loremaster.core.turn import Journal

P = TypeVar("P", bound=BasePlan)


@dataclass(frozen=True)
class Dropped:
    order: Order
    summary: str
    problems: Sequence[Problem]


class Screened(Generic[P]):
    """`planner` makes an order's plan, or raises `RefusalError`."""

    def __init__(self, orders: Sequence[Order], planner: Callable[[Order], P]) -> None:
        self.plans: list[P] = []
        self.refused: list[Dropped] = []
        self.lapsed: list[Dropped] = []
        """Orders from earlier turns that cannot go on."""
        # Orders that are in no file are numbered downward, so each has its own outcome.
        self._sources = (Source(number) for number in count(-1, -1))
        for order in orders:
            try:
                self.plans.append(planner(order))
            except RefusalError as refusal:
                problems = [Problem(text, order.source, where) for text, where in refusal.reasons]
                self.refused.append(Dropped(order, order.describe(), problems))
        self._refuse_clashes()

    def refuse(self, plan: P, message: str) -> None:
        self.plans.remove(plan)
        self.refused.append(
            Dropped(plan.order, plan.summary, [Problem(message, plan.order.source)])
        )

    def lapse(self, summary: str, reasons: Sequence[str], source: Source | None = None) -> None:
        source = source or next(self._sources)
        problems = [Problem(text, source, error=False) for text in reasons]
        self.lapsed.append(Dropped(Order(source=source), summary, problems))

    def add_unwritten(self, plan: P) -> None:
        plan.order = plan.order.model_copy(update={"source": next(self._sources)})
        self.plans.append(plan)

    def resume(
        self,
        carried: Mapping[str, Carried],
        kinds: Sequence[type[Order]],
        planner_without: Callable[[Collection[str]], Callable[[Order], P]],
    ) -> None:
        """Add the orders from earlier turns. Their planner is told which claims are taken."""
        cancelled = {tag for plan in self.plans for tag in plan.cancels or ()}
        # A player who sends last turn's repeating order again means the same order, not a second.
        restated = {plan.key for plan in self.plans if plan.repeats}
        taken = {claim for plan in self.plans for claim in plan.claims}
        planner = planner_without(taken)
        for (tag, old), source in zip(sorted(carried.items()), self._sources, strict=False):
            if tag in cancelled:
                continue
            order = read_order(kinds, old.order, source)
            try:
                if isinstance(order, Unread):
                    raise RefusalError("The rules no longer have this order.")
                plan = planner(order)
                if plan.key in restated or taken & plan.claims.keys():
                    raise RefusalError("A new order replaces it.")
            except RefusalError as refusal:
                self.lapse(old.summary, [text for text, _ in refusal.reasons], source)
            else:
                plan.carried_as = tag
                taken |= plan.claims.keys()
                self.plans.append(plan)

    def close(self) -> None:
        # The written form only parts plans that do the same thing under different labels.
        self.plans.sort(
            key=lambda p: (p.key, p.carried_as, p.priority, p.repeats, p.order.describe())
        )
        twins: Counter[str] = Counter()
        for plan in self.plans:
            plan.twin = twins[plan.key]
            twins[plan.key] += 1

    def report(self, journal: Journal, faction: str) -> None:
        """Give each dropped order its outcome."""
        for each in self.refused:
            refused = Refused(reasons=tuple(problem.message for problem in each.problems))
            journal.outcome(faction, each.order, Verdict.REFUSED, refused, each.summary)
        for each in self.lapsed:
            lapsed = Lapsed(reasons=tuple(problem.message for problem in each.problems))
            journal.outcome(faction, each.order, Verdict.SKIPPED, lapsed, each.summary)

    def problems(self) -> list[Problem]:
        """For the check: the refusals, the lapses and each plan's warnings."""
        problems = [problem for dropped in self.refused for problem in dropped.problems]
        problems += [
            Problem(f"Your earlier order “{each.summary}” ends. {problem.message}", error=False)
            for each in self.lapsed
            for problem in each.problems
        ]
        for plan in self.plans:
            source = plan.order.source
            about = "" if source.line else f"{plan.summary}: "
            problems += [Problem(about + text, source, error=False) for text in plan.warnings]
        return problems

    def _refuse_clashes(self) -> None:
        """Drop every order that uses what another uses: to keep one would favour its line."""
        users: dict[str, list[P]] = defaultdict(list)
        for plan in self.plans:
            for claim in plan.claims:
                users[claim].append(plan)
        for plan in list(self.plans):
            if shared := [claim for claim in plan.claims if len(users[claim]) > 1]:
                names = listing([plan.claims[claim] for claim in shared])
                where = on_lines([user for claim in shared for user in users[claim]])
                advice = "Keep one, or all of them are dropped."
                self.refuse(plan, f"More than one order uses {names}, {where}. {advice}")


def on_lines(plans: Sequence[BasePlan]) -> str:
    lines = sorted({plan.order.source.line for plan in plans})
    return f"on line{'s' if len(lines) > 1 else ''} {listing([str(line) for line in lines])}"


def open_plan(plan: BasePlan, journal: Journal, carried: Mapping[str, Carried]) -> None:
    """Pass on a plan's warnings, and say what it cancels."""
    if plan.warnings:
        warned = Warned(warnings=tuple(plan.warnings))
        journal.outcome(plan.faction, plan.order, Verdict.UNDER_WAY, warned, plan.summary)
    if plan.cancels is not None:
        ended = Cancelled(orders=tuple(carried[tag].summary for tag in plan.cancels))
        journal.outcome(plan.faction, plan.order, Verdict.DONE, ended, plan.summary)


def shortfall(
    plan: P, lacking: Mapping[str, Decimal], paid: Sequence[P], place: Callable[[P], object]
) -> str:
    """The check's warning for a plan that cannot be paid for. `place` is its place in the queue."""
    short = listing([f"{show(amount)} {name}" for name, amount in lacking.items()])
    rivals = [other for other in paid if other.cost.keys() & lacking.keys()]
    tied = any(place(other) == place(plan) for other in rivals)
    lot = " (or, by lot, another of the same priority and cost will)" if tied else ""
    can_choose = rivals and isinstance(plan.order, Prioritised)
    advice = " Use “priority” to choose what is paid first." if can_choose else ""
    return f"You are {short} short, so this will be skipped{lot}.{advice}"
