"""Bots play a long war in memory, and every turn is held to what must always be true.

python benchmarks/long_war.py [RULESET] [SIZE] [TURNS] [SEED]
"""

import sys
from collections import Counter

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience, Verdict
from loremaster.workflow.create import draft
from loremaster.workflow.engine import load_engine
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.play import Inputs, play
from loremaster.workflow.scenario import Start
from loremaster.workflow.templates import event_templates

EXTRAS = {"fgc": {"comms": {"in_play": True}}}
"""Chapters that are off by default."""


def main(name: str = "fgc", size: str = "full", turns: str = "50", seed: str = "long war") -> None:
    new = draft("Long War", name, Start(scenario=size), Entropy(seed))
    state, engine = new.state, load_engine(name, {**new.tables, **EXTRAS.get(name, {})})
    ruleset, rules = engine.ruleset, engine.rules
    templates = event_templates(ruleset, None)
    verbs, taken = Counter[str](), []
    for turn in range(1, int(turns) + 1):
        orders = {}
        for id_ in state.factions:
            view = ruleset.view(rules, state, Audience(id_))
            orders[id_] = ruleset.bot(rules, view, Dice(f"{seed} {turn} {id_}".encode()))
            verbs.update(order.verb for order in orders[id_])
        seeds = (f"{kind} {seed} {turn}".encode() for kind in ("open", "covert"))
        # This refuses a ledger that does not balance, and a state with a negative balance.
        played = play(engine, state, Inputs(orders, *seeds), templates)
        state = played.state
        assert all(account.balances for account in played.ledger), "a negative balance"
        ids = [unit.id for unit in state.units()]
        assert len(ids) == len(set(ids)), "a unit in two places"
        outcomes = (story.outcome for told in played.stories.values() for story in told)
        refused = [each for each in outcomes if each and each.verdict == Verdict.REFUSED]
        assert not refused, refused
        news = Counter(story.kind for story in played.stories.get(PUBLIC, ()))
        taken.append(news["world_taken"])
        print(f"Turn {turn}: {news['battle']} fights, {taken[-1]} worlds taken, {len(ids)} units")
    print(f"Worlds taken in a turn: {min(taken)} to {max(taken)}, and {sum(taken)} in all.")
    print("Orders:", ", ".join(f"{verb} {count}" for verb, count in verbs.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
