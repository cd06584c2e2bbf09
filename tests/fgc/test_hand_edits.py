"""A GM may remove what the hidden state still refers to."""

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.orders import STANDING
from loremaster.storage import yaml
from tests.support.cases import play_step
from tests.support.fuzz.war import War
from tests.support.length import size


@pytest.mark.parametrize("seed", range(size(1, 8)))
def test_a_war_outlives_the_gm_removing_and_adding_by_hand(seed):
    war = War("fgc", seed, turns=2)
    engine, data = war.engine, yaml.plain(war.turns[-1].played.state)
    del data["factions"]["green"], data["hexes"]["1013"]
    data["factions"]["gold"] = {"name": "Gold Realm", "colour": "#DDAA00"}
    # Loading refuses an owner, a capital or a garrison's world that is gone, so a GM mends those.
    worlds = {i: w for hex_ in data["hexes"].values() for i, w in hex_["worlds"].items()}
    for world in worlds.values():
        if world.get("owner") == "green":
            del world["owner"]
    for faction in data["factions"].values():
        for holder, key in [
            (faction, "capital"),
            *((u, "world") for u in faction.get("units", {}).values()),
        ]:
            if holder.get(key) not in worlds:
                holder.pop(key, None)
    ruleset, rules = engine.ruleset, engine.rules
    state = ruleset.state_model.model_validate(data)
    for _ in range(2):
        orders = {}
        for faction in state.factions:
            view = ruleset.view(rules, state, Audience(faction))
            ruleset.present(rules, view)
            given = ruleset.bot(rules, view, Dice(b"bot"))
            orders[faction] = [order.written() for order in given if order.verb != STANDING]
        state = play_step(engine, state, {"orders": orders}).state
    assert state.turn == data["turn"] + 2
    assert state.factions.keys() == {"red", "blue", "gold"}
