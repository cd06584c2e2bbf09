"""The order for the academy (tw.academy.train)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError, UnitNames
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.industry.saved import Subject
from loremaster.rulesets.total_war.orders.base import Plan, RepeatableOrder
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import CREDITS, Loyalty, Pact
from loremaster.rulesets.total_war.worlds import World


@dataclass(kw_only=True, eq=False)
class TrainPlan(Plan):
    units: list[str]
    subject: Subject


class Train(RepeatableOrder):
    """Train troops that are on your home world. It goes on by itself until they gain a rank.

    With `repeat` it goes on until they can gain no more. A new order replaces the old one.
    """

    verb = "train"
    example = "- train: 1st Davion Guards\n  in: experience"

    train: Texts
    """Units or formations. They may be a public ally's, and you still pay."""
    in_: Subject = Subject.EXPERIENCE
    """The academy teaches one thing at a time."""

    def plan(self, desk: Desk) -> Plan:
        if desk.own.is_clan:
            raise RefusalError("Clans use no academies.", "train")
        academy, rules = desk.view.works.academies.get(desk.me), desk.rules.industry.academy
        if not academy or academy.world not in desk.worlds:
            raise RefusalError("You have no academy.", "train")
        home, units = desk.worlds[academy.world], []
        for unit in self._named(desk):
            obstacle = self._obstacle(desk, unit, home)
            if obstacle and desk.resuming is None:
                raise RefusalError(obstacle, "train")
            units += [unit] * (not obstacle)
        if not units:
            raise RefusalError("Its units have left, or have nothing more to learn.", "train")
        places = sum(len(pupils(desk.gauge, unit, self.in_)) for unit in units)
        if places > rules.places:
            raise RefusalError(
                f"That is {places} battalions and squadrons, and the academy takes {rules.places}.",
                "train",
            )
        ids = [unit.id for unit in units]
        return TrainPlan(
            order=self,
            faction=desk.me,
            key=f"train {' '.join(ids)} {self.in_}",
            summary=f"Train {force_name(units)} in {self.in_}",
            rule="tw.academy.train",
            cost={CREDITS: rules.fee * places},
            claims={"the academy": "the academy (one order can list several units)"},
            pinned=self.model_copy(update={"train": tuple(ids)}),
            units=ids,
            subject=self.in_,
        )

    def _named(self, desk: Desk) -> list[Unit]:
        allied = [unit for units in desk.view.allied_units.values() for unit in units.values()]
        every = {unit.id: unit for unit in (*desk.own.units.values(), *allied)}
        if desk.resuming is not None:
            return [every[id_] for id_ in sorted(self.train) if id_ in every]
        guests = UnitNames(allied, lambda unit: desk.worlds[unit.world].name)
        theirs = [t for t in self.train if guests.find(t) and not desk.unit_names.find(t)]
        ours = [text for text in self.train if text not in theirs]
        ids = {unit.id for unit in desk.units(ours, "train")} if ours or not theirs else set()
        ids |= guests.ids(theirs, "train", lambda *_: ()) if theirs else set()
        return [every[id_] for id_ in sorted(ids)]

    def _obstacle(self, desk: Desk, unit: Unit, home: World) -> str:
        if unit.hull:
            return f"{unit.name} is a ship, and only troops train."
        if not on_campus(unit, home.id, desk.turn):
            return f"{unit.name} must be on {home.name} to train."
        if not may_attend(desk.relations, desk.me, desk.view.factions[unit.faction]):
            return (
                f"{unit.name} can train only under a public alliance, and never if it is a Clan's."
            )
        if not pupils(desk.gauge, unit, self.in_):
            return f"The academy can raise the {self.in_} of {unit.name} no further."
        return ""

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if academy := desk.view.works.academies.get(desk.me):
            for unit in desk.forces.get(academy.world, ()):
                if not unit.hull:
                    yield from (cls(train=(desk.unit_spelling(unit),), in_=s) for s in Subject)


def warn_of_truants(desk: Desk, plans: Sequence[Plan]) -> None:
    """tw.academy.interrupt. The warning goes on the order that was given this turn."""
    for course in (plan for plan in plans if isinstance(plan, TrainPlan)):
        for trip in plans:
            if units := [desk.own.units[id_] for id_ in trip.departing if id_ in course.units]:
                (course if trip.carried_as else trip).warnings.append(
                    f"You both train and move {force_name(units)}. "
                    "Troops that leave the academy lose their course and this turn's fee."
                )


def on_campus(unit: Unit, world: str, turn: int) -> bool:
    return unit.world == world and not unit.at.in_space and unit.away_until < turn


def may_attend(relations: Relations, host: str, guest: PublicFaction) -> bool:
    alliances = relations.between(host, guest.id, Pact.ALLIANCE)
    return not guest.is_clan and (guest.id == host or any(not each.secret for each in alliances))


def pupils(gauge: Gauge, unit: Unit, subject: Subject) -> list[Battalion]:
    """The battalions that have something to learn, and so take a place and a fee."""
    if subject == Subject.LOYALTY:
        return [] if unit.loyalty == Loyalty.FANATICAL else unit.battalions
    highest = gauge.rules.industry.academy.highest
    return [each for each in unit.battalions if gauge.grade(each).rank < highest.rank]
