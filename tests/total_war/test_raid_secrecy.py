"""A framed raid: all that outsiders get must be the same whoever made it."""

import pytest

from loremaster.core.events import PUBLIC, Audience
from tests.support.cases import play_step, start

RAIDERS = ("red", "green")
PICKET = {"name": "Wasp", "hull": {"type": "avenger"}, "at": "zenith"}
BOARDERS = {"name": "Marines", "battalions": [{"type": "jump infantry"}], "at": "zenith"}
BOAT = {"name": "Punt", "hull": {"type": "union"}, "at": "zenith"}
GARRISON = {"name": "Militia", "battalions": [{"type": "light vehicle"}], "at": "city"}
DEFENCES = {
    "none": [],
    "a transport on the way": [BOAT | {"world": "bluegate"}],
    "a blockade on the way": [PICKET | {"world": "bluegate"}],
    "a blockade at the target": [PICKET | {"world": "bluefield"}],
    "boarders at the target": [each | {"world": "bluefield"} for each in (BOAT, BOARDERS)],
    "a garrison": [GARRISON | {"world": "bluefield"}],
}


def what_outsiders_get(raider, defences, base_chance):
    """The raiders set out from the free world, two jumps from their target."""
    force = {
        "troops": {"battalions": [{"type": "heavy mech"}] * 3},
        "dropship": {"hull": {"type": "overlord"}},
        "jumpship": {"hull": {"type": "merchant"}},
    }
    units = {
        f"{raider}-{part}": {"name": f"{raider} {part}", "world": "freehold", "at": "zenith"} | rest
        for part, rest in force.items()
    }
    blue = {f"b{number}": unit for number, unit in enumerate(defences)}
    engine, state = start(
        "total-war",
        {"factions": {raider: {"units": units}, "blue": {"units": blue}}},
        {"raids": {"exposure": 0, "all_mechs": -10, "base": {"smash and grab": base_chance}}},
    )
    raid = {"raid": "Bluefield", "for": "smash and grab", "with": list(units), "as": "Corsairs"}
    got, kinds = [], set()
    for orders in ([raid], [], [], []):
        played = play_step(engine, state, {"orders": {raider: orders}})
        state = played.state
        for who in (PUBLIC, Audience("blue")):
            stories = played.stories.get(who, [])
            kinds |= {story.kind for story in stories}
            got += [story.model_dump() for story in stories]
            got.append(engine.ruleset.view(engine.rules, state, who).model_dump())
        got.append(played.open_rolls)
    assert kinds & {"raid_seen", "battle", "ship_taken"}
    return got


def without_ids(value):
    """A prize's new id is a covert token, which differs with its old one."""
    if isinstance(value, dict):
        return [("" if str(k).startswith("u-") else k, without_ids(v)) for k, v in value.items()]
    return [without_ids(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("base_chance", [0, 200])
@pytest.mark.parametrize("defences", DEFENCES)
def test_a_framed_raid_looks_the_same_whoever_makes_it(defences, base_chance):
    red, green = (what_outsiders_get(who, DEFENCES[defences], base_chance) for who in RAIDERS)
    assert without_ids(red) == without_ids(green)
