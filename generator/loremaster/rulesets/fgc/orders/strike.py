"""What raids, battles and invasions share: a force that must reach its target this turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from loremaster.core import hexgrid
from loremaster.core.fields import Keyword, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.arms import team_arm
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import direct_length, find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import barring_hexes, reach, require_one_map
from loremaster.rulesets.fgc.orders.choices import free_units
from loremaster.rulesets.fgc.orders.march import (
    Column,
    MarchOrder,
    MarchPlan,
    by_hex,
    force_name,
    hostile_hexes,
    require_fit,
    total_fare,
)
from loremaster.rulesets.fgc.orders.standing import chosen_standing, pinned_choices
from loremaster.rulesets.fgc.standing import CombatStanding, Standing
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import (
    MP,
    Facility,
    Objective,
    Operation,
    Passage,
    Stealth,
    WorldClass,
)


class Purpose(Keyword):
    """What a raid is for."""

    RESOURCES = "resources"
    RECON = "recon"
    DESTROY = "destroy"


@dataclass(kw_only=True, eq=False)
class StrikePlan(MarchPlan):
    operation: Operation
    purpose: Purpose | None
    facility: Facility | None
    standing: Standing
    aim: "Aim"


class Prize(Keyword):
    """What a Trial is for."""

    WORLD = "world"
    RESOURCES = "resources"
    HONOUR = "honour"


class Aim(NamedTuple):
    """What an attack is for."""

    words: str
    """The start of its summary, such as `Invade Tikonov (2923)`."""
    hex: str
    world: str | None
    """None only for a battle in space."""
    purpose: Purpose | None = None
    facility: Facility | None = None
    objective: Objective | None = None
    """For anything but a plain raid, battle or invasion."""
    formation: str = ""
    """The name of the enemy force that a planned strike is for."""
    prize: Prize | None = None
    hpg: bool = False


class StrikeOrder(MarchOrder, CombatStanding):
    operation: ClassVar[Operation]

    with_: Texts
    """Units, formations, or `all at` a world or hex. They may start in different hexes."""

    def _aim(self, desk: Desk) -> Aim:
        raise NotImplementedError

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        """Refuse a force that does not suit the aim, or return any warnings about it."""
        raise NotImplementedError

    def plan(self, desk: Desk) -> StrikePlan:
        aim, units, via, standing = together(
            lambda: self._aim(desk),
            lambda: self._force(desk, self.with_, "with"),
            lambda: self._waypoints(desk),
            lambda: chosen_standing(desk, self),
        )
        require_fit(units, "with")
        arm = team_arm(desk.rules, aim.world, aim.facility)
        units = [unit.model_copy(update={"arm": arm}) if unit.team else unit for unit in units]
        foes, stealth = foes_at(desk, aim), self._stealth(units)
        territory = Territory.as_known(desk, Passage.ATTACK, foes)
        advance = partial(self._column, desk, territory, [*via, aim.hex])
        warnings, *columns = together(
            lambda: self._check_force(desk, aim, units),
            *(partial(advance, group) for group in by_hex(units).values()),
        )
        crossed = (hex_id for column in columns for hex_id in column.route[1:-1])
        if stealth == Stealth.NONE:
            warnings += self._route_warnings(desk, territory, crossed, self.verb)
            passed = (h for each in columns if len(each.route) > 1 for h in each.route)
            # A battle in space is how a blockade is broken.
            spared = aim.hex if self._by_pirate_point or not aim.world else ""
            warnings += self._blockade_warnings(desk, (h for h in passed if h != spared))
        ids = tuple(unit.id for unit in units)
        target = aim.world or aim.hex
        names = {self.verb: target, "with_": ids, "except_": (), "via": (*via,)}
        return StrikePlan(
            order=self,
            faction=desk.me,
            key=f"{self.verb} {target} {' '.join(ids)}",
            summary=f"{aim.words} with {force_name(units)}",
            rule="fgc.move.cost",
            cost={MP: total_fare(desk, columns)},
            claims={unit.id: unit.name for unit in units},
            warnings=self._force_warnings(self.with_, units) + warnings,
            pinned=self.model_copy(update=names | pinned_choices(desk, self)),
            columns=columns,
            hex=aim.hex,
            world=aim.world,
            operation=self.operation,
            pirate=self._by_pirate_point,
            stealth=stealth,
            runs_blockade=self.run_blockade,
            aim=aim,
            avoid_hostile=self.avoid_hostile,
            foes=foes,
            purpose=aim.purpose,
            facility=aim.facility,
            standing=standing,
        )

    @property
    def _by_pirate_point(self) -> bool:
        return getattr(self, "pirate", False)

    def _column(
        self, desk: Desk, territory: Territory, onward: Sequence[str], units: Sequence[Unit]
    ) -> Column:
        stops = [units[0].hex, *onward]
        require_one_map(desk.rules, stops, self.verb)
        length, hexes = direct_length(stops), reach(desk.rules, units, fast=self.fast)
        if length > hexes:
            hurry = length <= reach(desk.rules, units, fast=True)
            raise RefusalError(
                f"The target is {length} hexes from {force_name(units)}"
                f"{' by that route' if self.via else ''}, with a range of {hexes}. "
                + ("Add “fast: yes”." if hurry else "Move closer first."),
                "with",
            )
        route = find_route(territory, stops, hexes - length)
        barring = barring_hexes(desk.rules, territory, route, self.operation)
        if barring and self._stealth(units) == Stealth.NONE:
            depth = desk.rules.movement.raid_depth
            limit = (
                f"A raid may enter only {depth} hostile hexes, counting its target"
                if self.operation == Operation.RAID
                else "An invasion may cross no hostile hex"
            )
            hosts = (host for hex_id in barring for host in territory.reception(hex_id).hosts)
            allied = any(desk.view.passage.get(host) == Passage.MOVE for host in hosts)
            raise RefusalError(
                f"{limit}, but the best route in range for {force_name(units)} crosses "
                f"{hostile_hexes(desk, territory, barring)}. "
                + ("Ask for passage to attack." if allied else "Choose a nearer target."),
                self.verb,
            )
        return Column(tuple(unit.id for unit in units), route)


def foes_at(desk: Desk, aim: Aim) -> tuple[str, ...]:
    """The target world's owner, or for a battle in space those of the hex who are not allies."""
    if aim.world:
        owner = desk.worlds[aim.world].owner
        return (owner,) if owner else ()
    owners = desk.view.hexes[aim.hex].owners if aim.hex in desk.view.hexes else []
    return tuple(owner for owner in owners if owner not in (desk.me, *desk.view.allies))


def enemy_world(desk: Desk, text: str, field: str) -> World:
    """A world that the faction may attack."""
    world = desk.world(text, field)
    if world.owner == desk.me:
        raise RefusalError(
            f"{world.name} is yours. To defend it, “move” there; to fight ships above it, "
            f"“attack” hex {world.hex}.",
            field,
        )
    if world.owner and world.owner in desk.view.allies:
        raise RefusalError(
            f"{world.name} belongs to your ally, {desk.view.factions[world.owner].name}. "
            "End the alliance this turn, and you can attack next turn.",
            field,
        )
    if world.status == WorldClass.MEMBER:
        others = [f"“{desk.spelling(each)}”" for each in _targets_in(desk, world.hex)]
        hint = f" In that hex you can attack {listing(others, 'or')}." if others else ""
        raise RefusalError(
            f"{world.name} is a member world, which cannot be attacked.{hint}", field
        )
    return world


def openings(
    desk: Desk, suits: Callable[[Unit], bool] = lambda _: True
) -> Iterator[tuple[Unit, World]]:
    """Each free unit, the strongest first, with a target within a hex: an enemy's, if any."""
    for unit in filter(suits, free_units(desk)):
        near = (w for hex_id in hexgrid.within(unit.hex, 1) for w in _targets_in(desk, hex_id))
        if world := min(near, key=lambda world: not world.owner, default=None):
            yield unit, world


def _targets_in(desk: Desk, hex_id: str) -> list[World]:
    return [
        world
        for world in desk.worlds_in(hex_id)
        if world.status != WorldClass.MEMBER and not desk.is_friend(world.owner)
    ]
