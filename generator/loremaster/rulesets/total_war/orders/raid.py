"""Raids."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import ALIAS
from loremaster.core.fields import Keyword, Switch, Text, Texts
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
from loremaster.rulesets.total_war.raids.chance import is_deep, raid_chance
from loremaster.rulesets.total_war.rules.book import RaidSize
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import Location, RaidType, Spot
from loremaster.rulesets.total_war.worlds import World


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
    home: str
    on_partner: bool
    """Whether the player meant to raid a treaty partner."""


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
    """Whose ambassador, general or leader, if not the world's owner's."""
    as_: Text | None = None
    """A faction to pose as, or any made-up name of mercenaries or pirates."""
    home: Text | None = None
    """Where to return, if not where they set out: a friendly world no farther from the target."""
    despite_treaty: Switch = False
    """Go on even if you make a treaty with the world's owner while the raiders are on their way."""

    def plan(self, desk: Desk) -> Plan:
        units, world = self.force_and_target(desk)
        if world.owner == desk.me:
            raise RefusalError(f"{world.name} is your own world.", "raid")
        partner, fresh = not desk.relations.hostile(desk.me, world.owner), desk.resuming is None
        on_partner = self.despite_treaty or (partner and fresh)
        if partner and not on_partner:
            raise RefusalError(f"{world.name} is now held by a treaty partner.")
        whose, spot = self._quarry(desk, world), self._location(desk, world)
        cover, warnings = self._cover(desk, world, here=units[0].world == world.id and fresh)
        plan = self.sortie(
            desk,
            RaidPlan,
            Aim.RAID,
            "tw.raid.force",
            "Raid",
            spots=[spot],
            type=self.for_,
            head=self.kill,
            whose=whose,
            cover=cover,
            home=units[0].world,
            on_partner=on_partner,
        )
        _require_size(desk, plan)
        require_landing(desk, plan, "with")
        plan.home = self._home(desk, plan)
        plan.summary += f" ({self.for_})"
        assert plan.pinned
        pinned = {"home": plan.home, "of": whose, "despite_treaty": on_partner}
        if cover in desk.view.factions:
            pinned["as_"] = cover
        plan.pinned = plan.pinned.model_copy(update=pinned)
        if fresh:
            plan.warnings += [*warnings, *_misgivings(desk, plan)]
        return plan

    def _quarry(self, desk: Desk, world: World) -> str | None:
        """Whose person it is after, if it says. What it wants must be such as could be there."""
        owner = desk.view.factions.get(world.owner or "")
        if self.for_ == RaidType.TECHNOLOGY and not (owner and owner.capital == world.id):
            raise RefusalError(
                f"Labs are only on home worlds, and {world.name} is not one.", "raid"
            )
        if self.for_ == RaidType.HEADHUNTING and not self.kill:
            raise RefusalError(
                "Add “kill”, with general, governor, leader or ambassador after it.", "for"
            )
        if self.kill and self.for_ != RaidType.HEADHUNTING:
            raise RefusalError("“kill” is only for a headhunting raid.", "kill")
        if self.of and self.kill in (None, Head.GOVERNOR):
            raise RefusalError("“of” is only for killing an ambassador, general or leader.", "of")
        whose = desk.faction(self.of, "of") if self.of else None
        if whose and whose.id == desk.me:
            raise RefusalError(f"That would be your own {self.kill}.", "of")
        unowned = self.kill in (Head.GENERAL, Head.LEADER) and not owner
        if not whose and (self.kill == Head.AMBASSADOR or unowned):
            raise RefusalError(f"Say whose {self.kill}, with “of”.", "kill")
        if whose and self.kill == Head.AMBASSADOR and not has_embassy(whose, owner, world):
            raise RefusalError(
                f"{whose.name} has no embassy on {world.name}. Embassies are at other realms' "
                "capitals, and the Clans have none.",
                "of",
            )
        return whose.id if whose else None

    def _location(self, desk: Desk, world: World) -> Spot:
        usual = [Spot.FACTORY] * (self.for_ == RaidType.SMASH and bool(world.factories))
        spots = [Spot(self.at.value)] if self.at else [*usual, Spot.CITY, *world.locations]
        require_locations(world, spots, "at")
        for spot in spots:
            if world.holder(spot) != desk.me:
                return spot
        raise RefusalError(f"You hold the {spots[0]} on {world.name} yourself.", "at")

    def _cover(self, desk: Desk, world: World, *, here: bool) -> tuple[str | None, list[str]]:
        if not self.as_:
            return None, []
        if here:
            raise RefusalError(
                f"They are at {world.name} already, so no one would be fooled.", "as"
            )
        try:
            faction = desk.faction(self.as_, "as")
        except RefusalError:
            hint = did_you_mean(self.as_, (each.name for each in desk.view.factions.values()))
            return ALIAS + self.as_, [f"“{self.as_}” will be a made-up name.{hint}"] * bool(hint)
        if faction.id in (desk.me, world.owner):
            raise RefusalError("Pose as someone other than yourself or the world's owner.", "as")
        return faction.id, []

    def _home(self, desk: Desk, plan: RaidPlan) -> str:
        """An old order's is where it set out, however far that now is."""
        home = desk.world(self.home, "home") if self.home else desk.worlds[plan.origin]
        if desk.resuming is None and home.id != plan.origin:
            way = desk.starways.route(plan.target, home.id)
            if home.owner not in desk.friends or not way or len(way) > len(plan.route):
                raise RefusalError(
                    "Raiders can return only to a world of yours or an ally's that is no farther "
                    "from the target than they have come.",
                    "home",
                )
        return home.id

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit, world in strike_forces(desk):
            yield cls(
                raid=desk.spelling(world), for_=RaidType.SMASH, with_=(desk.unit_spelling(unit),)
            )


def has_embassy(sender: PublicFaction | None, host: PublicFaction | None, world: World) -> bool:
    """Every power but the Clans has one at each other's capital."""
    if not (sender and host) or sender.id == host.id:
        return False
    return host.capital == world.id and not (host.is_clan or sender.is_clan)


def _require_size(desk: Desk, plan: RaidPlan) -> None:
    size = sum(len(desk.gauge.ground(desk.own.units[id_])) for id_ in plan.units)
    most = desk.rules.raids.most_battalions
    if size > most and desk.rules.options.raid_size == RaidSize.FIVE:
        raise RefusalError(f"A raid lands at most {most} battalions, and this has {size}.", "with")


def _misgivings(desk: Desk, plan: RaidPlan) -> Iterator[str]:
    world, units = desk.worlds[plan.target], [desk.own.units[id_] for id_ in plan.units]
    deep = is_deep(desk.worlds, desk.starways, desk.relations, desk.me, world.id)
    if not raid_chance(desk.gauge, plan.type, units, deep=deep).total:
        yield "This force has no chance of success. More battalions would give it one."
    if plan.type == RaidType.DEFENCES and not world.pd:
        yield f"{world.name} has no planetary defences to reduce."
    if desk.relations.between(desk.me, world.owner):
        yield f"The owner of {world.name} has a treaty with you, and may end it if you are named."
    if plan.cover and desk.own.leader and desk.own.leader.unit in plan.units:
        yield "Your leader goes too. A leader's death is public, and would give you away."
