"""A bot's orders so far, and the units and means that they leave."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from loremaster.core.lookups import RefusalError
from loremaster.core.orders import Order
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.funding import fund, trial_purse
from loremaster.rulesets.fgc.mercenaries.payroll import unpaid
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.screening import screen
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, Arm


class Staff:
    def __init__(self, desk: Desk, random: Random) -> None:
        self.desk = desk
        self.random = random
        self.temper = desk.rules.opening.bots
        self.orders: list[Order] = []
        self.purse = trial_purse(desk)
        running = screen(desk, ()).plans
        fund(running, self.purse, lot=lambda _: 0)
        self._claimed = {claim for plan in running for claim in plan.claims}
        self.units = [unit for _, unit in sorted(desk.own.units.items())]
        self._strength = {unit.id: float(desk.rules.strength(unit)) for unit in self.units}
        self._by_hex: dict[str, list[Unit]] = defaultdict(list)
        in_arrears = unpaid(desk)
        self._formations: dict[str, set[str]] = defaultdict(set)
        for unit in self.units:
            self._formations[unit.formation].add(unit.id)
            tied = unit.engaged or unit.unpacked_at or (unit.hired and in_arrears)
            if unit.fp and unit.in_line and not tied and reach(desk.rules, [unit]):
                self._by_hex[unit.hex].append(unit)

    def issue(self, order: FgcOrder) -> bool:
        """Give the order, if it is legal, clashes with no other and can be paid for in full."""
        try:
            plan = order.plan(self.desk)
        except RefusalError:
            return False
        if self._claimed & plan.claims.keys() or self.purse.lacks(plan.cost):
            return False
        plan.pay(self.purse)
        self._claimed.update(plan.claims)
        self.orders.append(order)
        return True

    def first(self, orders: Iterable[FgcOrder], tries: int = 4) -> bool:
        """Give the first of these that can be given."""
        return any(map(self.issue, islice(orders, tries)))

    def fancies(self, weight: float = 1) -> bool:
        """Whether it feels like a special order this turn."""
        return self.random.random() < self.temper.gambit_chance * weight

    def has(self, rp: int) -> bool:
        return self.purse.has(RP) >= rp

    def hold(self, unit: Unit) -> None:
        """Keep a unit where it is."""
        self._claimed.add(unit.id)

    def spare(self, hex_id: str) -> list[Unit]:
        """The units in a hex that can still be sent somewhere."""
        return [unit for unit in self._by_hex.get(hex_id, ()) if unit.id not in self._claimed]

    def strength(self, units: Iterable[Unit]) -> float:
        return sum(self._strength[unit.id] for unit in units)

    def ground_strength(self, units: Iterable[Unit]) -> float:
        return self.strength(unit for unit in units if unit.arm == Arm.GROUND)

    def names(self, units: Sequence[Unit]) -> tuple[str, ...]:
        """As a player would list them: a whole formation by its own name."""
        ids = {unit.id for unit in units}
        spelled = (
            unit.formation
            if self._is_whole(unit.formation, ids)
            else unit_spelling(self.desk, unit)
            for unit in units
        )
        return tuple(dict.fromkeys(spelled))

    def _is_whole(self, formation: str, ids: set[str]) -> bool:
        members = self._formations[formation]
        if not formation or len(members) < 2 or not members <= ids:
            return False
        try:
            return {unit.id for unit in self.desk.units([formation], "")} == members
        except RefusalError:
            return False
