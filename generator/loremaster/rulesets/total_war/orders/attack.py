"""Assaults, bombardment and artillery."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, read_word
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    Sortie,
    SortiePlan,
    require_landing,
    require_locations,
    require_ready,
    strike_forces,
)
from loremaster.rulesets.total_war.words import Arm, Location, Spot, Vessel
from loremaster.rulesets.total_war.worlds import World

INDUSTRY = "industry"


def _warn_of_treaty(desk: Desk, plan: SortiePlan) -> None:
    world = desk.worlds[plan.target]
    holders = {world.holder(spot) for spot in plan.spots or world.locations}
    partners = {h for h in holders - {desk.me} if not desk.relations.hostile(desk.me, h)}
    if holders == {desk.me} and plan.aim == Aim.ASSAULT and world.id not in desk.threatened:
        raise RefusalError(
            f"You hold that part of {world.name} already. Use “move”.", plan.order.verb
        )
    if partners and (plan.spots or holders - {desk.me} == partners):
        if desk.resuming is not None:
            raise RefusalError(f"{world.name} is now held by a treaty partner.")
        names = listing(sorted(desk.view.factions[each].name for each in partners if each))
        plan.warnings.append(
            f"You have treaties with {names}. The force will halt unless you order its last jump "
            "afresh, and that open attack will end them."
            if len(plan.route) > 1
            else f"This open attack will end your treaties with {names}."
        )


class Assault(Sortie):
    """Invade a world, or counter-attack on one. The force goes on from location to location.

    You need a world of your own or an ally's next to it, or all three jump points of one.
    """

    verb = "assault"
    example = (
        "- assault: Tikonov\n  with: [4th Davion Guards, Task Force Sword]\n  at: [port, base]"
    )

    assault: Text
    """The world."""
    with_: Texts
    """Units, formations or `all at WORLD`. If you name no ships, enough of those there go too."""
    at: Texts = ()
    """Locations to share the regiments among, such as `[port, base]`. Normally all go to one."""

    def plan(self, desk: Desk) -> Plan:
        spots = list(dict.fromkeys(Spot(read_word(Location, text, "at").value) for text in self.at))
        plan = self.sortie(
            desk, SortiePlan, Aim.ASSAULT, "tw.combat.assault-base", "Assault", spots=spots
        )
        world = desk.worlds[plan.target]
        require_locations(world, spots, "at")
        require_landing(desk, plan, "with")
        _warn_of_treaty(desk, plan)
        near = (desk.worlds[each].owner for each in desk.starways.neighbours(world.id))
        if not (world.hidden or desk.friends.intersection((world.owner, *near))):
            plan.warnings.append(
                f"No friendly world borders {world.name}. Unless you hold all three jump points "
                "of a system that does, the assault cannot begin or win the world."
            )
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit, world in strike_forces(desk):
            yield cls(assault=desk.spelling(world), with_=(desk.unit_spelling(unit),))


@dataclass(kw_only=True, eq=False)
class BombardPlan(SortiePlan):
    marks: list[str]
    """Each is a `Spot`, INDUSTRY, or the name of an enemy unit."""


class Bombard(Sortie):
    """Take warships into orbit and fire on a world. Its planetary defences fire back."""

    verb = "bombard"
    example = "- bombard: Tikonov\n  with: FSS Intrepid\n  at: [base, industry]"

    bombard: Text
    """The world."""
    with_: Texts
    """The warships, and any escorts."""
    at: Texts
    """Up to three targets: the troops at a location, a unit that you have seen, or `industry`."""

    def plan(self, desk: Desk) -> Plan:
        _, world = self.force_and_target(desk)
        if not 0 < len(self.at) <= desk.rules.ships.attacks:
            raise RefusalError(f"Name from 1 to {desk.rules.ships.attacks} targets.", "at")
        marks = [_mark(desk, world, text) for text in self.at]
        struck = [Spot.FACTORY if mark == INDUSTRY else mark for mark in marks]
        spots = [spot for spot in world.locations if spot in struck]
        plan = self.sortie(
            desk,
            BombardPlan,
            Aim.BOMBARD,
            "tw.ship.bombardment",
            "Bombard",
            lifts_off=True,
            marks=marks,
            spots=spots,
        )
        if not any(desk.gauge.is_a(desk.own.units[id_], Vessel.WARSHIP) for id_ in plan.units):
            raise RefusalError("Only a warship can bombard.", "with")
        _warn_of_treaty(desk, plan)
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_, units in desk.forces.items():
            for ship in (unit for unit in units if desk.gauge.is_a(unit, Vessel.WARSHIP)):
                for world in (desk.worlds[w] for w in (id_, *desk.starways.neighbours(id_))):
                    if world.owner and desk.relations.hostile(desk.me, world.owner):
                        name = desk.unit_spelling(ship)
                        yield cls(bombard=desk.spelling(world), with_=(name,), at=("base",))


def _mark(desk: Desk, world: World, text: str) -> str:
    ashore = (s for s in desk.own.sightings if s.world == world.id and not s.at.in_space)
    seen = (name for sighting in ashore for name in sighting.units)
    marks = (*seen, *world.locations, *[INDUSTRY] * bool(world.factories))
    known = {fold(each): each for each in marks}
    if fold(text) not in known:
        words = list(map(str, known.values()))
        hint = did_you_mean(text, words) or f" Use {listing(words, 'or')}."
        raise RefusalError(f"You know of no “{text}” on {world.name}.{hint}", "at")
    return known[fold(text)]


@dataclass(kw_only=True, eq=False)
class ShellPlan(Plan):
    units: list[str]
    world: str
    target: Spot


class Shell(TwOrder):
    """Have vehicles fire as artillery on another location of their world. Nothing fires back.

    If no enemy is there when your own troops attack it, the shells fall on them.
    """

    verb = "shell"
    example = "- shell: base\n  with: 12th Vegan Armour"

    shell: Location
    """The location to fire on."""
    with_: Texts
    """Regiments with vehicles, on the ground elsewhere on that world."""

    def plan(self, desk: Desk) -> Plan:
        units, target = desk.units(self.with_, "with"), Spot(self.shell.value)
        require_ready(desk, units, "with")
        world = desk.worlds[units[0].world]
        require_locations(world, [target], "shell")
        for unit in units:
            if unit.at.in_space or unit.at == target or not desk.gauge.of_arm(unit, Arm.VEHICLE):
                raise RefusalError(
                    f"{unit.name} has no vehicles on the ground at another location.", "with"
                )
        ids = [unit.id for unit in units]
        return ShellPlan(
            order=self,
            faction=desk.me,
            key=f"shell {target} {' '.join(ids)}",
            summary=f"Shell the {target} on {world.name} with {force_name(units)}",
            rule="tw.combat.artillery",
            claims=claims_on(units),
            units=ids,
            world=world.id,
            target=target,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for seen in desk.own.sightings:
            hostile = desk.relations.hostile(desk.me, seen.faction)
            if hostile and seen.at in desk.worlds[seen.world].locations:
                for unit in desk.forces.get(seen.world, ()):
                    if desk.gauge.of_arm(unit, Arm.VEHICLE):
                        yield cls(shell=Location(seen.at.value), with_=(desk.unit_spelling(unit),))
