"""What industry adds to a new campaign, and what its bot makes of it."""

from decimal import Decimal
from random import Random

import pytest

from loremaster.core.events import Audience
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.chapter import INDUSTRY
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.screening import check_orders
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import view_of
from loremaster.rulesets.total_war.words import Advance, Track
from loremaster.workflow.engine import load_engine


@pytest.fixture(scope="module")
def rules() -> Rules:
    loaded: Rules = load_engine("total-war", {}).rules
    return loaded


@pytest.fixture
def state(rules: Rules) -> State:
    factories = {"f": {"size": 3, "lines": [{"product": "heavy mech"}, {"product": "light mech"}]}}
    worlds = {
        "a": {"name": "A", "owner": "red", "population": 10000, "factories": factories},
        "b": {"name": "B", "owner": "wolf", "links": ["a"]},
    }
    factions = {
        "red": {"name": "Red", "colour": "#ff0000", "capital": "a", "credits": 100000},
        "wolf": {"name": "Wolf", "colour": "#aa7722", "capital": "b", "kind": "clan", "honor": 50},
        "band": {"name": "Band", "colour": "#000000"},
    }
    hexes = {"500500": {"worlds": worlds}}
    state = State.model_validate({"turn": 1, "factions": factions, "hexes": hexes})
    INDUSTRY.found(rules, state, Random(0))
    return state


def test_clans_start_with_a_lab_and_other_realms_with_an_academy(state: State) -> None:
    assert {id_: lab.world for id_, lab in state.works.labs.items()} == {"wolf": "b"}
    assert {id_: each.world for id_, each in state.works.academies.items()} == {"red": "a"}
    assert [state.factions[id_].level(Track.MECH) for id_ in ("red", "wolf")] == [1, 7]
    assert state.factions["wolf"].advances == [Advance.BATTLE_ARMOUR, Advance.WARSHIPS]


@pytest.mark.parametrize("credits", [800, 3000, 20000, 90000])
def test_the_bot_builds_legally_within_its_budget(rules: Rules, state: State, credits: int) -> None:
    desk = Desk(rules, view_of(state, Audience("red")))
    for seed in range(10):
        orders = INDUSTRY.bot(desk, Decimal(credits), Random(seed))
        checked = check_orders(desk, orders)
        assert not checked.problems
        assert "build" in {order.verb for order in orders}
        assert checked.budget[0].asked <= credits
