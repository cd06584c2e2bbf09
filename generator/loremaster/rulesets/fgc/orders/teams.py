"""Raising special forces, and sending them on missions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from loremaster.core import hexgrid
from loremaster.core.fields import Switch, Text, Texts, Whole
from loremaster.core.inventing import given_name
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.movement.travel import reach, require_one_map
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.march import require_free
from loremaster.rulesets.fgc.orders.organisation import require_usable
from loremaster.rulesets.fgc.orders.sites import hosted_site, open_sites
from loremaster.rulesets.fgc.orders.spy import require_bonus
from loremaster.rulesets.fgc.people.lookup import own_character, require_vip
from loremaster.rulesets.fgc.rules.special import Job
from loremaster.rulesets.fgc.special.saved import Recruits
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import RP, Facility, Skill

RULES = {
    Job.PROTECT_VIP: "fgc.sf.protect",
    Job.PROTECT_HEX: "fgc.sf.protect",
    Job.DISRUPT: "fgc.sf.disrupt",
    Job.SUPPLIES: "fgc.sf.supplies",
    Job.SABOTAGE: "fgc.sf.sabotage",
    Job.ATTACK_TEAM: "fgc.sf.attack-team",
    Job.REVOLT: "fgc.sf.revolt",
    Job.HEADHUNTING: "fgc.sf.headhunting",
    Job.TERRORISM: "fgc.sf.terrorism",
    Job.ASSASSINATION: "fgc.sf.assassination",
    Job.KIDNAPPING: "fgc.sf.assassination",
}
AGAINST_VIPS = (Job.ASSASSINATION, Job.KIDNAPPING)
TIMED = (Job.DISRUPT, Job.SUPPLIES)


@dataclass(kw_only=True, eq=False)
class RecruitsPlan(Plan):
    expense: Expense = Expense.NEW_BUILD
    teams: list[Recruits]


@dataclass(kw_only=True, eq=False)
class TeamPlan(Plan):
    order: "TeamMission"
    expense: Expense = Expense.INTELLIGENCE
    team: str
    hex: str
    world: str | None
    facility: Facility | None
    ward: str
    """The id of the character that it protects."""
    rival: str

    @property
    def job(self) -> Job:
        return self.order.mission


def team_cap(desk: Desk) -> int:
    owned = sum(each.kind == Facility.PF for _, each in desk.facilities)
    return max(desk.rules.special.least_cap, owned)


def teams_of(desk: Desk) -> list[Unit]:
    return [unit for _, unit in sorted(desk.own.units.items()) if unit.team]


class Recruit(PaidOrder):
    """Raise special forces teams, up to three in all or one for each prestigious facility."""

    verb = "recruit"
    example = "- recruit: Rabid Foxes\n  at: New Avalon\n  skill: veteran"

    recruit: Texts
    """A name for each new team."""
    at: Text
    """One of your worlds, or one where you have passage."""
    skill: Skill = Skill.ELITE
    """`elite`; or `veteran` or `regular`, which are cheaper, quicker and worse."""

    def plan(self, desk: Desk) -> RecruitsPlan:
        table = desk.rules.special.teams
        world, *_ = together(
            lambda: hosted_site(desk, self.at, "at"),
            *(partial(require_usable, name, "recruit") for name in self.recruit),
        )
        if self.skill not in table:
            raise RefusalError(f"A new team is {listing(list(table), 'or')}.", "skill")
        room = team_cap(desk) - len(teams_of(desk)) - len(desk.own.recruits)
        if not 0 < len(self.recruit) <= room:
            raise RefusalError(
                f"You may have {team_cap(desk)} teams, counting those being raised, and have room "
                f"for {max(room, 0)} more. Name at least one, and no more than that.",
                "recruit",
            )
        due = desk.turn + table[self.skill].turns - 1
        return RecruitsPlan(
            order=self,
            faction=desk.me,
            key=f"recruit {len(self.recruit)} {self.skill}",
            summary=f"Raise {listing(self.recruit)}, {self.skill} special forces, at {world.name}",
            rule="fgc.sf.build",
            cost={RP: table[self.skill].price * len(self.recruit)},
            claims={"recruiting": "your one “recruit” a turn, which can name several teams"},
            teams=[
                Recruits(name=n, skill=self.skill, world=world.id, due=due) for n in self.recruit
            ],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        name = given_name("Commandos", names_in_use(desk.own))
        sites = open_sites(desk)[:1]
        return legal(desk, (cls(recruit=(name,), at=desk.spelling(world)) for world in sites))


class TeamMission(RepeatableOrder):
    """Send a special forces team to a hex, unseen, to do one thing there."""

    verb = "mission"
    example = "- mission: sabotage\n  team: Rabid Foxes\n  at: Tikonov\n  target: shipyard"

    mission: Job
    """`sabotage`, `terrorism`, `revolt`, `headhunting`, `assassination`, `kidnapping`,
    `disrupt communications`, `destroy supplies`, `attack team`, `protect hex` or `protect vip`."""
    team: Text
    """The team."""
    at: Text | None = None
    """A hex or a world within its range. Left out, where it is."""
    target: Text | None = None
    """The VIP; or the improvement to sabotage, which is otherwise any, at +1."""
    against: Text | None = None
    """The faction of the VIP, or of the team to attack."""
    bonus: Whole = 0
    """+1, +2 or +3, for 2, 4 or 8 times the price."""
    strike_round: Annotated[Whole, Field(ge=1)] = 1
    """For `disrupt communications` and `destroy supplies`: the round of combat to wait for."""
    again: Switch = False
    """For `destroy supplies`: after each success, try again in the next round."""

    @model_validator(mode="before")
    @classmethod
    def _withdrawn(cls, fields: object) -> object:
        if isinstance(fields, dict) and fold(str(fields.get("mission"))) == "stealtransports":
            raise ValueError(
                "Steal Transports was withdrawn from the game. Choose another mission."
            )
        return fields

    def plan(self, desk: Desk) -> TeamPlan:
        team, rival, _ = together(
            lambda: self._team(desk),
            lambda: other_faction(desk, self.against, "against").id if self.against else "",
            lambda: require_bonus(desk, self.bonus),
        )
        hex_id, world = desk.place(self.at, "at") if self.at else (team.hex, None)
        require_one_map(desk.rules, (team.hex, hex_id), "at")
        if (hexes := hexgrid.distance(team.hex, hex_id)) > reach(desk.rules, [team]):
            message = f"That is {hexes} hexes, and {team.name} has a range of "
            raise RefusalError(f"{message}{reach(desk.rules, [team])}. Move it closer first.", "at")
        facility, ward = self._target(desk, rival, [world] if world else desk.worlds_in(hex_id))
        where = "" if ward else f" at {desk.label(hex_id, world.id if world else None)}"
        what = f"{self.mission} ({self.target})" if self.target else self.mission
        # A bodyguard follows its ward, so it is tied to no hex.
        at = None if ward else world.id if world else hex_id
        pinned = {"team": team.id, "at": at, "against": rival or None}
        return TeamPlan(
            order=self,
            faction=desk.me,
            key=f"mission {team.id}",
            summary=f"{team.name}: {what}{where}",
            rule=RULES[self.mission],
            cost={RP: desk.rules.special.prices[self.mission] * (1 << self.bonus)},
            claims={team.id: team.name},
            pinned=self.model_copy(update=pinned),
            team=team.id,
            hex=hex_id,
            world=world.id if world else None,
            facility=facility,
            ward=ward,
            rival=rival,
        )

    def _team(self, desk: Desk) -> Unit:
        unit, *others = desk.units([self.team], "team")
        if others or not unit.team:
            raise RefusalError(f"“{self.team}” is not a special forces team.", "team")
        require_free(desk, [unit], "team")
        if unit.team.repair_turns:
            raise RefusalError(f"{unit.name} must rebuild before it takes a mission.", "team")
        return unit

    def _target(
        self, desk: Desk, rival: str, worlds: Sequence[World]
    ) -> tuple[Facility | None, str]:
        job = self.mission
        if job in (*AGAINST_VIPS, Job.PROTECT_VIP) and not self.target:
            raise RefusalError("Name the VIP in “target”.", "mission")
        if job == Job.PROTECT_VIP:
            return None, own_character(desk, self.target or "", "target")[0]
        if job in AGAINST_VIPS:
            require_vip(desk, rival, self.target or "", "target")
        elif job == Job.SABOTAGE:
            return self._facility(desk, worlds), ""
        elif self.target:
            raise RefusalError(f"“{job}” has no “target”. Remove it.", "target")
        elif job in (Job.REVOLT, Job.TERRORISM) and not hostile_worlds(desk, worlds):
            raise RefusalError("No rival holds a world there.", "at")
        return None, ""

    def _facility(self, desk: Desk, worlds: Sequence[World]) -> Facility | None:
        there = (each for world in hostile_worlds(desk, worlds) for each in world.improvements)
        kinds = {each.kind for each in there if not desk.is_friend(each.guest)}
        if not kinds:
            raise RefusalError("No rival has an improvement there.", "at")
        if not self.target:
            return None
        with suppress(ValueError):
            if (kind := Facility.read(self.target)) in kinds:
                return kind
        choices = listing([f"“{kind}”" for kind in sorted(kinds)], "or")
        raise RefusalError(f"The targets there are {choices}.", "target")

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        candidates = (
            cls(mission=Job.SABOTAGE, team=unit_spelling(desk, team), at=desk.spelling(world))
            for team in teams_of(desk)
            for hex_id in hexgrid.within(team.hex, reach(desk.rules, [team]))
            for world in hostile_worlds(desk, desk.worlds_in(hex_id))
            if world.improvements
        )
        return legal(desk, candidates)


def hostile_worlds(desk: Desk, worlds: Iterable[World]) -> list[World]:
    return [world for world in worlds if world.owner and not desk.is_friend(world.owner)]
