"""One faction's view, indexed so that orders can find things by name.

Orders are judged from a desk alone, when checked and when resolved, so that the check can never
tell a faction something that it does not know.
"""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import cached_property, partial
from typing import Any, Self, TypeVar

from loremaster.core import hexgrid
from loremaster.core.names import NameIndex, did_you_mean, fold, listing
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Improvement, PublicFaction, Unit, World
from loremaster.rulesets.fgc.view import View
from loremaster.rulesets.fgc.words import Facility, Mobility

T = TypeVar("T")


class RefusalError(Exception):
    """Why an order is illegal: each reason with the field at fault, as the player types it."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.reasons = [(message, field)]


def together(*lookups: Callable[[], Any]) -> list[Any]:
    """Run independent lookups, so that a player hears of all their faults at once."""
    found, refusals = [], []
    for lookup in lookups:
        try:
            found.append(lookup())
        except RefusalError as refusal:
            refusals.append(refusal)
    if refusals:
        refusals[0].reasons = [reason for each in refusals for reason in each.reasons]
        raise refusals[0]
    return found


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
        unique = len(self._world_names.find(world.name)) == 1
        full = self.label(world.hex, world.id)
        return (
            world.name if unique else full if len(self._world_names.find(full)) == 1 else world.id
        )

    def faction(self, text: str, field: str) -> PublicFaction:
        if text in self.view.factions:
            return self.view.factions[text]
        if self._taken is not None:
            raise RefusalError("A faction that it names is no longer in the war.", field)
        names: NameIndex[PublicFaction] = NameIndex()
        for faction in self.view.factions.values():
            names.add(faction, faction.name, faction.id)
        return _one(names, text, field, "faction", lambda each: each.id)

    def world(self, text: str, field: str) -> World:
        """By name, by name and hex, or by id."""
        if self._taken is not None:
            # Never by name, or a namesake would stand in for a world that has gone.
            if text not in self.worlds:
                raise RefusalError("A world that it names is no longer on your map.", field)
            return self.worlds[text]
        if (hex_id := self._hex(text)) and not self._world_names.find(text):
            here = self.view.hexes[hex_id].worlds.values() if hex_id in self.view.hexes else ()
            names = listing([f"“{world.name}”" for world in here], "or")
            hint = f"Name a world in it: {names}." if names else "There is no world in it."
            raise RefusalError(f"{hex_id} is a hex. {hint}", field)
        return _one(self._world_names, text, field, "world", self.spelling)

    def place(self, text: str, field: str) -> tuple[str, World | None]:
        """A hex, and the world if one was named."""
        if hex_id := self._hex(text):
            return hex_id, None
        if self._taken is None and text.isdigit() and not self._world_names.find(text):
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
            groups = together(*(partial(self._group, text, field) for text in texts))
            ids = {unit.id for group in groups for unit in group}
            if not ids:
                raise RefusalError("Name at least one unit.", field)
        return [self.own.units[id_] for id_ in sorted(ids)]

    def _group(self, text: str, field: str) -> Sequence[Unit]:
        found = self._unit_names.find(text)
        if len(found) == 1:
            return found[0]
        if found:
            options = [
                f"“{group[0].id}” at {self.label(group[0].hex, group[0].world)}"
                if len(group) == 1
                else f"the formation of {len(group)} units"
                for group in found
            ]
            raise RefusalError(f"“{text}” could be {listing(options, 'or')}. Use an id.", field)
        words = text.split(maxsplit=2)
        if len(words) == 3 and fold(words[0]) == "all" and fold(words[1]) in ("at", "in", "on"):
            return self._all_at(words[2], field)
        hint = did_you_mean(text, self._unit_names.names)
        raise RefusalError(f"You have no unit or formation called “{text}”.{hint}", field)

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

    @cached_property
    def _world_names(self) -> NameIndex[World]:
        names: NameIndex[World] = NameIndex()
        for world in self.worlds.values():
            names.add(world, world.name, world.id, world.name + world.hex, world.hex + world.name)
        return names

    @cached_property
    def _unit_names(self) -> NameIndex[Sequence[Unit]]:
        names: NameIndex[Sequence[Unit]] = NameIndex()
        formations: dict[str, list[Unit]] = {}
        for unit in self.own.units.values():
            names.add([unit], unit.name, unit.id)
            if unit.formation:
                formations.setdefault(fold(unit.formation), []).append(unit)
        for members in formations.values():
            if list(names.find(members[0].formation)) != [members]:
                names.add(members, members[0].formation)
        return names


def _one(names: NameIndex[T], text: str, field: str, what: str, spell: Callable[[T], str]) -> T:
    found = names.find(text)
    if len(found) == 1:
        return found[0]
    if found:
        options = listing(sorted(f"“{spell(each)}”" for each in found), "or")
        raise RefusalError(f"There is more than one “{text}”. Write {options}.", field)
    raise RefusalError(f"There is no {what} “{text}”.{did_you_mean(text, names.names)}", field)
