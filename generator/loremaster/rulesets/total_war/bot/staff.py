"""The orders that a bot has given so far, and what it knows of the front."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property
from random import Random

from loremaster.core.amounts import ZERO
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.budget import trial_ledger
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.industry.order_train import TrainPlan
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.screening import plan_of, screen
from loremaster.rulesets.total_war.words import CREDITS
from loremaster.rulesets.total_war.worlds import World


class Staff:
    def __init__(self, desk: Desk, random: Random) -> None:
        self.desk, self.random = desk, random
        self.orders: list[TwOrder] = []
        self.credits = trial_ledger(desk)[0].balance(desk.me, CREDITS)
        self._claimed: set[str] = set()
        academies = desk.view.works.academies.values()
        self._trainees = {id_ for academy in academies for id_ in academy.courses}
        self._used: dict[str, Decimal] = defaultdict(Decimal)
        for plan in screen(desk, ()).plans:
            self._book(plan)

    def give(self, order: TwOrder, *, local: bool = False) -> bool:
        """Keep it if it is legal, affordable and in no other's way.

        A `local` order keeps its units on their world, so it may use those in training.
        """
        try:
            plan = plan_of(self.desk, order)
        except RefusalError:
            return False
        if self._trainees & plan.claims.keys() and not local:
            return False
        if isinstance(plan, TrainPlan) and self._claimed.intersection(plan.units):
            return False
        fits = all(self._used[each.key] + each.amount <= each.limit for each in plan.quotas)
        if self._claimed & plan.claims.keys() or plan.price > max(self.credits, ZERO) or not fits:
            return False
        self._book(plan)
        self.orders.append(order)
        return True

    def _book(self, plan: Plan) -> None:
        self.credits -= plan.price
        self._claimed |= plan.claims.keys()
        if isinstance(plan, TrainPlan):
            self._trainees.update(plan.units)
        for each in plan.quotas:
            self._used[each.key] += each.amount

    def idle(self, world: str, *, local: bool = False) -> list[Unit]:
        """Those in training count only for a `local` order."""
        here = self.desk.forces.get(world, ())
        free = (u for u in here if u.id not in self._claimed and u.new_until < self.desk.turn)
        return [unit for unit in free if local or unit.id not in self._trainees]

    def regiments(self, world: str) -> list[Unit]:
        """The idle ones, strongest first. The weakest at a capital is always kept there."""
        gauge = self.desk.gauge
        found = sorted((u for u in self.idle(world) if gauge.ground(u)), key=gauge.av, reverse=True)
        return found[:-1] if world == self.desk.own.capital else found

    def is_prey(self, world: World) -> bool:
        """Clans challenge each other by batchall instead."""
        desk, owner = self.desk, self.desk.view.factions.get(world.owner or "")
        rivals = desk.own.is_clan and owner and owner.is_clan
        return desk.relations.hostile(desk.me, world.owner) and not rivals

    def prey_near(self, world: str) -> list[World]:
        near = (self.desk.worlds[each] for each in self.desk.starways.neighbours(world))
        return [each for each in near if self.is_prey(each)]

    @cached_property
    def border(self) -> list[str]:
        return [world.id for world in self.desk.holdings if self.prey_near(world.id)]

    @cached_property
    def enemy(self) -> dict[str, Decimal]:
        """By world, the attack value last seen on its surface."""
        strength: dict[str, Decimal] = defaultdict(Decimal)
        for seen in self.desk.own.sightings:
            if not seen.at.in_space and self.desk.relations.hostile(self.desk.me, seen.faction):
                strength[seen.world] += seen.strength
        return strength

    def nearest(self, goals: Iterable[str]) -> dict[str, tuple[str, int]]:
        """By world, the nearest goal through friendly space, and how many jumps away it is."""
        desk, found = self.desk, dict[str, tuple[str, int]]()
        for world, before in desk.starways.spread(goals, desk.friendly_space.__contains__):
            found[world] = (found[before][0], found[before][1] + 1) if before else (world, 0)
        return found


def ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(unit.id for unit in units)
