"""What a leader's conduct does to the realm (tw.loyalty.coup)."""

from typing import Literal

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event, Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.wrecking import RazePlan
from loremaster.rulesets.total_war.orders.standing import StandingPlan
from loremaster.rulesets.total_war.state import Faction


class ConductJudged(Event):
    kind = "conduct_judged"
    section = "Leaders"
    what: Literal["loyalty up", "loyalty down", "coup", "countermanded"]


def weigh_leaders(game: Game) -> None:
    """Before any order is carried out, so that a coup comes in time."""
    for id_, own in game.factions.items():
        key, cause = f"conduct-{id_}", _self_harm(game, id_)
        if not (cause or game.journal.volunteered(key)):
            continue
        question = Question(
            key=key,
            text=f"{cause}Does the conduct of the leader of {own.name} move its units' loyalty "
            "by a rank, or bring a coup that voids this turn's orders?",
            choices=("nothing", "loyalty up", "loyalty down", "coup"),
            default="nothing",
        )
        answer = game.journal.ask(question)
        if answer == "coup":
            _depose(game, own)
        elif answer != "nothing":
            up = answer == "loyalty up"
            for unit in own.units.values():
                if not unit.command:
                    unit.loyalty = unit.loyalty.shifted(1 if up else -1)
            game.tell([id_], ConductJudged(what="loyalty up" if up else "loyalty down"))


def _self_harm(game: Game, faction: str) -> str:
    """The cause for asking, as the start of the question, or nothing."""
    desk = game.desks[faction]
    razed = sum(
        plan.faction == faction and game.worlds[plan.world].owner == faction
        for plan in game.plans_of(RazePlan)
    )
    owned = sum(len(world.factories) for world in desk.holdings)
    if not razed or razed < percent_of(owned, game.rules.diplomacy.coup_share):
        return ""
    return f"{desk.own.name} has ordered its own factories razed: {razed} of {owned}. "


def _depose(game: Game, own: Faction) -> None:
    """The regent takes the old leader's place at once, so the realm suffers no penalty."""
    if own.leader:
        own.leader.name = "The regent"
    own.carried = {}
    void = [p for p in game.plans if p.faction == own.id and not isinstance(p, StandingPlan)]
    game.plans = [plan for plan in game.plans if plan not in void]
    for plan in void:
        game.report(plan, Verdict.SKIPPED, ConductJudged(what="countermanded"))
    game.journal.announce(ConductJudged(factions=(own.id,), what="coup"))
