"""Whatever orders are given, a war goes on, the check foretells it and secrets stay secret.

With LOREMASTER_LONG_TESTS set there are many more wars, and each value of it gives other ones.
"""

import os
import random
from collections import Counter
from itertools import zip_longest

import pytest

from tests.support.fuzz import invariants
from tests.support.fuzz.secrets import Press, disturbed
from tests.support.fuzz.war import War
from tests.support.games import GAMES
from tests.support.length import size
from tests.support.table import Table

BATCH = os.environ.get("LOREMASTER_LONG_TESTS")
SEEDS = size(["quick"], [f"{BATCH}.{n}" for n in range(12)])
TURNS = size(4, 6)


@pytest.fixture(scope="module", params=[(n, s) for s in SEEDS for n in GAMES], ids="/".join)
def random_war(request):
    return War(*request.param, TURNS)


@pytest.fixture(scope="module")
def press(demos):
    return Press(Table(demos("orchards")).campaign)


def test_any_orders_keep_the_invariants(random_war, press):
    war, closed = random_war, {}
    for turn in war.turns:
        state = turn.played.state
        invariants.ledgers_balance(turn.played, closed)
        invariants.units_are_in_one_place(state)
        invariants.stories_are_prose(turn.played)
    for turn in size(war.turns[-1:], war.turns):
        state = turn.played.state
        for id_, files in press.reports(war.engine, state, turn.played, state.factions).items():
            assert all(files.values()), id_


def test_nothing_refers_to_a_unit_that_is_gone(random_war):
    for turn in random_war.turns:
        invariants.nothing_dangles(random_war.layout, turn.opening, turn.played.state)


def test_the_order_of_lines_and_files_changes_nothing(random_war):
    war, chance = random_war, random.Random(random_war.seed)
    for state, _, step, played in war.turns:
        invariants.order_of_lines_changes_nothing(war.engine, state, step, played, war.seed, chance)


def test_the_check_foretells_every_refusal(random_war, record_property):
    war, accepted = random_war, Counter()
    for turn in war.turns:
        accepted += invariants.check_foretells(war.engine, turn.views, turn.step, turn.played)
    record_property("given", sum(len(o) for t in war.turns for o in t.step["orders"].values()))
    record_property("accepted", dict(accepted))
    assert len(accepted) > len(war.engine.ruleset.orders) / 2, "too few were legal to prove much"


def parting(one, other):
    """Where two long texts first differ."""
    one, other = str(one), str(other)
    if one == other:
        return None
    at = next(n for n, (a, b) in enumerate(zip_longest(one, other)) if a != b)
    return [text[max(at - 60, 0) : at + 60] for text in (one, other)]


def test_what_an_audience_cannot_see_changes_nothing_that_it_gets(random_war, press):
    war, engine, chance = random_war, random_war.engine, random.Random(f"{random_war.seed} twin")
    _, other = war.layout.opening(chance)
    for before, turn in list(zip(war.turns, war.turns[1:], strict=False))[::2]:
        state, viewer = turn.opening, chance.choice(sorted(turn.views))
        for who in (None, viewer):
            twin = disturbed(war.layout, GAMES[war.name], state, other, who, chance)
            true, false = (
                press.for_faction(engine, each, before.played, who, turn.step)
                if who
                else press.for_public(engine, each)
                for each in (state, twin)
            )
            assert true.keys() == false.keys()
            assert true.pop("view") == false.pop("view"), who
            faults = {name: parting(each, false[name]) for name, each in true.items()}
            assert not [each for each in faults.items() if each[1]], who
