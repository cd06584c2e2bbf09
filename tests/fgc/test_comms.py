"""What the rule cases cannot see of communications: the map, the report and the bot."""

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.fgc.comms.outages import intel_modifier
from tests.support.cases import play_step, start

HIDEOUT = {"name": "Hideout", "owner": "red", "hidden": True}


def cut_off():
    """Green has cut off Red, and Blue has lost an HPG."""
    change = {
        "factions": {
            "red": {"comms": {"provider": "green", "equipment": {"black box 9": 1}}},
            "blue": {"rp": 3},
        },
        "hexes": {
            "1015": {"worlds": {"hideout": HIDEOUT}},
            "1014": {"worlds": {"bluefield": {"hpg": "destroyed"}}},
        },
    }
    engine, state = start("fgc", change, {"comms": {"in_play": True}})
    return engine, play_step(engine, state, {"orders": {"green": [{"blackout": "red"}]}}).state


def shown(engine, state, who):
    return engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, state, who))


def test_the_public_map_marks_interdicted_hexes_but_no_hidden_world():
    cells = shown(*cut_off(), PUBLIC).cells
    marked = [cell.id for cell in cells if "interdicted" in cell.statuses]
    assert marked == ["1010", "1011", "1012", "1014"]


def test_a_report_lists_outages_and_equipment():
    tables = shown(*cut_off(), Audience("red")).tables
    (rows,) = [dict(table.rows) for table in tables if table.title == "Communications"]
    assert rows["The whole realm"] == "blanket interdiction: 75% of income lost"
    assert rows["1 × black box 9"] == "your rating is too low to use it"


def test_outages_hinder_intelligence():
    engine, state = cut_off()
    for faction, hex_id, target, modifier in [
        ("red", "0913", "green", -4),
        ("green", None, "red", -2),
        ("green", "1014", "blue", -2),
        ("blue", "1014", None, -4),
        ("blue", "0913", "green", 0),
        ("green", "1015", None, 0),
    ]:
        assert intel_modifier(state, engine.rules, faction, hex_id, target) == modifier


def test_a_bot_rebuilds_its_hpg():
    engine, state = cut_off()
    view = engine.ruleset.view(engine.rules, state, Audience("blue"))
    orders = engine.ruleset.bot(engine.rules, view, Dice(b"bot"))
    assert [order.hpg for order in orders if order.verb == "hpg"] == ["Bluefield"]
