"""What every order that takes units to another system shares."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import ClassVar

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.base import TwOrder


class Journey(TwOrder):
    units_field: ClassVar[str] = "with_"

    def named(self, desk: Desk) -> list[Unit]:
        """The units that it names, without any that are added for it."""
        return desk.units(getattr(self, self.units_field), self.units_field.rstrip("_"))


def chain_of(
    desk: Desk,
    stops: Sequence[str],
    find: Callable[[str, str], list[str] | None],
    fault: str,
    field: str = "",
) -> list[str]:
    """The worlds after the first stop. `find` gives each leg, and `fault` starts a refusal."""
    route: list[str] = []
    for start, end in pairwise(stops):
        if (leg := find(start, end)) is None:
            names = f"from {desk.worlds[start].name} to {desk.worlds[end].name}"
            raise RefusalError(f"{fault} {names}.", field)
        route += leg
    return route


def stops_ahead(stops: Sequence[str], passed: Sequence[str]) -> tuple[str, ...]:
    """A stop counts as made only in its turn: the route may cross a later one on the way."""
    ahead = list(stops)
    for world in passed:
        while ahead and ahead[0] == world:
            ahead.pop(0)
    return tuple(ahead)
