"""Orders for the lab (tw.lab.build, tw.tech.research)."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.gates import missing, require
from loremaster.rulesets.total_war.orders.base import Plan, RepeatableOrder, TwOrder
from loremaster.rulesets.total_war.words import CREDITS, Advance, Track

LAB = "lab"
_CLAIM = {LAB: "your lab"}
_ALSO_CALLED = {"asf": Track.FIGHTER, "js": Track.JUMPSHIP}


@dataclass(kw_only=True, eq=False)
class LabPlan(Plan):
    world: str


@dataclass(kw_only=True, eq=False)
class LabRazingPlan(Plan):
    pass


@dataclass(kw_only=True, eq=False)
class ResearchPlan(Plan):
    project: Track | Advance
    level: int
    waits: bool


def plan_lab(order: TwOrder, desk: Desk, at: str | None) -> Plan:
    home = desk.worlds.get(desk.own.capital or "")
    if desk.me in desk.view.works.labs:
        raise RefusalError("You have a lab, and a realm may have only one.", "construct")
    if not home or home.owner != desk.me:
        raise RefusalError("A lab goes on your home world, which you do not hold.", "construct")
    if at and desk.world(at, "at") is not home:
        raise RefusalError(f"A lab goes on your home world, {home.name}.", "at")
    return LabPlan(
        order=order,
        faction=desk.me,
        key="construct lab",
        summary=f"Construct a lab on {home.name}",
        rule="tw.lab.build",
        cost={CREDITS: desk.rules.research.lab},
        claims=dict(_CLAIM),
        world=home.id,
    )


def plan_lab_razing(order: TwOrder, desk: Desk) -> Plan:
    if desk.me not in desk.view.works.labs:
        raise RefusalError("You have no lab.", "raze")
    return LabRazingPlan(
        order=order,
        faction=desk.me,
        key="raze lab",
        summary="Raze your lab",
        rule="tw.lab.build",
        claims=dict(_CLAIM),
    )


class Research(RepeatableOrder):
    """Start your lab's one project in a production turn. You know the result by the next.

    With `repeat` it goes on to the next level in each production turn.
    """

    verb = "research"
    example = "- research: mech"

    research: Text
    """A track (mech, vehicle, infantry, fighter or jumpship), or an advance such as warships."""

    def plan(self, desk: Desk) -> Plan:
        project, lab = self._project(), desk.view.works.labs.get(desk.me)
        if not self.repeat:
            desk.require_production_turn("research")
        if not lab:
            raise RefusalError("You have no lab. Start one with “construct: lab”.", "research")
        free = max(lab.ready, lab.due)
        if free > desk.turn and not self.repeat:
            raise RefusalError(f"Your lab is not free until turn {free}.", "research")
        require(research_bar(desk, project), "research")
        waits = free > desk.turn or not desk.rules.is_production_turn(desk.turn)
        level = desk.own.level(project) + 1 if isinstance(project, Track) else 0
        return ResearchPlan(
            order=self,
            faction=desk.me,
            key=f"research {project}",
            summary=f"Research {project}" + (f" {level}" if level and not waits else ""),
            rule="tw.tech.research",
            cost={} if waits else {CREDITS: project_price(desk, project)},
            claims=dict(_CLAIM),
            pinned=self,
            project=project,
            level=level,
            waits=waits,
        )

    def _project(self) -> Track | Advance:
        typed = fold(self.research).replace("armor", "armour")
        for project in PROJECTS:
            if typed in (fold(project), f"{fold(project)}s"):
                return project
        if typed in _ALSO_CALLED:
            return _ALSO_CALLED[typed]
        hint = did_you_mean(self.research, PROJECTS) or f" They are {listing(PROJECTS)}."
        raise RefusalError(f"“{self.research}” is no technology.{hint}", "research")

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(research=each.value) for each in PROJECTS if not research_bar(desk, each))


PROJECTS: tuple[Track | Advance, ...] = (*Track, *Advance)


def project_price(desk: Desk, project: Track | Advance) -> Decimal:
    research = desk.rules.research
    if isinstance(project, Track):
        return research.level_price * (desk.own.level(project) + 1)
    return research.advances[project].price


def research_bar(desk: Desk, project: Track | Advance) -> str:
    own, research, works = desk.own, desk.rules.research, desk.view.works
    if isinstance(project, Track):
        highest = own.level(project) >= research.highest
        return f"You have the highest level of {project} technology." if highest else ""
    if project in own.advances:
        return f"You already have {project}."
    if lacking := missing(own, research.advances[project]):
        return f"That needs other research first: {lacking}."
    if project == Advance.BATTLE_ARMOUR and not (own.is_clan or own.id in works.samples):
        return "You must first capture some Clan battle armour."
    if project == Advance.ADVANCED_ARMOUR and own.is_clan and not works.armour_adopted:
        return "Advanced Elementals must wait until the Inner Sphere adopts battle armour."
    return ""
