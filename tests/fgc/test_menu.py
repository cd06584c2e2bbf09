"""What Fan Council's menu offers and bars. That its prices are right is in tests/test_menu.py."""

import random

import pytest

from loremaster.core import hexgrid
from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.ways import Chart
from loremaster.rulesets.fgc.movement.routes import find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from tests import test_menu as every_game
from tests.support.cases import overlay, play_step, start


def world(name, owner, **more):
    return {
        "worlds": {name.lower(): {"name": name, "owner": owner, "status": "control world"} | more}
    }


def unit(name, fp, **more):
    return {"name": name, "fp": fp, "hex": "1012", "world": "redgate"} | more


UNITS = [
    unit("Guards", 4),
    unit("Horde", 12),
    unit("Wing", 2, arm="aerospace"),
    unit("Marines", 1, arm="marine"),
    unit("Fort", 3, mobility="static"),
    unit("Dread", 5, arm="naval", mobility="lfb warship"),
    unit("Knives", 1, mobility="lfb mobile", team={}),
    unit("Remnant", 1, full_fp=3, hex="1010", world="redhome"),
    unit("Stuck", 2, hex="1013", world="bluegate", engaged="bluegate"),
    unit("Adrift", 1, hex="1210", world=None),
]
PLANTS = [{"kind": "MF"}, {"kind": "SY"}]
WAR = {
    "factions": {
        "red": {
            "rp": 100,
            "permanent_mp": 100,
            "friends": ["green"],
            "units": {each["name"].lower(): each for each in UNITS},
        },
        "green": {"friends": ["red"]},
    },
    "hexes": {
        "1010": {"worlds": {"redhome": {"improvements": PLANTS}}},
        "1011": {"worlds": {"redfield": {"improvements": [{"kind": "MF", "tech": "clan"}]}}},
        "1013": {"worlds": {"bluegate": {"improvements": [{"kind": "SY"}]}}},
        "1112": world("Dock", "blue", station=True),
        "0912": world("Hamlet", "blue", status="member world"),
        "1020": world("Outpost", "red"),
        "1021": {"worlds": {"twin": {"name": "Redgate", "owner": "red"}}},
        "5809": world("Huntress", "red"),
    },
}
# Every way to Bluefield and Bluehome is through Blue's space.
WALL = {"hexes": {h: world(f"Wall{h}", "blue") for h in hexgrid.within("1015", 2)[1:]}}
del WALL["hexes"]["1013"], WALL["hexes"]["1014"]


def desk_of(*changes):
    state = WAR
    for change in changes:
        state = overlay(state, change)
    return every_game.Desk(*start("fgc", state), "red")


def offered(desk, name, label):
    """Each target's price. A name of None means the faction's own offers."""
    offers = next((p.offers for p in desk.pieces if p.row[0] == name), desk.menu.offers)
    return {
        target: dict(price)
        for offer in offers
        if offer.action.label == label
        for band, price in zip(offer.targets or [[None]], offer.prices, strict=False)
        for target in band
    }


def labels(desk, name):
    return {o.action.label for p in desk.pieces if p.row[0] == name for o in p.offers}


@pytest.fixture(scope="module")
def desk():
    return desk_of()


def test_the_public_has_no_menu():
    engine, state = start("fgc", WAR)
    view = engine.ruleset.view(engine.rules, state, PUBLIC)
    menu = engine.ruleset.present(engine.rules, view).menu
    assert not (menu and menu.units.pieces)


def test_a_move_is_priced_by_its_route(desk):
    moves = offered(desk, "Guards", "Move")
    assert (moves["redgate"], moves["redhome"], moves["greenhome"]) == ({}, {"MP": 8}, {"MP": 4})
    assert moves["1014"] == {"MP": 12}, "round Bluegate, not through it"
    assert not {"bluegate", "outpost"} & moves.keys()
    further = offered(desk, "Guards", "Move over several turns")
    assert further == {"outpost": {"MP": 20}, "twin": {"MP": 20}}
    assert offered(desk, "Dread", "Move")["redhome"] == {}
    assert desk.menu.spellings == {"redgate": "Redgate (1012)", "twin": "Redgate (1021)"}


def test_each_unit_is_offered_what_suits_it(desk):
    assert labels(desk, "Fort") <= {"Train"}
    assert labels(desk, "Stuck") == set()
    assert offered(desk, None, "Withdraw") == {"bluegate": {}}
    assert "Raid for resources" in labels(desk, "Guards") - labels(desk, "Horde")
    naval = {"Bombard", "Blockade", "Naval recon", "Patrol", "Attack in space"}
    assert naval <= labels(desk, "Dread") - labels(desk, "Guards")
    assert offered(desk, "Wing", "Raid to destroy: shipyard") == {}, "too small"
    assert offered(desk, "Knives", "Sabotage").keys() == {"bluegate"}
    assert offered(desk, "Remnant", "Repair")[None].keys() == {"RP", "factory capacity"}
    assert not any(label.startswith("Trial") for label in labels(desk, "Guards"))


def test_only_troops_lead_an_invasion_and_only_marines_at_a_station(desk):
    def led(name):
        (piece,) = (each for each in desk.pieces if each.row[0] == name)
        offers = (o for o in piece.offers if o.action.label == "Invade" and not o.follows)
        return {target for offer in offers for band in offer.targets for target in band}

    assert led("Guards") == {"bluegate", "bluefield", "bluehome", "freehold"}
    assert (led("Marines"), led("Wing")) == ({"dock"}, set())
    assert "bluegate" in offered(desk, "Wing", "Invade")


def test_hostile_space_bars_invasions_and_deep_raids():
    desk = desk_of(WALL)
    kinds = ("Invade", "Offensive reserve", "Raid for resources", "Attack on the ground")
    reached = [offered(desk, "Guards", kind).keys() & {"bluefield", "bluehome"} for kind in kinds]
    assert reached == [set(), set(), {"bluefield"}, {"bluefield", "bluehome"}]
    assert "bluehome" in offered(desk, "Knives", "Raid for resources")


def test_a_world_builds_what_its_plants_can(desk):
    assert offered(desk, "Redhome", "Build")["heavy mech company"].keys() == {
        "RP",
        "factory capacity",
    }
    assert not any("clan" in word for word in offered(desk, "Redhome", "Build"))
    assert "light armor company" in offered(desk, "Redfield", "Build")
    assert "battle armor company" in offered(desk, "Redhome", "Build a pair")
    assert "WarShip" in offered(desk, "Redhome", "Build craft or defences")
    assert "WarShip" not in offered(desk, "Redfield", "Build craft or defences")
    assert "Retool" in labels(desk, "Redfield") - labels(desk, "Redhome")
    assert "Build" not in labels(desk, "Outpost")
    assert labels(desk_of({"hexes": {"1010": {"contested": True}}}), "Redhome") == {"Explore"}


def test_spies_steal_only_from_neighbours(desk):
    assert "bluehome" in offered(desk, None, "Spy on a garrison")
    assert offered(desk, None, "Steal plans").keys() == {"Blue Realm", "Green Realm"}
    far = desk_of({"hexes": {"0913": {"worlds": {"greenhome": {"owner": "blue"}}}}})
    assert offered(far, None, "Steal plans").keys() == {"Blue Realm"}


@pytest.mark.parametrize(
    "change",
    [
        WALL | {"factions": {"red": {"tech": "clan"}, "blue": {"passage": {"red": "attack"}}}},
        overlay(WALL, {"hexes": {h: {"blockaded_by": ["blue"]} for h in ("1011", "1113")}}),
        {"factions": {"red": {"mercenary": True}}, "hexes": {"1012": {"blockaded_by": ["blue"]}}},
    ],
    ids=["clan with passage", "blockades", "mercenary"],
)
def test_odd_offers_pass_the_check(change, monkeypatch):
    monkeypatch.setattr(every_game, "DRAWN", 3)
    verbs = every_game.assert_offers_pass(desk_of(change), random.Random(0))
    assert {"move", "invade", "raid", "mission", "bombard", "repair"} <= verbs


def test_a_long_move_and_a_running_build_go_on():
    engine, state = start("fgc", WAR)
    orders = [{"move": "Guards", "to": "Outpost"}, {"build": "WarShip", "fp": 50, "at": "Redhome"}]
    desk = every_game.Desk(
        engine, play_step(engine, state, {"orders": {"red": orders}}).state, "red"
    )
    (move,) = desk.menu.ongoing
    assert (move.units, list(move.cost)) == (["Guards"], ["MP"])
    every_game.test_the_budget_and_the_ongoing_orders_are_the_checks([desk])
    (stop,) = (offer for offer in desk.menu.offers if offer.action.verb == "abandon")
    desk.assert_costs(stop.action.fixed, *stop.prices)


@pytest.mark.parametrize("seed", range(6))
def test_one_search_finds_the_routes_that_orders_take(seed):
    rng, origin = random.Random(seed), ("0303", "2020", "2121")[seed % 3]
    hexes = {
        h: world(f"W{h}", rng.choice(["blue", "blue", "red", None]))
        | {"blockaded_by": ["blue"] * (rng.random() < 0.1)}
        for h in hexgrid.within(origin, 7)
    }
    engine, state = start("fgc", {"hexes": hexes})
    desk = Desk(engine.rules, engine.ruleset.view(engine.rules, state, Audience("red")))
    chart, territory = Chart(desk, ()), Territory(desk.view.hexes, "red", ())
    for ways, detour in ((chart.moves(origin, 5, 5), 5), (chart.this_turn(origin, 5), None)):
        assert sorted(h for way in ways for h in way.hexes) == sorted(hexgrid.within(origin, 5))
        for way, goal in ((each, goal) for each in ways for goal in each.hexes):
            spare = detour or 5 - hexgrid.distance(origin, goal)
            route = find_route(territory, [origin, goal], spare)
            crossed = len(territory.hostile(route[1:-1]))
            risk = crossed + 3 * sum(map(territory.closed, route[1:-1]))
            assert (way.jumps, way.risk) == (len(route) - 1, risk)
            assert way.crossed >= crossed
