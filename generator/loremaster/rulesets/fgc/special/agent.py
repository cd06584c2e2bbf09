"""One team on one mission: its roll, what is told of it, and its escape."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from loremaster.core.dice import Roll
from loremaster.core.events import UNKNOWN, Verdict
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.events.special import Escaped, Infiltrated, Operated
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.teams import TeamPlan
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.rules.options import Heroic
from loremaster.rulesets.fgc.rules.special import Escape
from loremaster.rulesets.fgc.special.saved import Depot
from loremaster.rulesets.fgc.standing import Surrounded
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Skill

_DEPOTS = {Escape.HEAVY: Depot.PF, Escape.MODERATE: Depot.FRIENDLY, Escape.LIGHT: Depot.ANYWHERE}


def skill_modifier(rules: Rules, skill: Skill) -> int:
    swap = {Skill.HEROIC: Skill.LEGENDARY, Skill.LEGENDARY: Skill.HEROIC}
    as_printed = rules.options.heroic == Heroic.PRINTED
    return rules.special.modifiers[swap.get(skill, skill) if as_printed else skill]


@dataclass(eq=False)
class Agent:
    game: Game
    plan: TeamPlan
    unit: Unit
    victims: list[str]
    modifiers: dict[str, int] = field(default_factory=dict)
    """By reason, besides its skill and its bought bonus."""
    target: str = ""
    """The name of the VIP or the team that it attacks."""
    traded: tuple[Decimal, Decimal] | None = None
    last: Roll | None = None

    @property
    def bonuses(self) -> dict[str, int]:
        skill = skill_modifier(self.game.rules, self.unit.skill)
        every = {"skill": skill, "your bonus": self.plan.order.bonus, **self.modifiers}
        return {reason: each for reason, each in every.items() if each}

    @property
    def hopeless(self) -> bool:
        return self.last is not None and self.last.total <= self.game.rules.intelligence.false_to

    def throw(self, purpose: str, dice: int = 2) -> Roll:
        return self.game.throw(purpose, self.unit.id, self.plan.faction, dice)

    def attempt(self) -> int:
        """Its total, or 0 for a natural roll that no bonus helps (r.sf-low)."""
        self.last = self.throw("special operation")
        return 0 if self.hopeless else self.last.total + sum(self.bonuses.values())

    def report(self, what: str, **facts: Any) -> None:
        if self.last:
            total, modifiers = self.last.total + sum(self.bonuses.values()), self.bonuses.items()
            facts |= {"total": total, "modifiers": tuple(modifiers), "hopeless": self.hopeless}
        verdict = Verdict.DONE if what in ("guarding", "succeeded") else Verdict.FAILED
        told = {"place": self.plan.hex, "team": self.unit.name, "job": self.plan.job, "what": what}
        event = Operated.model_validate({**told, "roll": self.last, "traded": self.traded, **facts})
        self.game.report(self.plan, verdict, event)

    def succeed(self, harm: str = "", **facts: Any) -> None:
        """`harm` is what the victims are told became of a VIP."""
        assert self.unit.team
        self.unit.team.successes += 1
        self.report("succeeded", **facts)
        self.tell_victims(succeeded=True, detail=harm)

    def fail(self, what: str = "failed", detail: str = "") -> None:
        self.report(what, detail=detail)
        culprit = escape(self.game, self.unit)
        compromised = self.last and self.last.total <= self.game.rules.intelligence.compromised_to
        if compromised and not culprit:
            culprit = shown_as(self.game, self.unit)
        self.tell_victims(succeeded=False, culprit=culprit, detail=detail)

    def tell_victims(self, **facts: Any) -> None:
        lost = not exists(self.game, self.unit)
        event = Infiltrated(
            place=self.plan.hex, job=self.plan.job, team_lost=lost, target=self.target, **facts
        )
        for victim in self.victims:
            self.game.journal.tell(victim, event)


def shown_as(game: Game, team: Unit) -> str | None:
    shown = game.masks.get((team.faction, team.hex), team.faction)
    return None if shown == UNKNOWN else shown


def escape(game: Game, team: Unit) -> str | None:
    """Returns whose the team is taken to be, if anyone's (fgc.sf.escape, r.sf-escape)."""
    assert team.team
    roll = game.throw("escape", team.id, team.faction)
    modifier = skill_modifier(game.rules, team.skill)
    fate = row(game.rules.special.escape, roll.total + modifier)
    choice = game.standing(team.faction, team.hex, team).if_surrounded
    died = fate == Escape.SURROUNDED and choice == Surrounded.DIE
    caught = fate in (Escape.CAPTURED, Escape.SURROUNDED)
    if caught:
        game.remove_unit(team, f"Lost on a mission in hex {team.hex}", "fgc.sf.escape")
    elif fate in _DEPOTS:
        team.team.repair_turns = max(1, game.throw("team repairs", team.id, team.faction, 1).total)
        team.team.depot = _DEPOTS[fate]
    event = Escaped(
        place=team.hex,
        team=team.name,
        roll=roll,
        modifier=modifier,
        fate=fate,
        died=died,
        repairs=team.team.repair_turns,
        depot=team.team.depot,
    )
    game.journal.tell(team.faction, event)
    if caught and not died:
        return team.faction
    return None if fate == Escape.UNKNOWN else shown_as(game, team)
