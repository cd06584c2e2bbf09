"""What disinformation achieves (fgc.intel.disinformation, r.gm-targets)."""

from loremaster.core.events import UNKNOWN, Event
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.events.intelligence import Deceived, Rumour, SpiesCaught
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.orders.deceive import DeceivePlan, Deception
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.state import Outdated
from loremaster.rulesets.fgc.words import Objective, Operation

NOTHING = "nothing"
# Conquest, a Trial and a blockade all show whose they are, and bombardment cannot be hidden.
_OPEN = (Objective.TRIAL, Objective.BLOCKADE, Objective.BOMBARDMENT)


def deceive(attempt: Attempt) -> Event:
    """A false report claims success, and does nothing."""
    game, plan = attempt.game, attempt.plan
    assert isinstance(plan, DeceivePlan)
    whole = attempt.needs + game.rules.intelligence.investigation.partial_within
    partial = attempt.apparent_total() < whole
    if attempt.result == Result.TRUE:
        if plan.deception == Deception.DISGUISE:
            _disguise(game, plan, partial)
        elif plan.deception == Deception.MAP:
            _delay_map(game, plan, partial)
        else:
            _spread(game, plan, attempt.label, partial)
    return Deceived(partial=partial, deception=plan.deception, framed=bool(plan.rival))


def _disguise(game: Game, plan: DeceivePlan, partial: bool) -> None:
    """In part, a frame is only a disguise, and a disguise does not fool the hex's owners."""
    hex_ = game.state.hexes.get(plan.site)
    owners = hex_.owners if hex_ else []
    framed = plan.rival and not partial and plan.rival not in owners
    game.masks[plan.faction, plan.site] = plan.rival if framed else UNKNOWN
    for owner in owners if partial and not plan.rival else ():
        if owner != plan.faction:
            seen = SpiesCaught(
                factions=(plan.faction,), spy=plan.faction, subject=plan.subject, more=""
            )
            game.journal.tell(owner, seen)


def mask_forces(game: Game) -> None:
    for plan in game.plans_of(StrikePlan):
        shown = game.masks.get((plan.faction, plan.hex))
        if shown and plan.operation != Operation.INVASION and plan.aim.objective not in _OPEN:
            game.masked |= dict.fromkeys(plan.unit_ids, shown)


def _delay_map(game: Game, plan: DeceivePlan, partial: bool) -> None:
    """In part, only its improvements are hidden. It cannot be put off for a second turn."""
    world = game.desks[plan.faction].worlds[plan.site]
    if plan.site in game.outdated:
        return
    upgrades = (p.status for p in game.state.projects.values() if p.world == world.id and p.status)
    status = next(upgrades, world.status) if partial else world.status
    improvements = tuple(each.model_copy() for each in world.improvements)
    game.state.outdated[world.id] = Outdated(
        owner=plan.faction, status=status, improvements=improvements
    )


def _spread(game: Game, plan: DeceivePlan, label: str, partial: bool) -> None:
    question = Question(
        key=f"rumour-{label}",
        text=f"{game.name(plan.faction)} has {'half ' if partial else ''}succeeded in spreading "
        f"{plan.subject}. What does the public hear? Answer “{NOTHING}” to keep it quiet.",
        default=NOTHING if partial else plan.story,
    )
    if (heard := game.journal.ask(question)) != NOTHING:
        game.journal.announce(Rumour(text=heard))
