"""Nothing but its content tells a false report from a true one."""

import random

import pytest

from loremaster.core.events import GM, PUBLIC, Audience
from tests.support.cases import play_step, start
from tests.support.fuzz.war import War
from tests.support.length import size

RED = Audience("red")
ARMIES = {
    "factions": {
        "red": {"rp": 50},
        "blue": {
            "units": {
                "b1": {"name": "Lancers", "fp": 4, "hex": "1013", "world": "bluegate"},
                "b2": {"name": "Hussars", "fp": 7, "hex": "1015", "world": "bluehome"},
            }
        },
    }
}
LANCERS = {"unit": "Lancers", "against": "blue"}
OPERATIONS = [
    {"spy": "garrison", "at": "1013"},
    {"spy": "garrison", "at": "1013", "departures": True},
    {"spy": "orders", "at": "1013"},
    {"spy": "orders", **LANCERS, "last_turn": True},
    {"spy": "formation", **LANCERS},
    {"spy": "formation", **LANCERS, "last_turn": True},
    {"spy": "turn agent", "against": "blue"},
    {"spy": "investigation", "about": "Who burned Redgate?"},
]


def spy(engine, state, orders, roll, seed="case"):
    step = {"orders": {"red": orders}, "dice": [{"purpose": "intelligence", "roll": roll}]}
    return play_step(engine, state, step, seed)


def all_that_red_gets(engine, played):
    view = engine.ruleset.view(engine.rules, played.state, RED)
    return (
        played.stories[RED],
        played.stories.get(PUBLIC),
        played.open_rolls,
        view.model_dump(),
        [account for account in played.ledger if account.faction == "red"],
    )


@pytest.mark.parametrize("order", OPERATIONS, ids=lambda order: " ".join(map(str, order.values())))
def test_a_lie_that_happened_to_be_right_would_be_the_true_report(order, monkeypatch):
    engine, state = start("fgc", ARMIES)
    state = play_step(engine, state, {}).state
    honest = [all_that_red_gets(engine, spy(engine, state, [order], n)) for n in range(7, 13)]
    honest = [each for each in honest if each[0][0].outcome.verdict == "done"]
    truths = {
        "garrison": lambda self, hex_id: self._facts.present(self._desk, hex_id),
        "arriving": lambda *_: [],
        "departing": lambda *_: [],
        "errand": lambda self, faction, truth, troops: truth,
        "whereabouts": lambda self, faction, units: self._facts.errand(units[0]),
        "history": lambda self, faction, units: self._facts.history(units[0]),
    }
    for name, truth in truths.items():
        monkeypatch.setattr(f"loremaster.rulesets.fgc.intelligence.lies.Liar.{name}", truth)
    lies = [all_that_red_gets(engine, spy(engine, state, [order], 4, seed)) for seed in range(60)]
    assert all(lie in honest for lie in lies)
    assert all(each in lies for each in honest), "some level of detail is never false"


def test_a_false_garrison_leaves_a_false_sighting():
    engine, state = start("fgc", ARMIES)
    order = {"spy": "garrison", "at": "1013", "bonus": 3}
    turns = [spy(engine, state, [order], 3, seed) for seed in range(20)]
    seen = {(s.fp, *s.units) for each in turns for s in each.state.factions["red"].sightings}
    assert seen == {(0,), (7, "Hussars")}


@pytest.mark.parametrize("seed", range(size(1, 3)))
def test_no_report_holds_dice_a_unit_id_or_a_hidden_world(seed):
    war = War("fgc", seed, turns=size(2, 5))
    engine, state = war.engine, war.turns[-1].played.state
    chance = random.Random(seed)
    state.factions["red"].rp += 1000
    for hex_ in state.hexes.values():
        for world in hex_.worlds.values():
            if world.hidden and world.owner != "red":
                world.name = "Sanctuary"
    rivals = [unit for unit in state.units() if unit.faction != "red"]
    names = sorted({(unit.name, unit.faction) for unit in rivals})
    aims = [{"unit": name, "against": faction} for name, faction in names]
    for roll in (2, 3, 4, 8, 12):
        orders = [{"spy": "garrison", "at": hex_id, "bonus": 3} for hex_id in state.hexes]
        orders += [
            {"spy": task, **aim, "bonus": 3, "last_turn": chance.random() < 0.5}
            for task, each in (("formation", aims), ("orders", [*aims, {"at": "1013"}]))
            for aim in each
        ]
        played = spy(engine, state, orders, roll, seed)
        told = [s for s in played.stories[RED] if s.section == "Intelligence"]
        assert len(told) == len(orders)
        text = "".join(story.model_dump_json() for story in told)
        for secret in ("Sanctuary", "faces", *(f'"{unit.id}"' for unit in rivals)):
            assert secret not in text
        assert any(story.kind == "spy_audit" for story in played.stories[GM])
