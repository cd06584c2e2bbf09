"""One faction's view, indexed so that orders can find things by name.

Orders are judged from a desk alone, when checked and when resolved, so that the check can never
tell a faction something that it does not know.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from functools import cached_property, wraps
from typing import Any, Self, TypeVar

from loremaster.core import hexgrid
from loremaster.core.gazetteer import Gazetteer, gazetteer_of
from loremaster.core.lookups import RefusalError, UnitNames, by_name, only_one
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Improvement, PublicFaction, Unit, World
from loremaster.rulesets.fgc.view import View
from loremaster.rulesets.fgc.words import Facility, Mobility

T = TypeVar("T")


class Desk:
    def __init__(self, rules: Rules, view: View) -> None:
        if view.own is None:
            raise ValueError("the public gives no orders")
        self.rules = rules
        self.view = view
        self.turn = view.turn
        self.own = view.own
        self.me = view.own.id
        self.worlds = {i: w for hex_ in view.hexes.values() for i, w in hex_.worlds.items()}
        self._taken: Collection[str] | None = None
        self._worked_out: dict[object, Any] = {}

    def for_carried(self, taken: Collection[str]) -> Self:
        """A desk for old orders, which name things by id and go on without units that cannot."""
        desk = copy(self)
        desk._taken = taken
        return desk

    @cached_property
    def standing(self) -> Standing:
        """The faction's standing orders over the defaults, with no field left empty."""
        return self.own.standing.over(self.rules.standing)

    @cached_property
    def holdings(self) -> list[World]:
        return [world for world in self.worlds.values() if world.owner == self.me]

    @cached_property
    def facilities(self) -> list[tuple[World, Improvement]]:
        """Those whose output is the faction's, at home or as a guest (fgc.econ.guest)."""
        return [
            (world, each)
            for world in self.worlds.values()
            for each in world.improvements
            if world.operator(each) == self.me
        ]

    def working(self, kind: Facility) -> int:
        """How many of its facilities of that kind work as the turn opens."""
        return sum(
            each.kind == kind
            and each.offline_until < self.turn
            and not self.view.hexes[world.hex].contested
            for world, each in self.facilities
        )

    def worlds_in(self, hex_id: str) -> list[World]:
        hex_ = self.view.hexes.get(hex_id)
        return [world for _, world in sorted(hex_.worlds.items())] if hex_ else []

    def is_friend(self, faction: str | None) -> bool:
        return faction == self.me or faction in self.view.allies

    def blockaded(self, hex_id: str) -> bool:
        """Whether a blockade there would stop the faction."""
        hex_ = self.view.hexes.get(hex_id)
        others = set(hex_.blockaded_by if hex_ else ()) - {self.me, *self.view.passage}
        return any(each in self.view.factions for each in others)

    def label(self, hex_id: str, world: str | None = None) -> str:
        """`Kathil (3430)`, or `hex 3430`."""
        return f"{self.worlds[world].name} ({hex_id})" if world else f"hex {hex_id}"

    def spelling(self, world: World) -> str:
        """What to type for a world: its name, with its hex if another has the same."""
        return self.twins.get(world.id, world.name)

    @property
    def twins(self) -> Mapping[str, str]:
        """By id, the spellings of the worlds whose name alone would not do."""
        return self._gazetteer.twins

    def faction(self, text: str, field: str) -> PublicFaction:
        if text in self.view.factions:
            return self.view.factions[text]
        if self._taken is not None:
            raise RefusalError("A faction that it names is no longer in the war.", field)
        return by_name(self.view.factions.values(), text, field, "faction")

    def world(self, text: str, field: str) -> World:
        """By name, by name and hex, or by id."""
        if self._taken is not None:
            # Never by name, or a namesake would stand in for a world that has gone.
            if text not in self.worlds:
                raise RefusalError("A world that it names is no longer on your map.", field)
            return self.worlds[text]
        if (hex_id := self._hex(text)) and not self._gazetteer.ids.find(text):
            here = self.view.hexes[hex_id].worlds.values() if hex_id in self.view.hexes else ()
            names = listing([f"“{world.name}”" for world in here], "or")
            hint = f"Name a world in it: {names}." if names else "There is no world in it."
            raise RefusalError(f"{hex_id} is a hex. {hint}", field)
        return self.worlds[only_one(self._gazetteer.ids, text, field, "world", self._spell)]

    def place(self, text: str, field: str) -> tuple[str, World | None]:
        """A hex, and the world if one was named."""
        if hex_id := self._hex(text):
            return hex_id, None
        if self._taken is None and text.isdigit() and not self._gazetteer.ids.find(text):
            like = self.rules.map.terra
            raise RefusalError(f"{text} is not a hex: write a column and a row, as {like}.", field)
        world = self.world(text, field)
        return world.hex, world

    def units(self, texts: Sequence[str], field: str) -> list[Unit]:
        """Units by name or id, whole formations, and `all at PLACE`. Sorted by id, each once."""
        if self._taken is not None:
            ids = {text for text in texts if text in self.own.units and text not in self._taken}
            ids = {id_ for id_ in ids if not self.own.units[id_].engaged}
            if not ids:
                raise RefusalError("Its units are gone, fighting or under new orders.", field)
        else:
            ids = self._unit_names.ids(texts, field, self._all_at)
        return [self.own.units[id_] for id_ in sorted(ids)]

    def names_only(self, unit: Unit) -> bool:
        """Whether its name means that unit and no other."""
        found = self._unit_names.find(unit.name)
        return len(found) == 1 and [each.id for each in found[0]] == [unit.id]

    def is_force(self, text: str) -> bool:
        """Whether a unit or formation answers to it."""
        return bool(self._unit_names.find(text))

    def _all_at(self, text: str, field: str) -> list[Unit]:
        """Only line units that can move, since no order for a whole place could mean the rest."""
        hex_id, world = self.place(text, field)
        units = [
            unit
            for unit in self.own.units.values()
            if unit.hex == hex_id
            and (world is None or unit.world in (world.id, None))
            and unit.mobility != Mobility.STATIC
            and unit.in_line
            and not unit.unpacked_at
        ]
        if not units:
            where = self.label(hex_id, world.id if world else None)
            raise RefusalError(f"You have no units that can move at {where}.", field)
        return units

    def _hex(self, text: str) -> str | None:
        digits = fold(text).removeprefix("hex")
        like = self.rules.map.terra
        # Spreadsheets and editors drop the leading zero of 0910.
        digits = digits.zfill(len(like)) if len(digits) == len(like) - 1 else digits
        return digits if hexgrid.is_hex(digits, like) else None

    def _spell(self, id_: str) -> str:
        return self.spelling(self.worlds[id_])

    @cached_property
    def _gazetteer(self) -> Gazetteer:
        return gazetteer_of(self.worlds.values())

    @cached_property
    def _unit_names(self) -> UnitNames[Unit]:
        return UnitNames(self.own.units.values(), lambda u: self.label(u.hex, u.world))


def once_per_desk(work: Callable[[Desk], T]) -> Callable[[Desk], T]:
    """For what follows from a desk's view alone. Its callers share the result."""

    @wraps(work)
    def remembered(desk: Desk) -> T:
        if work not in desk._worked_out:
            desk._worked_out[work] = work(desk)
        result: T = desk._worked_out[work]
        return result

    return remembered
