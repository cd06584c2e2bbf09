"""One faction's view, indexed so that orders can find things by name.

Orders are judged from a desk alone, so the check never tells a faction what it does not know.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import cached_property, wraps
from typing import Any, Self, TypeVar

from loremaster.core.gazetteer import Gazetteer, gazetteer_of
from loremaster.core.lookups import RefusalError, UnitNames, by_name, only_one
from loremaster.core.names import listing
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.standing import Standing
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.worlds import World, worlds_in

T = TypeVar("T")


def once_a_desk(work: Callable[["Desk"], T]) -> Callable[["Desk"], T]:
    """For what follows from the view alone. Callers share the result, and must not change it."""

    @wraps(work)
    def remembered(desk: "Desk") -> T:
        if work not in desk.memo:
            desk.memo[work] = work(desk)
        result: T = desk.memo[work]
        return result

    return remembered


class Desk:
    def __init__(self, rules: Rules, view: View) -> None:
        assert view.own, "the public gives no orders"
        self.rules, self.view, self.turn = rules, view, view.turn
        self.own, self.me = view.own, view.own.id
        self.worlds = worlds_in(view.hexes)
        self.gauge = Gauge(rules, {self.me: self.own})
        self.relations = Relations(view.treaties)
        self.resuming: Collection[str] | None = None
        """While old orders are read again, what the new ones have claimed."""
        self.spoken_for: Collection[str] = ()
        """The units that the faction's other orders use, as far as they are known."""
        self.memo: dict[object, Any] = {}
        """For `once_a_desk`. Its copies share it."""

    def resumed(self, taken: Collection[str]) -> Self:
        desk = copy(self)
        desk.resuming = desk.spoken_for = taken
        return desk

    def sparing(self, taken: Collection[str]) -> Self:
        desk = copy(self)
        desk.spoken_for = taken
        return desk

    @cached_property
    @once_a_desk
    def starways(self) -> Starways:
        return Starways(self.worlds)

    @cached_property
    @once_a_desk
    def standing(self) -> Standing:
        """The faction's standing orders over the defaults, with no field left empty."""
        return self.own.standing.over(self.rules.standing)

    @cached_property
    @once_a_desk
    def holdings(self) -> list[World]:
        return [
            self.worlds[i] for i in sorted(i for i, w in self.worlds.items() if w.owner == self.me)
        ]

    @cached_property
    @once_a_desk
    def friends(self) -> set[str | None]:
        """Itself and its allies."""
        return {self.me, *self.relations.allies(self.me)}

    @cached_property
    @once_a_desk
    def friendly_space(self) -> set[str]:
        """Its worlds and its allies'."""
        friends = self.friends
        return {id_ for id_, world in self.worlds.items() if world.owner in friends}

    @cached_property
    @once_a_desk
    def forces(self) -> dict[str, list[Unit]]:
        """Its units that are in play, by world."""
        found = defaultdict(list)
        for _, unit in sorted(self.own.units.items()):
            if unit.away_until < self.turn:
                found[unit.world].append(unit)
        return dict(found)

    @cached_property
    @once_a_desk
    def threatened(self) -> set[str]:
        """The worlds where it knows of an enemy (twr.threatened). There may be others."""
        fresh = (seen for seen in self.own.sightings if seen.turn >= self.turn - 1)
        return {seen.world for seen in fresh if self.relations.hostile(self.me, seen.faction)}

    @cached_property
    @once_a_desk
    def pledged(self) -> frozenset[str]:
        """The units that must stay to fight last turn's batchalls."""
        return frozenset(id_ for each in self.own.heritage.batchalls for id_ in each.units)

    def require_production_turn(self, field: str) -> None:
        if not self.rules.is_production_turn(self.turn):
            following = self.rules.next_production_turn(self.turn)
            raise RefusalError(
                f"This needs a production turn. The next is turn {following}.", field
            )

    def faction(self, text: str, field: str) -> PublicFaction:
        return by_name(self.view.factions.values(), text, field, "faction")

    def world(self, text: str, field: str) -> World:
        """By name, by name and hex, or by id. An old order's is by id alone."""
        if self.resuming is None:
            names = self.gazetteer
            return self.worlds[only_one(names.ids, text, field, "world", names.spelling)]
        if text not in self.worlds:
            raise RefusalError("Its world is no longer on your map.", field)
        return self.worlds[text]

    def own_world(self, text: str, field: str) -> World:
        world = self.world(text, field)
        if world.owner != self.me:
            raise RefusalError(f"{world.name} is not your world.", field)
        return world

    def spelling(self, world: World) -> str:
        """The shortest thing to type that means only this world."""
        return self.gazetteer.spelling(world.id)

    def unit_spelling(self, unit: Unit) -> str:
        return unit.name if len(self.unit_names.find(unit.name)) == 1 else unit.id

    def units(self, texts: Sequence[str], field: str) -> list[Unit]:
        """By name or id, formation, or `all at WORLD`. Sorted by id, and all in play."""
        if self.resuming is not None:
            ids = set(texts) & self.own.units.keys() - set(self.resuming)
        else:
            ids = self.unit_names.ids(texts, field, self._all_at)
        units = [self.own.units[id_] for id_ in sorted(ids)]
        if not units:
            raise RefusalError("Its units are gone or under new orders.", field)
        if away := [unit.name for unit in units if unit.away_until >= self.turn]:
            raise RefusalError(f"{listing(away)} will not be back until after this turn.", field)
        return units

    def unit(self, text: str, field: str) -> Unit:
        first, *others = self.units([text], field)
        if others:
            raise RefusalError(f"“{text}” is {len(others) + 1} units. Name one.", field)
        return first

    def _all_at(self, text: str, field: str) -> list[Unit]:
        """Without those that have just appeared, since no order could move them."""
        world = self.world(text, field)
        if units := [u for u in self.forces.get(world.id, ()) if u.new_until < self.turn]:
            return units
        raise RefusalError(f"You have no units that can move at {world.name}.", field)

    @cached_property
    @once_a_desk
    def gazetteer(self) -> Gazetteer:
        return gazetteer_of(self.worlds.values())

    @cached_property
    @once_a_desk
    def unit_names(self) -> UnitNames[Unit]:
        return UnitNames(self.own.units.values(), lambda unit: self.worlds[unit.world].name)


def force_name(units: Sequence[Unit]) -> str:
    """`1st Guards and 4 more units`. Troops come before the ships that carry them."""
    names = [unit.name for unit in sorted(units, key=lambda unit: (bool(unit.hull), unit.id))]
    return (
        listing(names) if len(names) <= 3 else f"{names[0]}, {names[1]} and {len(names) - 2} more"
    )


def claims_on(units: Sequence[Unit]) -> dict[str, str]:
    return {unit.id: unit.name for unit in units}
