"""What a case file cannot say of the economy: every catalogue row, and fairness over many seeds."""

from collections import Counter
from itertools import permutations

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.ledger import Ledger
from loremaster.core.turn import Turn
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.catalogue import find_design, ground_rows
from loremaster.rulesets.fgc.economy.conquest import settle_bystanders, take_world
from loremaster.rulesets.fgc.economy.income import income_grants
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.rules.forces import Level
from tests.support.cases import play_step, start

FACTORIES = {
    "factions": {"red": {"rp": 50}},
    "hexes": {"1010": {"worlds": {"redhome": {"improvements": [{"kind": "MF"}] * 3}}}},
}


def control_world(name, owner):
    return {"name": name, "status": "control world", "owner": owner}


def conquer(engine, state, conquests, seed=0):
    turn = Turn(orders={}, open=Dice(b"open"), covert=Dice(bytes([seed])))
    game = Game(engine.rules, state, turn, Ledger({}))
    for world, victor in conquests:
        take_world(game, game.worlds[world], victor)
    settle_bystanders(game)
    return game


def test_every_row_of_the_catalogue_is_found_by_its_full_name():
    forces = start("fgc")[0].rules.forces
    for level in Level:
        for name, fp in ground_rows(forces, level):
            assert find_design(forces, f"{level} {name}").values == {level: fp}
    for name, rated in forces.rated.items():
        assert {find_design(forces, each).name for each in (name, *rated.aliases)} == {name}


def test_income_lines_are_grouped_by_kind_with_losses_apart():
    engine, state = start("fgc", {"hexes": {**FACTORIES["hexes"], "1012": {"contested": True}}})
    desk = Desk(engine.rules, engine.ruleset.view(engine.rules, state, Audience("red")))
    assert [(grant.reason, float(grant.amount)) for grant in income_grants(desk)] == [
        ("1 national capital", 2),
        ("2 control worlds", 0.5),
        ("3 military factories", 1.5),
        ("Lost in contested space (hex 1012)", -0.25),
        ("3 military factories at work", 6),
    ]


def test_the_order_of_builds_changes_nothing():
    engine, state = start("fgc", FACTORIES)
    orders = [
        {"build": "heavy mech company", "count": 2, "at": "Redhome"},
        {"build": "heavy mech company", "count": 2, "at": "Redhome", "name": "Guard"},
        {"build": "assault mech company", "at": "Redhome", "name": "Guard"},
        {"improve": "Redhome", "with": "MF"},
    ]
    results = {
        play_step(engine, state, {"orders": {"red": list(each)}}).state.model_dump_json()
        for each in permutations(orders)
    }
    assert len(results) == 1


def test_drawn_names_are_unique_and_do_not_count_from_one():
    engine, state = start("fgc", FACTORIES)
    many = {"orders": {"red": [{"build": "infantry company", "at": "Redhome"}] * 120}}
    units = play_step(engine, state, many).state.factions["red"].units.values()
    assert len({unit.name for unit in units}) == 120

    one = {"orders": {"red": many["orders"]["red"][:1]}}
    states = [play_step(engine, state, one, seed=str(seed)).state for seed in range(10)]
    assert len({unit.name for each in states for unit in each.units()}) > 5


@pytest.mark.parametrize(
    "conquests",
    [
        [("bluegate", "red"), ("twin", "green")],
        [("bluegate", "red"), ("outpost", "blue"), ("twin", "red")],
        [("bluehome", "red"), ("redhome", "blue")],
    ],
)
def test_the_order_of_conquests_changes_nothing(conquests):
    worlds = {
        "twin": control_world("Twin", "blue"),
        "outpost": control_world("Outpost", "red"),
        "moon": {"name": "Moon", "owner": "blue"},
        "rock": {"name": "Rock", "owner": "red"},
    }
    engine, state = start("fgc", {"hexes": {"1013": {"worlds": worlds}}})
    first, *others = (conquer(engine, state, each).state for each in permutations(conquests))
    assert all(other.model_dump() == first.model_dump() for other in others)


def test_equal_conquerors_have_an_equal_chance_of_the_member_worlds():
    worlds = {"twin": control_world("Twin", "blue"), "moon": {"name": "Moon", "owner": "blue"}}
    engine, state = start("fgc", {"hexes": {"1013": {"worlds": worlds}}})
    conquests = [("bluegate", "red"), ("twin", "green")]
    heirs = Counter(conquer(engine, state, conquests, s).worlds["moon"].owner for s in range(100))
    assert min(heirs["red"], heirs["green"]) > 35


def test_only_the_two_sides_hear_that_a_hidden_world_fell():
    refuge = {**control_world("Refuge", "blue"), "hidden": True}
    engine, state = start("fgc", {"hexes": {"0505": {"worlds": {"refuge": refuge}}}})
    game = conquer(engine, state, [("refuge", "red")])
    assert {notice.audience for notice in game.journal.events} == {
        Audience("red"),
        Audience("blue"),
    }
