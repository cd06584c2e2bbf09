"""What a faction does to the spies sent against it, and what it learns of them."""

from collections import defaultdict
from collections.abc import Container, Sequence

from loremaster.core.names import listing
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.events.intelligence import Clue, CluesFound, SpiesCaught
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.rules.intelligence import Task

NOTHING_MORE = "nothing more"


def turn_agents(game: Game, attempts: Sequence[Attempt]) -> None:
    """No Turn Agent affects another, so their order cannot matter (r.turn-agent)."""
    table = game.rules.intelligence.turn_agent
    others = [each for each in attempts if each.plan.order.spy != Task.TURN_AGENT]
    for agent in attempts:
        if agent.plan.order.spy != Task.TURN_AGENT or agent.result != Result.TRUE:
            continue
        me, natural = agent.plan.faction, table[max(t for t in table if t <= agent.total)]
        lots = {
            each: game.covert.lot("turned", f"{me} {each.key}", 0, agent.plan.rival, each.count)
            for each in others
            if each.plan.faction == agent.plan.rival and me in each.targets
        }
        number = max(0, agent.throw("operations turned", dice=1).total)
        for victim in sorted(lots, key=lots.__getitem__)[:number]:
            victim.turned_to = min(natural, victim.turned_to or natural)


def expose(game: Game, attempt: Attempt) -> None:
    """Its targets learn who tried what, and whatever the GM adds (r.compromised)."""
    if not attempt.targets:
        return
    plan, factions = attempt.plan, game.state.factions
    catchers = listing([factions[id_].name for id_ in attempt.targets])
    question = Question(
        key=f"compromised-{attempt.label}",
        text=(
            f"{catchers} caught spies of {factions[plan.faction].name} at work on "
            f"{plan.subject}, and will be told so. What else do the captors learn?"
        ),
        default=NOTHING_MORE,
    )
    answer = game.journal.ask(question)
    caught = SpiesCaught(
        factions=(plan.faction,),
        spy=plan.faction,
        subject=plan.subject,
        more="" if answer == NOTHING_MORE else answer,
    )
    for target in attempt.targets:
        game.journal.tell(target, caught)


def find_clues(game: Game, attempts: Sequence[Attempt], on_guard: Container[str]) -> None:
    """Each failed operation may leave one (fgc.intel.passive, r.counter)."""
    table = game.rules.intelligence.clues
    found: dict[str, list[Clue]] = defaultdict(list)
    for attempt in attempts:
        spy = attempt.plan.faction
        for target in attempt.targets if attempt.result in (Result.BLANK, Result.FALSE) else ():
            alert = target in on_guard
            roll = attempt.throw("clue", role=f"{target} on {spy}")
            if roll.total >= (table.counterintelligence if alert else table.passive):
                found[target].append(Clue(task=attempt.plan.order.spy, spy=spy if alert else ""))
    for target, clues in sorted(found.items()):
        # Sorted, or their order would hint at whose they are.
        clues.sort(key=lambda clue: (clue.task, clue.spy))
        game.journal.tell(target, CluesFound(clues=tuple(clues)))
