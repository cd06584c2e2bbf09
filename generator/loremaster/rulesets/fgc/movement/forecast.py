"""How a faction's own orders will get in each other's way. Only the check needs to foresee it."""

from collections.abc import Iterator, Sequence

from loremaster.core.amounts import ZERO, show
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.circuit import CircuitPlan, contact
from loremaster.rulesets.fgc.orders.diplomacy import AllyPlan
from loremaster.rulesets.fgc.orders.march import MarchPlan, hostile_hexes
from loremaster.rulesets.fgc.orders.move import MovePlan

Warnings = Iterator[tuple[Plan, str]]


def forecast(desk: Desk, plans: Sequence[Plan]) -> Warnings:
    """`plans` are those that can be paid for."""
    circuits = [plan for plan in plans if isinstance(plan, CircuitPlan)]
    crowded = dict(_crowded(desk, circuits))
    yield from crowded.items()
    yield from _riders(desk, plans, [plan for plan in circuits if plan not in crowded])
    yield from _alliances(desk, plans)


def _crowded(desk: Desk, circuits: Sequence[CircuitPlan]) -> Warnings:
    older = [plan for plan in circuits if list(plan.hexes) in desk.own.circuits]
    new = [plan for plan in circuits if plan not in older]
    rivals = [p for p in new if not any(contact(p.hexes, old.hexes) for old in older)]
    for plan in new:
        for other in rivals if plan in rivals else older:
            if other is not plan and contact(plan.hexes, other.hexes):
                ends = f"from hex {other.hexes[0]} to hex {other.hexes[-1]}"
                end = "unless that one is cancelled" if other in older else "and so will that one"
                yield plan, f"It touches your circuit {ends}, so it will fail, {end}."


def _riders(desk: Desk, plans: Sequence[Plan], circuits: Sequence[CircuitPlan]) -> Warnings:
    riders = [plan for plan in plans if isinstance(plan, MovePlan) and plan.by_circuit]
    loads = dict.fromkeys(circuits, ZERO)
    for plan in sorted(riders, key=lambda plan: (plan.priority, plan.load(desk))):
        circuit = next((each for each in circuits if plan.ends <= set(each.hexes)), None)
        if circuit is None:
            ends = listing(sorted(plan.ends))
            yield plan, f"No circuit of yours will link {ends} this turn, so the units will stay."
        elif loads[circuit] + plan.load(desk) > circuit.capacity:
            room = show(circuit.capacity - loads[circuit])
            yield plan, f"The circuit will have room for only {room} FP, so the units will stay."
        else:
            loads[circuit] += plan.load(desk)


def _alliances(desk: Desk, plans: Sequence[Plan]) -> Warnings:
    pacts = [plan for plan in plans if isinstance(plan, AllyPlan)]
    ended = [pact.other for pact in pacts if pact.end and pact.other in desk.view.allies]
    accepted = [pact.other for pact in pacts if not pact.end and pact.other in desk.view.suitors]
    for plan in (plan for plan in plans if isinstance(plan, MarchPlan)):
        if plan.operation and plan.world and desk.worlds[plan.world].owner in accepted:
            yield plan, "You are accepting an alliance with its owner, which will call this off."
        if not ended:
            continue
        entered = sorted({hex_id for column in plan.columns for hex_id in column.route[1:]})
        before = Territory.as_known(desk, plan.passage_needed, plan.foes)
        after = Territory.as_known(desk, plan.passage_needed, (*plan.foes, *ended))
        if lost := [hex_id for hex_id in after.hostile(entered) if not before.hostile([hex_id])]:
            where = hostile_hexes(desk, after, lost)
            yield plan, f"You are ending an alliance, so the route will enter {where}."
