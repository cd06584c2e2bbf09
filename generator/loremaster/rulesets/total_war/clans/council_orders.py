"""A Khan's orders in the Grand Council."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.clans.agenda import (
    RULE,
    RULES,
    has_grounds,
    in_words,
    key_of,
    objection,
)
from loremaster.rulesets.total_war.clans.choices import Vote
from loremaster.rulesets.total_war.clans.roll import find_clan, known_clans, require_clan
from loremaster.rulesets.total_war.clans.saved import ELECTION, Business, Decision, Motion
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder

REFUSAL = "tw.clan.refusal"


@dataclass(kw_only=True, eq=False)
class ProposalPlan(Plan):
    motion: Motion


class Propose(TwOrder):
    """Ask the GM to put a motion to the Grand Council. The Khans vote on it next turn."""

    verb = "propose"
    example = "- propose: absorb\n  clan: Clan Burrock\n  by: Clan Star Adder"

    propose: Business
    """To `elect` or `depose` an ilKhan, `absorb` or `annihilate` a Clan, or pass a `resolution`."""
    clan: Text | None = None
    """The Clan that it is about. To depose, you may leave this out."""
    by: Text | None = None
    """The Clan that would absorb it. Without this, the Clans bid."""
    text: Text | None = None
    """The words of a resolution, or your grounds for any other motion."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "propose")
        motion = self._motion(desk)
        terra = desk.worlds.get(desk.rules.clans.terra)
        if fault := objection(desk.rules, desk.view, terra, motion):
            raise RefusalError(fault, "propose")
        key = key_of(motion, desk.me, desk.turn)
        if key in desk.view.council.motions:
            raise RefusalError(f"That is before the Council now. Write “vote: {key}”.", "propose")
        warnings = []
        if motion.clan and self.propose == Business.ABSORB:
            doubt = "That Clan has honor and is not known to have strayed, so the GM may say no."
            warnings += [] if has_grounds(desk.view, motion.clan) else [doubt]
        return ProposalPlan(
            order=self,
            faction=desk.me,
            key=f"propose {key}",
            summary=f"Propose the motion {in_words(desk.view, motion)}",
            rule=RULES[self.propose],
            claims={f"propose {key}": "the same motion" if motion.clan else "your one resolution"},
            warnings=warnings,
            motion=motion,
        )

    def _motion(self, desk: Desk) -> Motion:
        clan = find_clan(desk, self.clan, "clan").id if self.clan else None
        if self.by and self.propose != Business.ABSORB:
            raise RefusalError("“by” is only for a motion to absorb.", "by")
        if self.propose == Business.RESOLUTION:
            if clan or not self.text:
                raise RefusalError("A resolution needs “text”, and no “clan”.", "propose")
        elif not clan and self.propose == Business.DEPOSE:
            if not (clan := desk.view.council.ilkhan):
                raise RefusalError("There is no ilKhan.", "propose")
        elif not clan:
            raise RefusalError("Add “clan”, to say which Clan it is about.", "propose")
        if clan == desk.me and self.propose.condemns:
            raise RefusalError("You cannot put your own Clan on trial.", "clan")
        return Motion(
            business=self.propose,
            clan=clan,
            absorber=find_clan(desk, self.by, "by").id if self.by else None,
            text=self.text or "",
            proposers=[desk.me],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.is_clan:
            for clan in known_clans(desk):
                if has_grounds(desk.view, clan.id):
                    yield cls(propose=Business.ABSORB, clan=clan.name)
            yield cls(propose=Business.DEPOSE)
            yield cls(propose=Business.ELECT, clan=desk.own.name)


@dataclass(kw_only=True, eq=False)
class VotePlan(Plan):
    motion: str
    choice: str
    """A `Vote`, or in an election a Clan's id."""


class CastVote(TwOrder):
    """Cast your Khan's one vote on a motion, or in the election of an ilKhan."""

    verb = "vote"
    example = "- vote: absorb-burrock\n  cast: no\n- vote: ilkhan\n  for: Clan Wolf"

    vote: Text
    """The motion, as your report calls it, or `ilkhan` in the turn of an election."""
    cast: Vote | None = None
    """Your vote on a motion."""
    for_: Text | None = None
    """In an election, the Clan that you want."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "vote")
        electing = fold(self.vote) == ELECTION
        key, choice, summary = self._ballot(desk) if electing else self._division(desk)
        return VotePlan(
            order=self,
            faction=desk.me,
            key=f"vote {key}",
            summary=summary,
            rule=RULES[Business.DEPOSE] if electing else RULE,
            claims={f"vote {key}": f"your vote on “{key}”"},
            motion=key,
            choice=choice,
        )

    def _ballot(self, desk: Desk) -> tuple[str, str, str]:
        council = desk.view.council
        if not 0 < council.election <= desk.turn:
            when = f"It is in turn {council.election}." if council.election else "None is called."
            raise RefusalError(f"There is no election this turn. {when}", "vote")
        if self.cast or not self.for_:
            raise RefusalError("In an election, name a Clan with “for”, and omit “cast”.", "vote")
        clan = find_clan(desk, self.for_, "for")
        if clan.id == council.unseated:
            raise RefusalError(f"{clan.name} has just lost the office, and cannot stand.", "for")
        if clan.id in council.sentences:
            raise RefusalError(f"{clan.name} is on trial for its life, and cannot stand.", "for")
        return ELECTION, clan.id, f"Vote for {clan.name} to have the ilKhanship"

    def _division(self, desk: Desk) -> tuple[str, str, str]:
        motions = desk.view.council.motions
        key = _named(self.vote, list(motions), "vote", "before the Council")
        if self.for_ or not self.cast:
            raise RefusalError(
                "On a motion, write “cast: yes” or “cast: no”, and no “for”.", "vote"
            )
        if motions[key].business.condemns and motions[key].clan == desk.me:
            raise RefusalError("A Clan has no vote on its own trial.", "vote")
        return key, self.cast, f"Vote {self.cast} on the motion {in_words(desk.view, motions[key])}"

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.is_clan:
            yield from (cls(vote=key, cast=Vote.YES) for key in sorted(desk.view.council.motions))
            yield cls(vote=ELECTION, for_=desk.own.name)


@dataclass(kw_only=True, eq=False)
class ContestPlan(Plan):
    decision: str
    contested: Decision
    """As it stood when the turn opened."""
    units: list[str]


class Contest(TwOrder):
    """Fight a Trial of Refusal against a decision that the Grand Council made last turn."""

    verb = "contest"
    example = "- contest: depose-wolf\n  with: Alpha Galaxy"

    contest: Text
    """The decision, as your report calls it."""
    with_: Texts
    """Troops or fighters, wherever they are. They need no transport."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "contest")
        decisions = desk.view.council.decisions
        fresh = [key for key, each in decisions.items() if each.turn == desk.turn - 1]
        key = _named(self.contest, fresh, "contest", "a decision of last turn")
        if fault := bar_to_contest(decisions[key], desk.me):
            raise RefusalError(fault, "contest")
        units = desk.units(self.with_, "with")
        if not (troops := [unit for unit in units if not unit.hull]):
            raise RefusalError("A Trial of Refusal is fought by troops or fighters.", "with")
        return ContestPlan(
            order=self,
            faction=desk.me,
            key=f"contest {key}",
            summary=f"Contest the decision “{key}” with {force_name(troops)}",
            rule=REFUSAL,
            claims=claims_on(troops) | {f"contest {key}": f"your trial of “{key}”"},
            warnings=["Its ships take no part."] * (len(troops) < len(units)),
            decision=key,
            contested=decisions[key],
            units=[unit.id for unit in troops],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        troops = [u for units in desk.forces.values() for u in units if not u.hull]
        if desk.own.is_clan and troops:
            best = desk.unit_spelling(max(troops, key=desk.gauge.av))
            yield from (cls(contest=key, with_=(best,)) for key in desk.view.council.decisions)


def bar_to_contest(decision: Decision, clan: str) -> str:
    """Why that Clan cannot contest it, or nothing."""
    if decision.business == Business.ABSORB:
        return "There is no Trial of Refusal over an absorption."
    if decision.business == Business.ANNIHILATE and not decision.carried:
        return "No trial can destroy a Clan without the Council's consent."
    if decision.overturned:
        return "That decision has been reversed, and cannot be challenged again."
    return "The decision went the way that you voted." if clan in decision.majority else ""


def _named(text: str, keys: list[str], field: str, what: str) -> str:
    if found := next((key for key in keys if fold(key) == fold(text)), None):
        return found
    known = listing([f"“{key}”" for key in sorted(keys)], "or")
    raise RefusalError(
        f"“{text}” is not {what}. {f'Write {known}.' if keys else 'There is none.'}", field
    )
