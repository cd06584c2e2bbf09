from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from tests.support.cases import play_step, start

HOME = {"hex": "1010", "world": "redhome"}
UNITS = {
    "r1": {"name": "Guards", "fp": 4, "operations": [1], **HOME},
    "r2": {"name": "Lancers", "fp": 3, "full_fp": 4, "skill": "elite", **HOME},
}
WORLDS = {
    "redhome": {"improvements": [{"kind": "military factory"}]},
    "haven": {"name": "Haven", "owner": "red", "upgrade_from": 11},
}
RED = {"rp": 500, "units": UNITS, "breakthroughs": [{"turn": 1, "text": "Myomer"}]}
STATE = {"turn": 2, "factions": {"red": RED}, "hexes": {"1010": {"worlds": WORLDS}}}


def test_a_report_shows_training_new_worlds_and_breakthroughs():
    engine, state = start("fgc", STATE)
    ruleset, rules = engine.ruleset, engine.rules
    shown = ruleset.present(rules, ruleset.view(rules, state, Audience("red")))
    rows = [row for table in shown.tables for row in table.rows]
    assert ("Guards", "1", "veteran", 1) in rows
    assert ("Haven (1010)", "turn 11") in rows
    assert ("turn 1", "Myomer") in rows
    assert "Myomer" not in ruleset.view(rules, state, PUBLIC).model_dump_json()


def test_a_rich_bot_trains_and_discovers():
    engine, state = start("fgc", STATE)
    view = engine.ruleset.view(engine.rules, state, Audience("red"))
    verbs = {order.verb for order in engine.ruleset.bot(engine.rules, view, Dice(b"bot"))}
    assert {"train", "research", "explore"} <= verbs


def test_operations_too_old_to_count_are_forgotten():
    veterans = {"name": "Guards", "fp": 4, "hex": "1012", "operations": [1, 49]}
    engine, state = start("fgc", {"turn": 50, "factions": {"red": {"units": {"r1": veterans}}}})
    assert play_step(engine, state, {}).state.factions["red"].units["r1"].operations == [49]
