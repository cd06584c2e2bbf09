"""Phase 9: research rolls, and the breakthroughs that they lead to."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, show
from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.events.development import Researched
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.discovery import ResearchPlan, research_bonus
from loremaster.rulesets.fgc.state import Breakthrough
from loremaster.rulesets.fgc.words import RP


def research(game: Game) -> None:
    table = game.rules.development.research
    free = table.next_free(game.turn) == game.turn
    ordered = {plan.faction: plan for plan in game.plans_of(ResearchPlan)}
    for faction, desk in game.desks.items():
        if faction not in ordered and not (free and (desk.holdings or desk.own.units)):
            continue
        bonus = research_bonus(desk)
        target = table.target - bonus
        roll = game.covert.roll("research", role=faction, dice=2, sides=6)
        success = roll.total >= target
        text, rp = _breakthrough(game, faction, bonus) if success else ("", ZERO)
        event = Researched(
            roll=roll, target=target, free=free, success=success, breakthrough=text, rp=rp
        )
        if faction in ordered:
            game.report(ordered[faction], Verdict.DONE if success else Verdict.FAILED, event)
        else:
            game.journal.tell(faction, event)


def _breakthrough(game: Game, faction: str, bonus: int) -> tuple[str, Decimal]:
    """The chart's row, unless the GM answers with something else (r.breakthrough)."""
    chart, own = game.rules.development.breakthroughs, game.state.factions[faction]
    roll = game.covert.roll("breakthrough", role=faction, dice=2, sides=6)
    total = roll.total + bonus
    row = chart[min((band for band in chart if band >= total), default=max(chart))]
    question = Question(
        key=f"breakthrough-{faction}",
        text=(
            f"{own.name} has a breakthrough, with {total} on the chart: {roll}, plus {bonus} for "
            f"prestigious facilities. The default pays {show(row.rp)} RP. Any other answer is "
            "recorded in its place and pays nothing, so apply its effect yourself."
        ),
        default=row.text,
    )
    text = " ".join(game.journal.ask(question).split()) or row.text
    rp = row.rp if text == row.text else ZERO
    game.purses[faction].post(RP, rp, "Breakthrough", "fgc.econ.breakthrough")
    own.breakthroughs.append(Breakthrough(turn=game.turn, text=text))
    return text, rp
