"""A GM gives worlds to a faction between turns, and a faction with nothing left is out."""

import pytest

from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.core.turn import Turn
from tests.support.cases import overlay, play_step, start

RED = ["redhome", "redfield", "redgate"]


def unit(name, hex_id, world=None, **more):
    return {"name": name, "fp": 5, "hex": hex_id, "world": world, **more}


def world(hex_id, id_, **fields):
    return {"hexes": {hex_id: {"worlds": {id_: fields}}}}


WAR = {
    "factions": {
        "gold": {"name": "Gold Realm", "colour": "#DDAA00"},
        "red": {
            "tech": "clan",
            "rp": 7,
            "permanent_mp": 100,
            "units": {
                "r1": unit("Guards", "1012", "redgate"),
                "r2": unit("Wing", "1012", arm="aerospace"),
                "r3": unit("Home Guard", "1010", "redhome"),
                "r4": unit("Rovers", "1112"),
            },
            "builds": {"b": {"world": "redgate", "type": "tanks", "fp": 2, "price": 2}},
        },
    },
    "projects": {"p": {"world": "redgate", "work": "improvement", "facility": "SY", "due": 4}},
    **world("1012", "redgate", improvements=[{"kind": "MF"}]),
}


def give(sites, taker, change=None):
    engine, state = start("fgc", overlay(WAR, change or {}))
    return give_from(engine, state, sites, taker)


def give_from(engine, state, sites, taker):
    before = state.model_dump()
    after = engine.ruleset.hand_over(engine.rules, state, sites, taker)
    assert state.model_dump() == before
    assert type(after).model_validate(after.model_dump()) == after
    play_step(engine, after, {})
    return after


def test_a_new_realm_gets_what_is_at_its_worlds():
    state = give(["redgate"], "gold")
    gold, red = state.factions["gold"], state.factions["red"]
    gate = state.hexes["1012"].worlds["redgate"]
    assert (gate.owner, gate.status, gold.capital) == ("gold", "national capital", "redgate")
    assert (gold.tech, gate.improvements[0].tech) == ("clan", None)
    assert (list(gold.units), list(red.units)) == (["r1", "r2"], ["r3", "r4"])
    assert (gold.permanent_mp, red.permanent_mp, gold.rp, red.rp) == (50, 50, 0, 7)
    assert (list(gold.builds), red.builds, list(state.projects)) == (["b"], {}, ["p"])


def test_a_giver_that_still_holds_the_hex_keeps_its_orbit_and_contests_it():
    state = give(["redgate"], "gold", world("1012", "moon", name="Moon", owner="red"))
    assert list(state.factions["gold"].units) == ["r1"]
    assert state.hexes["1012"].contested


def test_a_capital_is_given_without_penalty_and_becomes_regional():
    state = give(["redhome", "redgate"], "blue")
    red, blue = state.factions["red"], state.factions["blue"]
    assert (red.capital, red.no_income_until) == (None, {})
    assert (blue.capital, blue.tech) == ("bluehome", "inner sphere")
    assert state.hexes["1010"].worlds["redhome"].status == "regional capital"
    assert state.hexes["1012"].worlds["redgate"].improvements[0].tech == "clan"


def test_a_giver_with_no_world_left_gives_everything():
    state = give(RED, "gold")
    gold, red = state.factions["gold"], state.factions["red"]
    assert (len(gold.units), gold.rp, gold.permanent_mp, gold.capital) == (4, 7, 100, "redhome")
    assert (red.units, red.rp, red.permanent_mp) == ({}, 0, 0)


def test_clashing_names_and_ids_are_made_unique():
    own = {"factions": {"blue": {"units": {"r1": unit("guards", "1015", "bluehome")}}}}
    units = give(["redgate"], "blue", own).factions["blue"].units
    assert sorted(each.name for each in units.values()) == ["Guards 2", "Wing", "guards"]


def test_a_free_world_can_be_given():
    assert give(["freehold"], "gold").factions["gold"].capital == "freehold"


@pytest.mark.parametrize("hidden", [False, True])
def test_an_invaded_world_is_refused_and_named_only_if_it_is_public(hidden):
    invaded = {"invasions": {"redgate": {}}, **world("1012", "redgate", hidden=hidden)}
    with pytest.raises(LoremasterError, match="being invaded") as refusal:
        give(["redgate"], "gold", invaded)
    assert ("Redgate" in str(refusal.value)) != hidden


def test_an_heir_carries_on_the_givers_invasion():
    garrison = {"factions": {"blue": {"units": {"b1": unit("Militia", "1013", "bluegate")}}}}
    engine, state = start("fgc", overlay(WAR, garrison), {"combat": {"rounds": 2}})
    step = {
        "orders": {"red": [{"invade": "Bluegate", "with": "Guards"}]},
        "dice": [{"purpose": "ground combat", "roll": 4}],
    }
    state = give_from(engine, play_step(engine, state, step).state, RED, "gold")
    assert state.factions["gold"].units["r1"].engaged == "bluegate"
    assert set(state.invasions["bluegate"].tallies) == {"blue", "gold"}


@pytest.mark.parametrize(("taker", "out"), [("gold", ["red"]), ("blue", ["gold", "red"])])
def test_a_faction_with_no_world_and_no_unit_is_eliminated(taker, out):
    exiles = {"name": "Exiles", "colour": "#000000", "units": {"e1": unit("Exiles", "1110")}}
    engine, _ = start("fgc")
    state = give(RED, taker, {"factions": {"exiles": exiles}})
    turn = Turn(orders={}, open=Dice(b"open"), covert=Dice(b"covert"))
    assert engine.ruleset.resolve(engine.rules, state, turn).eliminated == out


DOGS = {"name": "Dogs", "colour": "#777777", "mercenary": True, "units": {"d": unit("D", "1111")}}
ASSETS = {
    "factions": {
        "dogs": {**DOGS, "contract": {"employer": "red", "fee": 1}},
        "red": {
            "warheads": {"redgate": 2, "redhome": 1},
            "recruits": [{"name": "Owls", "skill": "elite", "world": "redgate", "due": 5}],
            "station_sites": [{"hex": "1009", "name": "Watch", "due": 6, "due_alone": 6}],
            "designs": [{"name": "Faslane"}],
            "plans": [{"name": "Atlas"}],
            "prisoners": {"blue": 3, "green": 2},
            "characters": {
                "colonel": {"name": "Colonel", "hex": "1012", "aboard": "r1", "commands": True},
                "duke": {"name": "Duke", "hex": "1010"},
            },
            "units": {"r4": {"arm": "aerospace", "hex": "1113", "blockading": "1113"}},
        },
        "blue": {"characters": {"spy": {"name": "Spy", "hex": "1010", "held_by": "red"}}},
        "green": {"characters": {"duke": {"name": "Duke", "hex": "1010", "held_by": "red"}}},
    },
    "forged_plans": {"red": ["Atlas"]},
    "hexes": {
        "1012": {"worlds": {"redgate": {"improvements": [{"kind": "MF", "guest": "blue"}]}}},
        "1013": {"worlds": {"bluegate": {"improvements": [{"kind": "SY", "guest": "red"}]}}},
        "1113": {"blockaded_by": ["red"]},
    },
}


def test_a_new_realm_gets_the_stores_people_and_guests_of_its_worlds():
    state = give(["redgate"], "gold", ASSETS)
    gold, red = state.factions["gold"], state.factions["red"]
    assert (gold.warheads, red.warheads) == ({"redgate": 2}, {"redhome": 1})
    assert ([each.name for each in gold.recruits], red.recruits) == (["Owls"], [])
    assert (list(gold.characters), list(red.characters)) == (["colonel"], ["duke"])
    assert (gold.designs, gold.plans) == (red.designs, [])
    assert state.hexes["1012"].worlds["redgate"].improvements[0].guest == "blue"


def test_an_heir_gets_the_whole_estate_and_its_contracts_end():
    state = give(RED, "green", ASSETS)
    green = state.factions["green"]
    assert [each.name for each in (*green.station_sites, *green.plans)] == ["Watch", "Atlas"]
    assert (state.forged_plans, green.prisoners) == ({"green": ["Atlas"]}, {"blue": 3})
    assert len({who.name for who in green.characters.values()}) == 3
    assert green.characters["duke"].held_by is None
    assert state.factions["blue"].characters["spy"].held_by == "green"
    assert state.hexes["1013"].worlds["bluegate"].improvements[0].guest == "green"
    assert state.hexes["1113"].blockaded_by == ["green"]
    assert state.factions["dogs"].contract is None


def test_a_command_is_given_no_world():
    with pytest.raises(LoremasterError, match="Dogs is a mercenary command"):
        give(["redgate"], "dogs", ASSETS)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"contract": {"employer": "blue", "fee": 1}}, "mercenary: true"),
        ({"characters": {"duke": {"name": "Duke", "hex": "Redhome"}}}, "hex"),
    ],
)
def test_a_slip_in_a_gms_edit_is_refused(fields, message):
    with pytest.raises((LoremasterError, ValueError), match=message):
        start("fgc", {"factions": {"red": fields}})
