"""The batchall: the order that starts a Trial of Possession."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Switch, Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.total_war.clans.choices import TrialSite
from loremaster.rulesets.total_war.clans.roll import (
    bloodnames_of,
    is_clan,
    is_sanctuary,
    require_clan,
)
from loremaster.rulesets.total_war.clans.saved import Stake
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.sortie import (
    Aim,
    Sortie,
    SortiePlan,
    require_landing,
    strike_forces,
)
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.worlds import World


@dataclass(kw_only=True, eq=False)
class ChallengePlan(SortiePlan):
    defender: str
    stake: Stake
    unit: str
    """The name of the unit at stake."""
    preemptive: TrialSite | None


class Challenge(Sortie):
    """Issue a batchall to another Clan, and fight a Trial of Possession for one prize.

    Your force has safe conduct in that system, and leaves afterwards unless it wins the enclave.
    """

    verb = "challenge"
    example = "- challenge: Huntress\n  for: bloodname\n  with: Alpha Galaxy"

    challenge: Text
    """A world of the other Clan."""
    for_: Stake = Stake.ENCLAVE
    """The prize. A bloodname or a technology is won on a Clan's home world."""
    with_: Texts
    """Units or formations. If you name no ships, enough of those there go too."""
    unit: Text | None = None
    """With `for: unit`, the name of the unit or ship that you want."""
    preemptive: Switch = False
    """Pay honor to declare your force and the site first. The defender can then ask no prize."""
    site: TrialSite | None = None
    """Where a pre-emptive batchall is fought. Normally on the surface."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "challenge")
        _, world = self.force_and_target(desk)
        defender = defender_of(desk, world, self.for_)
        if self.site and not self.preemptive:
            raise RefusalError(
                "The defender chooses the site, unless you are “preemptive”.", "site"
            )
        if (self.for_ == Stake.UNIT) != bool(self.unit):
            raise RefusalError("“unit” goes with “for: unit”, and that needs it.", "for")
        plan = self.sortie(
            desk,
            ChallengePlan,
            Aim.TRIAL,
            "tw.clan.preemptive" if self.preemptive else "tw.clan.batchall",
            "Issue a batchall at",
            defender=defender.id,
            stake=self.for_,
            unit=self.unit or "",
            preemptive=(self.site or TrialSite.SURFACE) if self.preemptive else None,
        )
        require_landing(desk, plan, "with")
        plan.summary += f", for {self.unit or self.for_}"
        plan.claims[f"challenge {world.id}"] = f"your one batchall at {world.name}"
        seen = [name for s in desk.own.sightings if s.world == world.id for name in s.units]
        if self.unit and fold(self.unit) not in map(fold, seen):
            plan.warnings.append(
                f"You have not seen “{self.unit}” there. If it is not, there is no trial."
                + did_you_mean(self.unit, seen)
            )
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit, world in strike_forces(desk) if desk.own.is_clan else ():
            if is_clan(desk.view, world.owner):
                stake = (
                    Stake.BLOODNAME if is_sanctuary(desk.view, world, desk.me) else Stake.ENCLAVE
                )
                yield cls(
                    challenge=desk.spelling(world), for_=stake, with_=(desk.unit_spelling(unit),)
                )


def defender_of(desk: Desk, world: World, stake: Stake) -> PublicFaction:
    if world.owner == desk.me:
        raise RefusalError(f"{world.name} is your own world.", "challenge")
    if not (world.owner and is_clan(desk.view, world.owner)):
        raise RefusalError(f"No Clan owns {world.name}. Use “assault” or “raid”.", "challenge")
    if any(each.world == world.id for each in desk.own.heritage.batchalls):
        raise RefusalError(f"Your last batchall at {world.name} is still open.", "challenge")
    clan = desk.view.factions[world.owner]
    if stake in (Stake.BLOODNAME, Stake.TECHNOLOGY) and clan.capital != world.id:
        raise RefusalError(f"A {stake} is kept on the home world of {clan.name}.", "for")
    if stake == Stake.BLOODNAME and not bloodnames_of(desk.rules, clan):
        raise RefusalError(f"{clan.name} has no bloodname left.", "for")
    return clan
