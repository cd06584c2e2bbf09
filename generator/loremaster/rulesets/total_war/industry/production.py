"""Giving lines their work (tw.factory.output)."""

from collections import Counter

from loremaster.core.amounts import ZERO, Amount, cents, total
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.designs import (
    Design,
    batch_size,
    design_of,
    list_price,
    unit_price,
)
from loremaster.rulesets.total_war.industry.events import WorkWaits, call_off, refund
from loremaster.rulesets.total_war.industry.gates import product_bar
from loremaster.rulesets.total_war.industry.lines import Fitted, idle_lines
from loremaster.rulesets.total_war.industry.order_build import RULE, BuildPlan
from loremaster.rulesets.total_war.industry.saved import Batch
from loremaster.rulesets.total_war.words import CREDITS


class LinesRunning(Event):
    kind = "lines_running"
    started: tuple[str, ...]
    short: int = 0
    """How many units found no free line."""
    refund: Amount = ZERO
    spent: Amount = ZERO
    """For an order that was not paid for beforehand."""
    unfunded: int = 0
    """How many lines stay idle for want of credits."""


def start_production(game: Game) -> None:
    def turn_of(plan: BuildPlan) -> tuple[bool, bool, bool, int, int]:
        lot = game.covert.lot("build order", plan.key, plan.faction)
        old = bool(plan.design and plan.order.source.number < 0)
        return not plan.design, old, not plan.world, plan.priority, lot

    for plan in sorted(game.plans_of(BuildPlan), key=turn_of):
        if not game.rules.is_production_turn(game.turn):
            _wait(game, plan)
        elif plan.design:
            _build(game, plan, plan.design)
        else:
            _run_all(game, plan)


def _wait(game: Game, plan: BuildPlan) -> None:
    until = game.rules.next_production_turn(game.turn)
    game.report(plan, Verdict.UNDER_WAY, WorkWaits(until=until))


def _best_first(game: Game, plan: BuildPlan) -> list[Fitted]:
    """The dearest products, and for each the most loyal worlds."""
    lines = idle_lines(game, plan.faction, plan.world)
    lots = {
        world: game.covert.lot("building site", world, plan.faction)
        for world in sorted({f.world.id for f in lines})
    }
    return sorted(
        lines,
        key=lambda f: (
            -list_price(game.rules, f.design),
            -f.world.loyalty.rank,
            lots[f.world.id],
            f.design,
        ),
    )


def _build(game: Game, plan: BuildPlan, design: Design) -> None:
    left, batches = plan.count, []
    for line in _best_first(game, plan):
        if left and line.design == design:
            batches.append(_start(game, plan, line, min(left, batch_size(game.rules, design))))
            left -= batches[-1].count
    if not plan.count:
        _wait(game, plan)
    elif not batches:
        call_off(game, plan, "No such line was left free.")
    else:
        back = cents(plan.price * left / plan.count)
        refund(game, plan, back)
        running = LinesRunning(started=_listed(game, batches), short=left, refund=back)
        game.report(plan, Verdict.PARTLY if left else _verdict(game, batches), running)


def _run_all(game: Game, plan: BuildPlan) -> None:
    rules, own = game.rules, game.factions[plan.faction]
    # This turn's sales are paid too late to be spent in it (tw.market.sale).
    sales = total(grant.amount for seller, grant in game.records.proceeds if seller == own.id)
    cash = max(ZERO, game.has(own.id) - sales)
    purse = cash if plan.limit is None else min(cash, plan.limit)
    spent, unfunded, batches = ZERO, 0, []
    for line in _best_first(game, plan):
        if not product_bar(rules, own, line.design):
            price, size = unit_price(rules, own, line.design), batch_size(rules, line.design)
            if count := min(size, int((purse - spent) / price)) if price else size:
                batches.append(_start(game, plan, line, count))
                spent += price * count
            else:
                unfunded += 1
    game.post(plan.faction, CREDITS, -spent, "Units from idle lines", RULE)
    verdict = Verdict.PARTLY if unfunded else _verdict(game, batches)
    running = LinesRunning(started=_listed(game, batches), spent=spent, unfunded=unfunded)
    game.report(plan, verdict if batches else Verdict.SKIPPED, running)


def _start(game: Game, plan: BuildPlan, line: Fitted, count: int) -> Batch:
    due, ship = game.turn, game.rules.ship_types.get(line.design.product)
    for _ in range(ship.cycles - 1 if ship else 0):
        due = game.rules.next_production_turn(due)
    batch = Batch(
        faction=plan.faction,
        world=line.world.id,
        factory=line.factory,
        product=line.design.product,
        make=line.design.make,
        count=count,
        due=due,
        name=plan.name,
    )
    game.state.works.batches.append(batch)
    return batch


def _verdict(game: Game, batches: list[Batch]) -> Verdict:
    return Verdict.UNDER_WAY if any(each.due > game.turn for each in batches) else Verdict.DONE


def _listed(game: Game, batches: list[Batch]) -> tuple[str, ...]:
    counts: Counter[str] = Counter()
    for each in batches:
        what = f"{design_of(game.rules, each)} on {game.worlds[each.world].name}"
        counts[f"{what} for turn {each.due + 1}"] += each.count
    return tuple(f"{count} {what}" for what, count in sorted(counts.items()))
