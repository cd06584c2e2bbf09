"""The outcomes that many of this chapter's orders share."""

from decimal import Decimal

from loremaster.core.amounts import Amount
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.words import CREDITS


class WorkBegun(Event):
    kind = "work_begun"
    ready: int


class WorkWaits(Event):
    """A repeating order with nothing to do yet."""

    kind = "work_waits"
    until: int


class WorkVoid(Event):
    kind = "work_void"
    reason: str
    refund: Amount


def refund(game: Game, plan: Plan, amount: Decimal) -> None:
    if amount:
        game.post(plan.faction, CREDITS, amount, f"Refund: {plan.summary}", plan.rule)


def call_off(game: Game, plan: Plan, reason: str) -> None:
    """`reason` is a sentence. The whole price is returned."""
    refund(game, plan, plan.price)
    game.report(plan, Verdict.FAILED, WorkVoid(reason=reason, refund=plan.price))


def begun(game: Game, plan: Plan, world: str) -> None:
    """For work that takes a production cycle (twr.calendar)."""
    ready = game.rules.next_production_turn(game.turn)
    game.report(plan, Verdict.UNDER_WAY, WorkBegun(place=world, ready=ready))
