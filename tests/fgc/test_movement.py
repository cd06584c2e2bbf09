"""What case files cannot say about movement: properties, and the hand-over to combat."""

import random
from itertools import pairwise

import pytest

from loremaster.core import hexgrid
from loremaster.core.events import Adopted, Audience, Verdict
from loremaster.core.orders import STANDING, Order, Source
from loremaster.core.reading import read_order
from loremaster.rulesets.fgc import resolve
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.mission import Entry
from loremaster.rulesets.fgc.movement import encounters
from loremaster.rulesets.fgc.movement.pools import next_refill
from loremaster.rulesets.fgc.movement.routes import find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.state import Hex, World
from loremaster.rulesets.fgc.words import Objective
from loremaster.storage import yaml
from tests.support.cases import check_of, overlay, play_step, start
from tests.support.length import size

VERBS = {"move", "invade", "raid", "attack", "circuit", "ally", "passage", "stance"}
ARMY = {
    "hexes": {"1011": {"worlds": {"redfield": {"status": "regional capital"}}}},
    "factions": {
        "red": {
            "permanent_mp": 100,
            "friends": ["green"],
            "units": {
                "r1": {"name": "Guards", "fp": 6, "hex": "1012", "world": "redgate"},
                "r2": {"name": "Wing", "fp": 2, "arm": "aerospace", "hex": "1010"},
                "r3": {"name": "Wing", "fp": 3, "arm": "aerospace", "hex": "1012"},
            },
        },
        "green": {"friends": ["red"]},
    },
}


@pytest.fixture
def missions(monkeypatch):
    """Collects what movement hands to combat, in place of fighting."""
    handed = []

    def collect(game):
        handed.extend(game.missions)
        for mission in game.missions:
            game.report(mission.plan, Verdict.DONE, Adopted())

    monkeypatch.setattr(resolve, "fight", collect)
    return handed


def test_next_refill():
    rules = start("fgc")[0].rules
    assert [next_refill(rules, turn) for turn in (1, 43, 44, 45)] == [8, 44, 44, 56]


def test_parts_from_two_hexes_make_one_mission(missions):
    order = {"raid": "Bluegate", "with": ["Guards", "r2"], "pirate": "yes", "pursue": "yes"}
    dice = [{"purpose": "pirate transit", "roll": 5}]
    play_step(*start("fgc", ARMY), {"orders": {"red": [order]}, "dice": dice})
    (mission,) = missions
    assert [(unit.id, unit.hex, unit.world) for unit in mission.units] == [
        ("r1", "1013", None),
        ("r2", "1013", None),
    ]
    assert mission.route == ["1012", "1013"]
    assert mission.home == {"r1": "redgate", "r2": None}
    assert (mission.objective, mission.entry) == (Objective.RESOURCES, Entry.FAILED_PIRATE)
    assert mission.standing.pursue is True


def test_a_force_that_is_stopped_falls_back_and_attacks_nothing(missions, monkeypatch):
    monkeypatch.setattr(encounters.transit, "intercept", lambda *_: [False])
    picket = {"b1": {"name": "Picket", "fp": 9, "arm": "aerospace", "hex": "1013"}}
    state = overlay(ARMY, {"factions": {"blue": {"units": picket}}})
    # The fighters come by way of Bluegate two steps behind the troops, and are stopped too.
    order = {"attack": "Bluefield", "with": ["Guards", "r2"], "via": "Bluegate"}
    played = play_step(*start("fgc", state), {"orders": {"red": [order]}})
    assert not missions
    assert {unit.world for unit in played.state.factions["red"].units.values()} == {"redgate", None}
    assert played.state.factions["red"].units["r2"].hex == "1012"
    (story,) = [s for s in played.stories[Audience("red")] if s.kind == "travelled"]
    assert story.outcome.verdict == Verdict.FAILED
    assert "could not get past the ships that attacked in hex 1013" in story.text


def test_the_check_is_the_same_whatever_is_hidden():
    fleet = {"name": "Fleet", "fp": 99, "arm": "naval", "mobility": "warship", "hex": "1013"}
    lair = {"name": "Lair", "owner": "blue", "status": "control world", "hidden": True}
    secrets = {
        "hexes": {hex_id: {"worlds": {f"lair-{hex_id}": lair}} for hex_id in ("1112", "1114")},
        "factions": {"blue": {"units": {"b1": fleet}, "circuits": [["1013", "1014"]], "rp": 50}},
    }
    orders = [
        {"invade": "Bluefield", "with": "Guards"},
        {"attack": "1013", "with": "r3"},
        {"move": "r2", "to": "1114"},
        {"raid": "Lair", "with": "Guards"},
        {"circuit": ["Redhome", "Redgate"]},
    ]
    plain, guarded = (
        check_of(*start("fgc", state), {"orders": {"red": orders}}, "red")
        for state in (ARMY, overlay(ARMY, secrets))
    )
    assert plain == guarded
    assert len(plain["errors"]) == 1


@pytest.mark.parametrize("kind", [k for k in ORDERS if k.verb in VERBS], ids=lambda k: k.verb)
def test_every_option_is_legal_as_written(kind):
    engine, state = start("fgc", ARMY)
    desk = Desk(engine.rules, engine.ruleset.view(engine.rules, state, Audience("red")))
    options = list(kind.options(desk))
    assert options
    for option in options:
        assert read_order(ORDERS, option.written(), Source()).plan(desk)


@pytest.mark.parametrize("kind", [k for k in ORDERS if k.verb != STANDING], ids=lambda k: k.verb)
def test_every_example_can_be_read(kind):
    for entry in yaml.load(kind.example):
        assert isinstance(read_order(ORDERS, entry, Source()), Order)


def best_by_brute_force(territory, origin, goal, limit):
    """The fewest hostile hexes, then the fewest jumps, of any way within the limit."""
    risks, results = {origin: 0}, []
    for length in range(1, limit + 1):
        reached = {}
        for hex_id, risk in risks.items():
            for near in hexgrid.neighbours(hex_id):
                risk_there = risk + len(territory.hostile([near]))
                reached[near] = min(risk_there, reached.get(near, risk_there))
        risks = reached
        if goal in risks:
            results.append((risks[goal], length))
    return min(results)


@pytest.mark.parametrize("seed", range(40))
def test_routes_are_the_safest_then_the_shortest(seed):
    chance = random.Random(seed)
    area = hexgrid.within("2020", 6)
    hexes = {
        hex_id: Hex(worlds={"w": World(name="W", owner=chance.choice(["red", "blue", "blue"]))})
        for hex_id in area
        if chance.random() < 0.9
    }
    territory = Territory(hexes, "red", ())
    (origin, goal), detour = chance.sample(area, 2), chance.randrange(5)
    route = find_route(territory, [origin, goal], detour)
    assert (route[0], route[-1]) == (origin, goal)
    assert all(hexgrid.distance(a, b) == 1 for a, b in pairwise(route))
    limit = hexgrid.distance(origin, goal) + detour
    found = (len(territory.hostile(route[1:])), len(route) - 1)
    assert found == best_by_brute_force(territory, origin, goal, limit)


def melee(chance):
    """Three factions whose forces all cross, raid and invade one another's few hexes."""
    hexes = ["1010", "1011", "1012", "1013", "1014", "1015", "0913", "1113"]
    worlds = ["Redfield", "Redgate", "Bluegate", "Bluefield", "Greenhome", "Freehold"]
    factions, orders = {}, {}
    for faction in ("red", "blue", "green"):
        other = chance.choice(["red", "blue", "green"])
        units = {
            f"{faction}-{number}": {
                "name": f"Unit {number}",
                "fp": chance.choice([0, 0.25, 2, 4, 9]),
                "arm": chance.choice(["ground", "ground", "aerospace", "naval", "marine"]),
                "mobility": chance.choice(["transported", "mobile", "lfb mobile"]),
                "hex": chance.choice(hexes),
            }
            for number in range(16)
        }
        stance = {"engage_transit": chance.choice(["always", "when stronger"])}
        factions[faction] = {"units": units, "rp": 5, "permanent_mp": 30, "standing": stance}
        orders[faction] = [
            {"ally": other},
            {"passage": other, "allow": chance.choice(["none", "move", "attack"])},
            {"circuit": chance.sample(hexes, 2)},
        ]
        for number in range(0, 12, 2):
            force = [f"Unit {number}", f"Unit {number + 1}"]
            verb = chance.choice(["move", "move", "raid", "attack", "invade"])
            order = {verb: chance.choice(worlds), "with": force}
            if verb == "move":
                order = {"move": force, "to": chance.choice([*hexes, "1025"])}
            if verb != "invade":
                order["pirate"] = chance.random() < 0.3
            order["via"] = chance.sample(hexes, chance.choice([0, 0, 1]))
            orders[faction].append(order)
    return {"factions": factions}, orders


@pytest.mark.parametrize("seed", range(size(15, 30)))
def test_the_order_of_lines_changes_nothing(seed):
    chance = random.Random(seed)
    state, orders = melee(chance)
    engine, opening = start("fgc", state, {"options": {"swap": chance.choice(["pass", "clash"])}})
    shuffled = {f: chance.sample(each, len(each)) for f, each in reversed(orders.items())}
    first, second = (play_step(engine, opening, {"orders": each}) for each in (orders, shuffled))
    assert first.state == second.state
    assert first.open_rolls == second.open_rolls
    # What was carried over must also play.
    play_step(engine, first.state, {})
