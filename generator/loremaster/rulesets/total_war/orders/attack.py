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
        plan.warnings.append(f"This open attack will end your treaties with {names}.")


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
        if world.owner not in desk.friends and not desk.friends.intersection(near):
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
    """Locations, INDUSTRY, or the names of enemy units."""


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
        seen = [
            name for each in desk.own.sightings if each.world == world.id for name in each.units
        ]
        known = {
            fold(each): str(each)
            for each in (*seen, *world.locations, *[INDUSTRY] * bool(world.factories))
        }
        for text in (text for text in self.at if fold(text) not in known):
            hint = (
                did_you_mean(text, known.values()) or f" Use {listing(list(known.values()), 'or')}."
            )
            raise RefusalError(f"You know of no “{text}” on {world.name}.{hint}", "at")
        marks = [known[fold(text)] for text in self.at]
        spots = [spot for spot in world.locations if spot in marks]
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
