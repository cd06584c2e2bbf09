"""Raids."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import ALIAS
from loremaster.core.fields import Keyword, Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    Sortie,
    SortiePlan,
    require_landing,
    require_locations,
    strike_forces,
)
from loremaster.rulesets.total_war.rules.book import RaidSize
from loremaster.rulesets.total_war.words import Location, RaidType, Spot


class Head(Keyword):
    GENERAL = "general"
    GOVERNOR = "governor"
    LEADER = "leader"
    AMBASSADOR = "ambassador"


@dataclass(kw_only=True, eq=False)
class RaidPlan(SortiePlan):
    type: RaidType
    head: Head | None
    whose: str | None
    cover: str | None
    """A faction's id, or an alias."""


class Raid(Sortie):
    """Strike a world with up to five battalions, and go home. Raiders who fail must fight."""

    verb = "raid"
    example = "- raid: Tikonov\n  for: smash and grab\n  with: 7th Lancers\n  as: Red Corsairs"

    raid: Text
    """The world."""
    for_: RaidType
    """What the raid is to do."""
    with_: Texts
    """Units or formations. If you name no ships, enough of those there go too."""
    at: Location | None = None
    """The location. Normally the factory for a smash and grab, and otherwise the city."""
    kill: Head | None = None
    """Whom a headhunting raid is after. A general must be at that location."""
    of: Text | None = None
    """Whose ambassador or leader, if not the world's owner's."""
    as_: Text | None = None
    """A faction to pose as, or any made-up name of mercenaries or pirates."""

    def plan(self, desk: Desk) -> Plan:
        units, world = self.force_and_target(desk)
        if world.owner == desk.me:
            raise RefusalError(f"{world.name} is your own world.", "raid")
        if (self.for_ == RaidType.HEADHUNTING) != bool(self.kill):
            raise RefusalError("“kill” goes with a headhunting raid, and that needs it.", "kill")
        if self.kill == Head.AMBASSADOR and not self.of:
            raise RefusalError("Say whose ambassador, with “of”.", "kill")
        owner = desk.view.factions.get(world.owner or "")
        if self.for_ == RaidType.TECHNOLOGY and not (owner and owner.capital == world.id):
            raise RefusalError(f"A lab is on a home world, and {world.name} is none.", "raid")
        size, most = sum(len(desk.gauge.ground(u)) for u in units), desk.rules.raids.most_battalions
        if size > most and desk.rules.options.raid_size == RaidSize.FIVE:
            raise RefusalError(
                f"A raid lands at most {most} battalions, and this has {size}.", "with"
            )
        usual = Spot.FACTORY if self.for_ == RaidType.SMASH and world.factories else Spot.CITY
        spots = [Spot(self.at.value) if self.at else usual]
        require_locations(world, spots, "at")
        whose = desk.faction(self.of, "of").id if self.of else None
        cover, warnings = self._cover(desk)
        plan = self.sortie(
            desk,
            RaidPlan,
            Aim.RAID,
            "tw.raid.force",
            "Raid",
            spots=spots,
            type=self.for_,
            head=self.kill,
            whose=whose,
            cover=cover,
        )
        require_landing(desk, plan, "with")
        plan.summary += f" ({self.for_})"
        plan.warnings += warnings
        if not desk.relations.hostile(desk.me, world.owner):
            if desk.resuming is not None and not cover:
                raise RefusalError(
                    f"{world.name} is held by a treaty partner. Give the order again."
                )
            plan.warnings.append("Its owner has a treaty with you, and may end it if you are seen.")
        return plan

    def _cover(self, desk: Desk) -> tuple[str | None, list[str]]:
        if not self.as_:
            return None, []
        try:
            return desk.faction(self.as_, "as").id, []
        except RefusalError:
            hint = did_you_mean(self.as_, (each.name for each in desk.view.factions.values()))
            return ALIAS + self.as_, [f"“{self.as_}” will be a made-up name.{hint}"] * bool(hint)

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit, world in strike_forces(desk):
            yield cls(
                raid=desk.spelling(world), for_=RaidType.SMASH, with_=(desk.unit_spelling(unit),)
            )
