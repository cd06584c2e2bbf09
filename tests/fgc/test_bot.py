from collections import Counter

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.galaxy import generate
from loremaster.core.orders import Source
from loremaster.core.reading import read_order
from loremaster.core.setup import Rank, Realm, Setup, System
from loremaster.rulesets.fgc.state import Sighting, Unit
from loremaster.workflow.engine import load_engine
from loremaster.workflow.play import Inputs, play
from loremaster.workflow.templates import event_templates


@pytest.fixture(scope="module")
def engine():
    return load_engine("fgc", {"opening": {"bots": {"attack_chance": 1, "gambit_chance": 0}}})


def orders_of(engine, state, faction, seed=b"bot"):
    """As they are read back from a file, having passed the check within their budget."""
    ruleset, rules = engine.ruleset, engine.rules
    view = ruleset.view(rules, state, Audience(faction))
    written = [order.written() for order in ruleset.bot(rules, view, Dice(seed))]
    orders = [read_order(ruleset.orders, entry, Source(n, n)) for n, entry in enumerate(written, 1)]
    assert [order.written() for order in orders] == written
    problems = ruleset.check(rules, view, orders).problems
    assert not [problem for problem in problems if problem.error]
    assert not [p for p in problems if p.source.line and "skipped" in p.message]
    return orders


def owners(state):
    return {id_: w.owner for hex_ in state.hexes.values() for id_, w in hex_.worlds.items()}


def test_bots_keep_a_war_moving(engine):
    state = engine.ruleset.create(engine.rules, generate(120, 4, Dice(b"map")), Dice(b"forces"))
    templates = event_templates(engine.ruleset, None)
    verbs, conquests = Counter(), []
    for turn in range(8):
        entries = {faction: orders_of(engine, state, faction) for faction in state.factions}
        verbs.update(order.verb for orders in entries.values() for order in orders)
        before = owners(state)
        state = play(engine, state, Inputs(entries, b"o%d" % turn, b"c%d" % turn), templates).state
        conquests.append(owners(state) != before)
    assert {"invade", "raid", "move", "build"} <= set(verbs)
    assert verbs["improve"] + verbs["upgrade"]
    assert any(conquests[:2])
    assert any(conquests[-3:])


def test_bots_use_every_chapter():
    eager = {"attack_chance": 1, "gambit_chance": 0.9, "nuclear_chance": 1}
    opening = {"bots": eager, "treasury_turns": [30, 30], "hired_share": 0.3, "warship_share": 0.1}
    engine = load_engine("fgc", {"opening": opening, "comms": {"in_play": True}})
    state = engine.ruleset.create(engine.rules, generate(120, 4, Dice(b"map")), Dice(b"forces"))
    templates, verbs = event_templates(engine.ruleset, None), set()
    for turn in range(8):
        seed = b"bot %d" % turn
        entries = {faction: orders_of(engine, state, faction, seed) for faction in state.factions}
        verbs.update(order.verb for orders in entries.values() for order in orders)
        state = play(engine, state, Inputs(entries, b"o%d" % turn, b"c%d" % turn), templates).state
    chapters = "move reserve patrol build pack research spy deceive recruit mission repair charter"
    chapters += " advance invade raid blockade recon warheads character"
    assert not set(chapters.split()) - verbs


@pytest.fixture
def border(engine):
    """Amber's army at Gate faces two worlds of Blue's."""
    realms = [Realm(id=name, name=name.title(), colour="#808080") for name in ("amber", "blue")]
    systems = [
        System(name="Home", x=0, y=-60, owner="amber", rank=Rank.CAPITAL),
        System(name="Gate", x=0, y=0, owner="amber"),
        System(name="East", x=26, y=15, owner="blue"),
        System(name="West", x=-26, y=15, owner="blue"),
        System(name="Keep", x=0, y=300, owner="blue", rank=Rank.CAPITAL),
    ]
    state = engine.ruleset.create(engine.rules, Setup(realms, systems), Dice(b"border"))
    posts = [("2627", "home")] + [("2625", "gate")] * 5
    state.factions["amber"].permanent_mp = 100
    state.factions["amber"].units = {
        f"u{n}": Unit(
            id=f"u{n}", faction="amber", name=f"Regiment {n}", fp=9, hex=hex_, world=world
        )
        for n, (hex_, world) in enumerate(posts)
    }
    return state


def sight(state, world, fp):
    hex_id = next(id_ for id_, hex_ in state.hexes.items() if world in hex_.worlds)
    seen = Sighting(
        turn=state.turn - 1,
        hex=hex_id,
        world=world,
        faction="blue",
        fp=fp,
        how="in battle",
        units=["Guards"],
    )
    state.factions["amber"].sightings.append(seen)
    return hex_id


@pytest.mark.parametrize(("weak", "strong"), [("east", "west"), ("west", "east")])
def test_it_invades_the_world_that_it_saw_was_weak(engine, border, weak, strong):
    sight(border, weak, 5)
    sight(border, strong, 60)
    orders = orders_of(engine, border, "amber")
    assert [order.invade for order in orders if order.verb == "invade"] == [weak.title()]
    assert "Regiment 0" not in str([order.written() for order in orders])


def test_forces_that_it_has_not_seen_change_nothing(engine, border):
    orders = orders_of(engine, border, "amber")
    border.factions["blue"].units.clear()
    assert orders_of(engine, border, "amber") == orders


def test_it_leaves_an_ally_alone(engine, border):
    sight(border, "east", 1)
    border.factions["amber"].friends, border.factions["blue"].friends = ["blue"], ["amber"]
    assert not {"invade", "raid"} & {order.verb for order in orders_of(engine, border, "amber")}


@pytest.mark.parametrize(("enemy", "verb"), [(12, "invade"), (200, "withdraw")])
def test_it_reinforces_an_invasion_unless_that_is_hopeless(engine, border, enemy, verb):
    unit = border.factions["amber"].units["u5"]
    unit.hex, unit.world, unit.engaged = sight(border, "east", enemy), "east", "east"
    assert "East" in [order.written().get(verb) for order in orders_of(engine, border, "amber")]


def test_it_copes_with_having_no_worlds_and_then_no_units(engine, border):
    for hex_ in border.hexes.values():
        for world in hex_.worlds.values():
            world.owner = "blue"
    border.factions["amber"].capital = None
    orders_of(engine, border, "amber")
    border.factions["amber"].units.clear()
    assert orders_of(engine, border, "amber") == []


def test_a_bot_with_units_enough_enlarges_them(engine):
    state = engine.ruleset.create(engine.rules, generate(120, 4, Dice(b"map")), Dice(b"forces"))
    id_, own = max(state.factions.items(), key=lambda each: len(each[1].units))
    own.rp += 200
    assert "build" in {order.verb for order in orders_of(engine, state, id_)}
    worlds = (world for hex_ in state.hexes.values() for world in hex_.worlds.values())
    home = next(world for world in worlds if world.id == own.capital)
    for n in range(200):
        own.units[f"r{n}"] = Unit(name=f"Remnant {n}", fp="0.25", hex=home.hex, world=home.id)
    orders = orders_of(engine, type(state).model_validate(state.model_dump()), id_)
    assert "build" not in {order.verb for order in orders}
    assert any(order.verb == "repair" and order.add for order in orders)
