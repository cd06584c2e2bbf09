"""Moving without attacking."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.amounts import show, total
from loremaster.core.fields import Switch, Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import Route, direct_length, find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import reach, require_one_map
from loremaster.rulesets.fgc.orders.choices import free_units, legal, unit_spelling
from loremaster.rulesets.fgc.orders.march import (
    Column,
    MarchOrder,
    MarchPlan,
    by_hex,
    force_name,
    total_fare,
)
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import MP, Arm, Mobility, Passage, Stealth, WorldClass


@dataclass(kw_only=True, eq=False)
class MovePlan(MarchPlan):
    pinned: "Move"
    by_circuit: bool = False
    """If so, each column's route is only its two ends, until a circuit is found for it."""

    @property
    def ends(self) -> set[str]:
        """The hexes that a circuit must link to carry it."""
        return {self.hex, *(column.route[0] for column in self.columns)}

    def load(self, desk: Desk) -> Decimal:
        """The FP that it puts on a circuit."""
        return _load((desk.own.units[id_] for id_ in self.unit_ids), self.hex)


class Move(MarchOrder):
    """Move units. If it is too far for one turn, they go on next turn without a new order."""

    verb = "move"
    example = "- move: [1st Kathil Uhlans, all at New Avalon]\n  to: Kathil"

    move: Texts
    """Units, formations, or `all at` a world or hex."""
    to: Text
    """A world or a hex."""
    pirate: Switch = False
    """Enter the last hex by a pirate point: unseen if it works, but at the risk of a misjump."""
    circuit: Switch = False
    """Ride one of your command circuits, free, from one of its hexes to another."""

    def plan(self, desk: Desk) -> MovePlan:
        units, (hex_id, world), via = together(
            lambda: self._force(desk, self.move, "move"),
            lambda: desk.place(self.to, "to"),
            lambda: self._waypoints(desk),
        )
        territory = Territory.as_known(desk, Passage.MOVE)
        warnings = self._force_warnings(self.move, units)
        if self.circuit:
            columns = self._by_circuit(desk, units, hex_id)
        else:
            columns = self._by_route(desk, territory, units, [*via, hex_id], warnings)
        stealth = self._stealth(units)
        if not (stealth != Stealth.NONE or self.pirate):
            moving = (column.route for column in columns if len(column.route) > 1)
            warnings += self._blockade_warnings(desk, (h for route in moving for h in route))
        if world and not all(unit.team for unit in units):
            warnings += _landing_warnings(territory, world, units)
        ids = tuple(unit.id for unit in units)
        to = world.id if world else hex_id
        return MovePlan(
            order=self,
            faction=desk.me,
            key=f"move {' '.join(ids)} to {hex_id}",
            summary=f"Move {force_name(units)} to {desk.label(hex_id, world and world.id)}",
            rule="fgc.move.cost",
            cost={} if self.circuit else {MP: total_fare(desk, columns)},
            claims={unit.id: unit.name for unit in units},
            warnings=warnings,
            pinned=self.model_copy(update={"move": ids, "to": to, "except_": (), "via": (*via,)}),
            columns=columns,
            hex=hex_id,
            world=world.id if world else None,
            pirate=self.pirate,
            avoid_hostile=self.avoid_hostile,
            by_circuit=self.circuit,
            stealth=stealth,
            runs_blockade=self.run_blockade,
        )

    def _by_route(
        self,
        desk: Desk,
        territory: Territory,
        units: Sequence[Unit],
        stops: Sequence[str],
        warnings: list[str],
    ) -> list[Column]:
        columns: list[Column] = []
        exposed: list[str] = []
        turns = 1
        for start, group in by_hex(units).items():
            route = _whole_route(desk, territory, [start, *stops], self._stealth(units))
            hexes = reach(desk.rules, group, fast=self.fast)
            ids = tuple(unit.id for unit in group)
            leg = route[: hexes + 1]
            columns.append(Column(ids, leg, leg == route, _stops_left(leg, stops[:-1])))
            exposed += route[1:-1] if self.pirate else route[1:]
            turns = max(turns, -((1 - len(route)) // hexes))
        if self.pirate and all(len(column.route) == 1 for column in columns):
            raise RefusalError("They are in that hex already, so drop “pirate”.", "pirate")
        if self._stealth(units) == Stealth.NONE:
            warnings += self._route_warnings(desk, territory, exposed, "to")
        if turns > 1 and self.source.number >= 0:
            warnings.append(f"This takes {turns} turns. It goes on until done or cancelled.")
        return columns

    def _by_circuit(self, desk: Desk, units: Sequence[Unit], goal: str) -> list[Column]:
        """Whether a circuit runs is known only once all orders are in (r.circuit-use)."""
        for field in ("pirate", "fast", "via", "clandestine", "run_blockade"):
            if getattr(self, field):
                raise RefusalError(f"A move by circuit cannot also use “{field}”.", field)
        if ships := [unit for unit in units if unit.mobility != Mobility.TRANSPORTED]:
            raise RefusalError(
                f"A circuit carries only transported units. Move {force_name(ships)} separately.",
                "circuit",
            )
        load = _load(units, goal)
        capacity = desk.rules.movement.circuit.capacity[desk.own.tech]
        if load > capacity:
            raise RefusalError(
                f"A circuit carries {show(capacity)} FP a turn, and these units are {show(load)}.",
                "circuit",
            )
        return [
            Column(tuple(unit.id for unit in group), tuple(dict.fromkeys((start, goal))))
            for start, group in by_hex(units).items()
        ]

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        held = {w.hex: w for w in desk.holdings if w.status != WorldClass.MEMBER}
        candidates = (
            cls(move=(unit_spelling(desk, unit),), to=desk.spelling(held[near]))
            for unit in free_units(desk)
            for near in [h for h in hexgrid.within(unit.hex, 2)[1:] if h in held][:1]
        )
        return legal(desk, candidates)


def _load(units: Iterable[Unit], goal: str) -> Decimal:
    return total(unit.fp for unit in units if unit.hex != goal)


def _whole_route(desk: Desk, territory: Territory, stops: Sequence[str], stealth: Stealth) -> Route:
    require_one_map(desk.rules, stops, "to")
    table = desk.rules.movement
    if (length := direct_length(stops)) > table.longest_journey:
        raise RefusalError(
            f"That is {length} hexes, and one order covers at most {table.longest_journey}. "
            "Choose somewhere nearer.",
            "to",
        )
    detour = 0 if stealth == Stealth.IMPROVED else table.longest_detour
    return find_route(territory, stops, min(detour, table.longest_journey - length))


def _stops_left(leg: Route, via: Sequence[str]) -> tuple[str, ...]:
    left = list(via)
    for hex_id in leg:
        while left and left[0] == hex_id:
            left.pop(0)
    return tuple(left)


def _landing_warnings(territory: Territory, world: World, units: Sequence[Unit]) -> list[str]:
    if not territory.welcomes(world.owner):
        return [
            f"{world.name} is not yours and you have no passage there, so the force will not "
            "land on it. To take a world, use “invade”."
        ]
    if world.status == WorldClass.MEMBER and any(unit.arm == Arm.GROUND for unit in units):
        return [f"{world.name} cannot be attacked, so ground units there will defend nothing."]
    return []
