"""Which command circuits run, and who rides them (r.circuit-use)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from loremaster.core.amounts import ZERO
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.events.movement import (
    CircuitFailed,
    CircuitFault,
    CircuitRan,
    Hindrance,
    Stayed,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.orders.circuit import CircuitPlan, contact
from loremaster.rulesets.fgc.orders.march import Column
from loremaster.rulesets.fgc.orders.move import MovePlan
from loremaster.rulesets.fgc.words import Passage

Layout = tuple[Route, tuple[str, ...]]
"""A circuit's hexes and its owners."""


def approve_circuits(game: Game) -> None:
    """Before payment, end the orders for circuits that cannot be laid out."""
    for plan in game.plans_of(CircuitPlan):
        if lost := Territory.as_agreed(game.state, plan.faction, Passage.MOVE).hostile(plan.hexes):
            _drop(game, plan, CircuitFault.PASSAGE_LOST, lost)
    for (hexes, owners), plans in _layouts(game).items():
        if len(plans) < len(owners):
            for plan in plans:
                _drop(game, plan, CircuitFault.NOT_AGREED, hexes)
    layouts = _layouts(game)
    older = {
        layout
        for layout in layouts
        if any(list(layout[0]) in game.state.factions[owner].circuits for owner in layout[1])
    }
    new = [layout for layout in layouts if layout not in older]
    # A new circuit that an older one shuts out is in no one's way.
    blocked = dict(_contacts(new, list(older)))
    rivals = [layout for layout in new if layout not in blocked]
    # Former partners may each claim the circuit that they shared. Neither has the better right.
    tied = dict(_contacts(rivals, rivals)) | dict(_contacts(sorted(older), list(older)))
    for fault, found in ((CircuitFault.TOUCHES_OLDER, blocked), (CircuitFault.TOUCHES_NEW, tied)):
        for layout, hex_id in found.items():
            for plan in layouts[layout]:
                _drop(game, plan, fault, [hex_id])


def _layouts(game: Game) -> dict[Layout, list[CircuitPlan]]:
    layouts: dict[Layout, list[CircuitPlan]] = defaultdict(list)
    for plan in game.plans_of(CircuitPlan):
        layouts[plan.hexes, plan.owners].append(plan)
    return layouts


def _contacts(layouts: Sequence[Layout], others: Sequence[Layout]) -> Iterator[tuple[Layout, str]]:
    for layout in layouts:
        taken = [hex_id for other in others if other != layout for hex_id in other[0]]
        if hex_id := contact(layout[0], taken):
            yield layout, hex_id


def _drop(game: Game, plan: CircuitPlan, fault: CircuitFault, hexes: Sequence[str]) -> None:
    game.plans.remove(plan)
    game.state.factions[plan.faction].carried.pop(plan.carried_as, None)
    game.report(plan, Verdict.FAILED, CircuitFailed(because=fault, hexes=tuple(hexes)))


@dataclass
class _Share:
    """One owner's part of a circuit that runs."""

    plan: CircuitPlan
    capacity: Decimal
    load: Decimal = ZERO


def run_circuits(game: Game) -> list[MovePlan]:
    """Run those that were paid for. Returns the moves that got aboard, with their whole routes."""
    shares = list(_running(game))
    for faction in game.state.factions.values():
        faction.circuits = [list(s.plan.hexes) for s in shares if s.plan.faction == faction.id]

    def turn_in_queue(plan: MovePlan) -> tuple[int, Decimal, int]:
        lot = game.covert.lot("boarding a circuit", plan.key, role=plan.faction, count=plan.twin)
        return plan.priority, plan.load(game.desks[plan.faction]), lot

    riders = sorted((p for p in game.plans_of(MovePlan) if p.by_circuit), key=turn_in_queue)
    aboard = [plan for plan in riders if _board(game, plan, shares)]
    for share in shares:
        event = CircuitRan(hexes=share.plan.hexes, capacity=share.capacity, load=share.load)
        game.report(share.plan, Verdict.DONE, event)
    return aboard


def _running(game: Game) -> Iterator[_Share]:
    for (_, owners), plans in _layouts(game).items():
        for plan in plans:
            if len(plans) == len(owners):
                yield _Share(plan, plan.capacity)
            else:
                unpaid = CircuitFailed(because=CircuitFault.PARTNER_UNPAID)
                game.report(plan, Verdict.FAILED, unpaid)


def _board(game: Game, plan: MovePlan, shares: Sequence[_Share]) -> bool:
    own = (share for share in shares if share.plan.faction == plan.faction)
    share = next((share for share in own if plan.ends <= set(share.plan.hexes)), None)
    load = plan.load(game.desks[plan.faction])
    if not share or share.load + load > share.capacity:
        because = Hindrance.CIRCUIT_FULL if share else Hindrance.NO_CIRCUIT
        game.report(plan, Verdict.SKIPPED, Stayed(because=because, hexes=tuple(sorted(plan.ends))))
        return False
    share.load += load
    plan.columns = [_along(share.plan.hexes, column) for column in plan.columns]
    return True


def _along(hexes: Route, column: Column) -> Column:
    start, end = hexes.index(column.route[0]), hexes.index(column.route[-1])
    route = hexes[start : end + 1] if start <= end else hexes[end : start + 1][::-1]
    return replace(column, route=route)
