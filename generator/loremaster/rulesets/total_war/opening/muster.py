"""Secret forces to fit a realm's income, for campaigns without a force list."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TypeVar

from loremaster.core.amounts import percent_of, total
from loremaster.core.inventing import numbered
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Battalion, Hull, Unit
from loremaster.rulesets.total_war.opening.rules import Army, Fleet, Pattern, Regiment
from loremaster.rulesets.total_war.opening.settling import draw
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World

P = TypeVar("P", bound=Pattern)
_TRIES = 12
"""How many forces that cost too much it draws before it stops."""


def between(span: tuple[Decimal, Decimal], random: Random) -> Decimal:
    return span[0] + (span[1] - span[0]) * Decimal(random.random())


@dataclass
class Muster:
    desk: Desk
    random: Random
    names: set[str]
    """Those in use anywhere. It gains the new ones."""
    border: set[str]
    """The worlds that are one jump from another realm's."""

    def raise_army(self, income: Decimal) -> list[Unit]:
        """However poor, a realm gets its smallest fleet and the troops to fill it."""
        opening, random, upkeep = self.desk.rules.opening, self.random, self._upkeep
        budget = percent_of(income, between(opening.upkeep_share, random))
        front = [world for world in self._worlds if world.id in self.border] or [self._capital]
        ports = random.sample(front, len(front))
        units: list[Unit] = []
        left, misses, fleets = percent_of(budget, opening.fleet_share), 0, 0
        while misses < _TRIES:
            force = self._task_force(self._pick(self._army.fleets), ports[fleets % len(ports)])
            if 0 < upkeep(force) <= left:
                units, left, fleets = units + force, left - upkeep(force), fleets + 1
            else:
                misses += 1
        units = units or self._task_force(min(self._army.fleets, key=self._bays), ports[0])
        return units + self._garrisons(budget - upkeep(units))

    def _garrisons(self, left: Decimal) -> list[Unit]:
        """The capital comes first, then each factory world, then chance."""
        opening, random, army = self.desk.rules.opening, self.random, self._army
        works = [w for w in self._worlds if w.factories and w is not self._capital]
        first = [*works, self._capital, self._capital]
        odds = list(accumulate(map(self._pull, self._worlds)))
        units, misses = [], 0
        while misses < _TRIES:
            post = first[-1] if first else random.choices(self._worlds, cum_weights=odds)[0]
            roll = 100 if first and not misses else random.random() * 100
            patterns = (
                army.support if roll < opening.wing_share + opening.support_share else army.line
            )
            flies = roll < opening.wing_share
            unit = self._regiment(self._pick(army.wings if flies else patterns), post)
            if 0 < (cost := self._upkeep([unit])) <= left:
                places = [spot for spot in post.locations if not first or spot != Spot.CITY]
                unit.at = Spot.PORT if flies else random.choice([Spot.BASE, *places])
                units.append(unit)
                left -= cost
                del first[-1:]
            else:
                misses += 1
        return units

    def _task_force(self, fleet: Fleet, port: World) -> list[Unit]:
        """A fleet with its fighters aboard, and on the ground the regiments that it can lift."""
        desk, rules, random = self.desk, self.desk.rules, self.random
        formation = self._name(f"{self._home()} {random.choice(fleet.titles)}")
        hulls = [hull for hull, count in fleet.ships.items() for _ in range(count)]
        units = [
            Unit(
                name=self._name(
                    f"{random.choice(rules.opening.ship_names)} of {self._home()}", True
                ),
                world=port.id,
                hull=Hull(type=hull),
                battalions=desk.gauge.complement(hull, desk.own),
            )
            for hull in hulls
        ]
        if hangars := sum(rules.ship_types[hull].squadrons for hull in hulls):
            units.append(self._regiment(self._pick(self._army.wings), port, hangars))
        for unit in units:
            unit.formation, unit.at = formation, Spot.ORBIT
        bays = self._bays(fleet)
        least = rules.units.least_in_galaxy if desk.own.is_clan else 2
        while bays >= least:
            # Leave room for one more, where there would not be.
            room = bays if bays <= rules.units.most_battalions else max(least, bays - 3)
            units.append(self._regiment(self._pick(self._army.line), port, room))
            bays -= len(units[-1].battalions)
        return units

    def _regiment(self, pattern: Regiment, post: World, room: int | None = None) -> Unit:
        rules, random, army = self.desk.rules.units, self.random, self._army
        size = min(random.randint(*sorted(pattern.size)), room or rules.most_battalions)
        stars = rules.experience[draw(army.experience, random)].stars
        kinds = sorted(draw(pattern.types, random) for _ in range(min(size, rules.most_battalions)))
        return Unit(
            name=self._name(f"{self._home()} {random.choice(pattern.titles)}"),
            world=post.id,
            loyalty=draw(army.loyalty, random),
            battalions=[
                Battalion(type=kind, make=pattern.make or army.make, stars=stars) for kind in kinds
            ],
        )

    def _bays(self, fleet: Fleet) -> int:
        kinds = ((self.desk.rules.ship_types[hull], count) for hull, count in fleet.ships.items())
        return sum(kind.battalions * count for kind, count in kinds if not kind.assault)

    def _pull(self, world: World) -> float:
        postings = self.desk.rules.opening.postings
        if world is self._capital:
            return postings.capital
        if world.id in self.border:
            return postings.border
        return postings.industry if world.factories else postings.interior

    def _upkeep(self, units: Sequence[Unit]) -> Decimal:
        return total(map(self.desk.gauge.upkeep, units))

    def _pick(self, patterns: Sequence[P]) -> P:
        return self.random.choices(patterns, [each.weight for each in patterns])[0]

    def _home(self) -> str:
        """Any known world of the realm, so that a name says nothing of where its unit stands."""
        world = self.random.choice(self._worlds)
        return (self.desk.own.name.split("'s ")[0] if world.hidden else world.name)[:60]

    def _name(self, stem: str, ship: bool = False) -> str:
        return numbered(stem, self.names, self.random, ship=ship)

    @cached_property
    def _worlds(self) -> list[World]:
        return [world for world in self.desk.holdings if not world.hidden] or self.desk.holdings

    @cached_property
    def _capital(self) -> World:
        return self.desk.worlds[self.desk.own.capital or ""]

    @cached_property
    def _army(self) -> Army:
        return self.desk.rules.opening.army(clan=self.desk.own.is_clan)
