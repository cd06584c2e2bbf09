"""One operation's roll, and how it is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import TypeVar

from loremaster.core.dice import Roll
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.spy import SpyPlan
from loremaster.rulesets.fgc.standing import HuntAt
from loremaster.rulesets.fgc.state import Unit

T = TypeVar("T")
_NATURALS = sorted(a + b for a, b in product(range(1, 7), repeat=2))


class Result(StrEnum):
    TRUE = "success"
    FALSE = "false report"
    BLANK = "nothing"
    COMPROMISED = "compromised"


@dataclass(eq=False)
class Attempt:
    game: Game
    plan: SpyPlan
    key: str
    """Its operation and target, in ids alone."""
    count: int
    """Tells it from the faction's other attempts with that key."""
    label: str
    """Its part of the key of a question for the GM."""
    targets: list[str]
    """The factions that it is aimed at."""
    units: list[Unit]
    """Those that bear the name that it asks for."""
    modifier: int
    needs: int
    """The least total that learns anything."""
    turned_to: int | None = None
    """The natural roll that a turned agent makes it count as, unless its own is worse."""
    leads: dict[HuntAt, str] = field(default_factory=dict)
    """The hexes that its report gave, for hunters to go to."""
    roll: Roll = field(init=False)
    _draws: int = 0

    def __post_init__(self) -> None:
        self.roll = self.throw("intelligence")

    def throw(self, purpose: str, dice: int = 2, role: str = "") -> Roll:
        role = role or self.plan.faction
        return self.game.covert.roll(purpose, self.key, 0, role, self.count, dice=dice, sides=6)

    def pick(self, choices: Sequence[T]) -> T:
        """One of them, by covert lot."""
        self._draws += 1
        key = ("false report", self.key, self._draws, self.plan.faction, self.count)
        return choices[self.game.covert.lot(*key) % len(choices)]

    @property
    def total(self) -> int:
        return self.roll.total + self.modifier

    @property
    def result(self) -> Result:
        table = self.game.rules.intelligence
        natural = min(self.roll.total, self.turned_to or self.roll.total)
        if natural <= table.compromised_to:
            return Result.COMPROMISED
        if natural <= table.false_to:
            return Result.FALSE
        return Result.TRUE if self.total >= self.needs else Result.BLANK

    def apparent_total(self) -> int:
        """A false report has each level of detail as often as a true one (r.intel-low)."""
        if self.result != Result.FALSE:
            return self.total
        honest = (n + self.modifier for n in _NATURALS if n > self.game.rules.intelligence.false_to)
        return self.pick([total for total in honest if total >= self.needs] or [self.needs])
