"""A framed attack must look, to everyone else, just like a real one."""

import json

import pytest

from loremaster.core.events import PUBLIC, Audience
from tests.support.cases import play_step, start

SHIP = {"arm": "naval", "mobility": "warship", "hulls": [{"name": "Zqxship", "fp": 3}]}
STATE = {
    "factions": {
        "red": {
            "rp": 9,
            "permanent_mp": 99,
            "units": {
                "r1": {"name": "Zqxvan", "fp": 5, "hex": "1012", "world": "redgate"},
                "r2": {"name": "Zqxfleet", "fp": 4, "hex": "1012", **SHIP},
            },
        },
        "blue": {
            "standing": {"engage_transit": "always"},
            "units": {
                "b1": {"name": "Wall", "fp": 6, "hex": "1014", "world": "bluefield"},
                "b2": {"name": "Wing", "fp": 3, "arm": "aerospace", "hex": "1014"},
                "b3": {"name": "Picket", "fp": 2, "arm": "aerospace", "hex": "1013"},
            },
        },
    }
}


@pytest.mark.parametrize("verb", ["raid", "attack"])
@pytest.mark.parametrize("blame", ["green", None])
def test_nothing_that_others_see_names_the_attacker(verb, blame):
    engine, state = start("fgc", STATE)
    orders = [
        {verb: "Bluefield", "with": ["Zqxvan", "Zqxfleet"], "via": "1013"},
        {"deceive": "disguise", "at": "1014"} | ({"blame": blame} if blame else {}),
    ]
    step = {"orders": {"red": orders}, "dice": [{"purpose": "intelligence", "roll": 9}]}
    for seed in range(12):
        played = play_step(engine, state, step, seed)
        stories = [*played.stories[PUBLIC], *played.stories[Audience("blue")]]
        assert any(story.kind == "battle" for story in stories)
        told = [each.model_dump(mode="json") for each in stories if each.kind != "surrendered"]
        told += [each.model_dump(mode="json") for each in played.open_rolls]
        told += [each.model_dump(mode="json") for each in played.state.factions["blue"].sightings]
        for mark in ("Zqx", '"red', "/red", "Red Realm"):
            assert mark not in json.dumps(told)
