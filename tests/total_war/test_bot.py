"""How the military bot treats units that are in training."""

from random import Random

import pytest

from loremaster.core.events import Audience
from loremaster.rulesets.total_war.bot.defence import counter_attack, reinforce_borders
from loremaster.rulesets.total_war.bot.staff import Staff
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.order_train import Train
from loremaster.rulesets.total_war.orders.transport import Transport
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import view_of
from loremaster.workflow.engine import load_engine

TRAIN, SHIP = Train(train=("guards",)), Transport(transport=("guards",), to="b")


def staff_of(courses=None, held=None):
    """The guards are the strongest at home, so they are the first to be sent to the border."""
    worlds = {
        "a": {"name": "A", "owner": "red", "links": ["b"], "held": held or {}},
        "b": {"name": "B", "owner": "red", "links": ["c"]},
        "c": {"name": "C", "owner": "blue"},
    }
    units = {
        name: {"name": name.title(), "world": "a", "battalions": [{"type": kind}] * 3}
        for name, kind in (("guards", "heavy mech"), ("foot", "standard infantry"))
    }
    factions = {
        "red": {"name": "Red", "colour": "#ff0000", "capital": "a", "credits": 9000},
        "blue": {"name": "Blue", "colour": "#0000ff", "capital": "c"},
    }
    factions["red"]["units"] = units
    works = {"academies": {"red": {"world": "a", "courses": courses or {}}}}
    state = State.model_validate(
        {"turn": 2, "factions": factions, "hexes": {"500500": {"worlds": worlds}}, "works": works}
    )
    rules = load_engine("total-war", {}).rules
    return Staff(Desk(rules, view_of(state, Audience("red"))), Random(0))


@pytest.mark.parametrize("training", ["no", "from this turn", "in mid-course"])
def test_only_units_that_are_not_training_go_to_the_border(training):
    course = {"guards": {"subject": "experience", "turns": 1, "battalions": 3}}
    staff = staff_of(course if training == "in mid-course" else None)
    if training == "from this turn":
        assert staff.give(TRAIN)
    reinforce_borders(staff)
    sent = [order.transport for order in staff.orders if isinstance(order, Transport)]
    assert sent == ([("guards",)] if training == "no" else [])


@pytest.mark.parametrize(("first", "second"), [(TRAIN, SHIP), (SHIP, TRAIN)])
def test_a_unit_is_never_both_trained_and_sent_away(first, second):
    staff = staff_of()
    assert [staff.give(first), staff.give(second)] == [True, False]


def test_units_in_training_still_fight_for_their_world():
    staff = staff_of(held={"port": "blue"})
    assert staff.give(TRAIN)
    counter_attack(staff)
    assert "guards" in staff.orders[-1].with_
