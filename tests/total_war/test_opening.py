"""A new Total War campaign: its map, forces and cash."""

import math
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.galaxy import generate
from loremaster.core.setup import Rank, Realm, Setup, System
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.opening.lanes import pockets
from loremaster.rulesets.total_war.present.purse import purse_of
from loremaster.rulesets.total_war.ruleset import TotalWar
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.storage import yaml
from loremaster.storage.spreadsheets.tables import read_force_list
from loremaster.workflow.engine import load_engine
from tests.support.cases import play_step

REALMS = [
    Realm(id="amber", name="Amber League", colour="#FFB000"),
    Realm(id="heron", name="Clan Heron", colour="#00A0A0", clan=True),
    Realm(id="c", name="Clans", colour="#A000A0", clan=True),
    Realm(id="far", name="Far Reach", colour="#A00000"),
    Realm(id="lost", name="Lost Reach", colour="#0000A0"),
]
SYSTEMS = [
    System(name="Crown", x=0, y=0, owner="amber", rank=Rank.CAPITAL),
    System(name="Twin", x=29, y=0, owner="amber"),
    System(name="Twin", x=29, y=29),
    System(name="Isle", x=129, y=0, owner="amber"),
    System(name="Vault", x=-20, y=0, owner="amber", hidden=True),
    System(name="Lonely", x=-700, y=0, owner="far"),
    System(name="Gone", x=1000, y=0, owner="lost"),
    System(name="Nest", x=0, y=1700, owner="heron", rank=Rank.CAPITAL),
    System(name="Tranquil", x=0, y=1800, owner="c"),
    System(name="Hall", x=0, y=1750, owner="c", rank=Rank.CAPITAL),
    System(name="Eyrie", x=10, y=1700, owner="c"),
    System(name="Perch", x=20, y=1700, owner="c"),
]
HEADER = "faction,name,world,battalions,ship,experience,loyalty,fleet,at\n"


def create(systems=SYSTEMS, forces=None, seed=b"seed"):
    engine, setup = load_engine("total-war", {}), Setup(REALMS, systems, forces)
    return engine.ruleset.create(engine.rules, setup, Dice(seed)), " ".join(setup.notes)


@cache
def scenario(name, seed=b"map"):
    spec = yaml.load((TotalWar.data / "scenarios" / f"{name}.yaml").read_text("utf-8"))
    engine = load_engine("total-war", spec.get("tables", {}))
    setup = generate(**spec["generate"], dice=Dice(seed))
    return engine, engine.ruleset.create(engine.rules, setup, Dice(b"forces"))


@cache
def played_war(turns=6):
    engine, state = scenario("small")
    for turn in range(turns):
        orders = {}
        for id_ in state.factions:
            view = engine.ruleset.view(engine.rules, state, Audience(id_))
            given = engine.ruleset.bot(engine.rules, view, Dice(f"{turn} {id_}".encode()))
            orders[id_] = [order.written() for order in given if order.verb != "standing"]
        state = play_step(engine, state, {"orders": orders}).state
    return engine, state


def worlds(state):
    return {id_: world for hex_ in state.hexes.values() for id_, world in hex_.worlds.items()}


def desks(engine, state):
    views = (engine.ruleset.view(engine.rules, state, Audience(id_)) for id_ in state.factions)
    return [Desk(engine.rules, view) for view in views]


@pytest.fixture
def listed(tmp_path):
    def read(text):
        (tmp_path / "forces.csv").write_text(text, encoding="utf-8")
        return read_force_list(tmp_path / "forces.csv")

    return read


def test_worlds_in_range_are_linked_and_pockets_are_bridged():
    state, notes = create()
    starways = Starways(worlds(state))
    assert starways.neighbours("crown") == ["twin-502500", "vault"]
    assert starways.route("crown", "isle") == ["twin-502500", "isle"]
    assert "Isle to Twin (100)" in notes


def test_no_realm_is_cut_off_or_left_out_without_a_note():
    _, notes = create()
    assert "1 world around Lonely, held by Far Reach" in notes
    assert "no world on the map: Lost Reach" in notes


def test_the_homeworlds_are_linked_apart_and_every_clan_has_enclaves():
    state, notes = create()
    found = worlds(state)
    starways = Starways(found)
    reached = {id_: found[id_].owner for id_, _ in starways.spread(["nest"])}
    assert reached == {
        "nest": "heron",
        "eyrie": "heron",
        "tranquil": "wolf",
        "perch": "wolf",
        "hall": None,
    }
    assert (state.factions["wolf"].capital, state.factions["wolf"].honor) == ("tranquil", 50)
    assert "c" not in state.factions
    assert "stay apart" in notes
    assert "Clan Wolf on Tranquil" in notes


def test_the_order_of_rows_changes_nothing():
    assert create(SYSTEMS[::-1]) == create()


def test_other_dice_give_other_forces():
    assert create(seed=b"other")[0].factions["amber"].units != create()[0].factions["amber"].units


def test_a_hidden_world_changes_nothing_public():
    engine = load_engine("total-war", {})
    (a, notes_a), (b, notes_b) = create(), create([s for s in SYSTEMS if not s.hidden])
    view_a, view_b = (engine.ruleset.view(engine.rules, s, PUBLIC) for s in (a, b))
    assert (view_a.model_dump(), notes_a) == (view_b.model_dump(), notes_b)


def test_the_full_scenario_has_its_size_and_can_be_stored():
    engine, state = scenario("full")
    known = [world for world in worlds(state).values() if not world.hidden]
    kinds = Counter(faction.kind for faction in state.factions.values())
    assert (len(known), len(state.factions), kinds["pirate"], kinds["clan"]) == (2300, 25, 2, 4)
    assert 2250 < len(list(state.units())) < 2800
    assert len(pockets(known)) == 1
    assert engine.ruleset.state_model.model_validate(yaml.plain(state)) == state


def test_worlds_start_with_the_rulebooks_defences():
    engine, state = scenario("full")
    capitals = {faction.capital for faction in state.factions.values()}
    for world in (world for world in worlds(state).values() if not world.hidden):
        figures = (world.pd, world.population, world.loyalty)
        if world.id in capitals:
            assert figures == (2, 10000, "loyal")
        elif world.factories:
            assert figures == (1, 4000, "content")
        else:
            assert figures in ((0, 500, "content"), (0, 2000, "content"))
        assert engine.rules.map.grid.locate(world.x, world.y) == world.hex
        assert all(len(each.lines) == each.size for each in world.factories.values())


def test_a_pirate_base_is_alone_in_its_hex_and_a_jump_from_its_prey():
    _, state = scenario("full")
    found = worlds(state)
    bases = [found[f.capital] for f in state.factions.values() if f.kind == "pirate"]
    for base in bases:
        assert base.hidden
        assert list(state.hexes[base.hex].worlds) == [base.id]
        assert any(found[id_].owner for id_ in base.links)
        assert all(math.dist((base.x, base.y), (found[i].x, found[i].y)) < 30.1 for i in base.links)
        assert not any(base.name in unit.name for unit in state.units())


@pytest.mark.parametrize("size", ["small", "full"])
def test_every_faction_can_pay_and_lift_its_army(size):
    for desk in desks(*scenario(size)):
        purse, gauge, units = purse_of(desk), desk.gauge, desk.own.units.values()
        assert not purse.unpaid
        assert purse.upkeep < purse.income / 2
        if desk.own.kind == "great house":
            assert purse.upkeep > purse.income * 3 / 10
        bays = sum(gauge.ship(unit).battalions for unit in units if unit.hull)
        assert bays * 4 >= sum(len(gauge.ground(unit)) for unit in units)
        for fleet in {unit.formation for unit in units} - {""}:
            stowage = Stowage(gauge, [unit for unit in units if unit.formation == fleet])
            assert (stowage.can_jump, stowage.can_land) == (True, True)
            assert not stowage.shortage(jumping=True)


@pytest.mark.parametrize("seed", range(12))
def test_in_a_small_war_every_realm_has_a_fleet_a_jump_from_a_rival(seed):
    engine, state = scenario("small", bytes([seed]))
    assert [faction.kind for faction in state.factions.values()].count("clan") == 1
    assert 50 <= len(state.hexes) <= 66
    for desk in desks(engine, state):
        ports = {unit.world for unit in desk.own.units.values() if unit.hull}
        near = {desk.worlds[id_].owner for port in ports for id_ in desk.starways.neighbours(port)}
        assert near - {None, desk.me}


def test_a_force_list_replaces_a_factions_generated_forces(listed):
    rows = listed(
        HEADER
        + 'Amber,1st Guards,Twin,"3 heavy mech, elite omni light mech",,Vet,Fanatical,,city\n'
        + "amber,Dawn,Crown,,Merchant,,,Home Fleet,zenith\n"
        + "amber,Dusk,Crown,union,,,,Home Fleet,zenith\n"
        + "amber,Marines,Crown,jump infantry,,,,,zenith\n"
        + "Clan Wolf,Alpha Galaxy,Tranquil,3 medium mech\n"
    )
    state, notes = create(forces=rows)
    amber = {unit.name: unit for unit in state.factions["amber"].units.values()}
    assert {name: (unit.world, unit.at, makeup([unit])) for name, unit in amber.items()} == {
        "1st Guards": ("twin-502500", "city", "3 heavy mech, 1 omni light mech"),
        "Dawn": ("crown", "zenith", "1 merchant"),
        "Dusk": ("crown", "zenith", "1 union"),
        "Marines": ("crown", "zenith", "1 jump infantry"),
    }
    assert [each.stars for each in amber["1st Guards"].battalions] == [4, 4, 4, 7]
    assert [each.type for each in amber["Dawn"].battalions] == ["jump infantry"]
    assert makeup(state.factions["wolf"].units.values()) == "3 front line medium mech"
    assert "generated forces: Far Reach and Clan Heron" in notes
    assert create(forces=rows[::-1])[0] == state


def test_forces_beyond_a_realms_income_come_with_cash_and_a_note(listed):
    state, notes = create(forces=listed(HEADER + "far,Giant,Lonely,,cruiser\n" * 20))
    assert state.factions["far"].credits >= 2 * 20 * 200
    assert "cash will run out, for: Far Reach" in notes


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Ambr League,A,Crown,lam", "Did you mean “Amber League”"),
        ("lost,A,Crown,lam", "Lost Reach has no world"),
        ("far,A,Vault,lam", "no world “Vault”"),
        ("far,A,Twin,lam", "“Twin (502500)”"),
        ("amber,,Crown,lam", "the name is missing"),
        ("amber,A,Crown,3 hevy mech", "Did you mean “heavy mech”"),
        ("amber,A,Crown,6 lam", "the most is 5"),
        ("amber,A,Crown", "needs battalions or a ship"),
        ("amber,A,Crown,lam,union", "its passengers their own row"),
        ("amber,A,Crown,,leopard", "no type of ship"),
        ("amber,A,Crown,lam,,,loyal", "the loyalty “loyal” should be"),
        ("amber,A,Crown,lam,,,,,factory", "not every world has"),
        ("amber,A,Crown,2 lam,,,,,nadir", "need 2 more battalion bays"),
    ],
)
def test_a_faulty_row_is_named(listed, row, words):
    with pytest.raises(LoremasterError) as refusal:
        create(forces=listed(f"{HEADER}amber,Sound,Crown,lam\n{row}\n"))
    [fault] = str(refusal.value).splitlines()
    assert fault.startswith("forces.csv, row 3: ")
    assert words in fault


def test_a_campaign_can_open_on_a_later_turn():
    engine = load_engine("total-war", {})
    state = engine.ruleset.create(engine.rules, replace(Setup(REALMS, SYSTEMS), turn=7), Dice(b"s"))
    assert play_step(engine, state, {}).state.turn == 8
