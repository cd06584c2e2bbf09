from dataclasses import replace
from decimal import Decimal

import pytest

from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.core.galaxy import generate
from loremaster.core.setup import Rank, Realm, Setup, System
from loremaster.rulesets.fgc.movement.pools import permanent_pool_size
from loremaster.rulesets.fgc.ruleset import FanCouncil
from loremaster.storage import yaml
from loremaster.storage.spreadsheets.tables import read_force_list
from loremaster.workflow.engine import load_engine

REALMS = [
    Realm(id="amber", name="Amber League", colour="#FFB000"),
    Realm(id="heron", name="Clan Heron", colour="#00A0A0", clan=True),
    Realm(id="far", name="Far Reach", colour="#A00000"),
]
SYSTEMS = [
    System(name="Crown", x=266.5, y=-110.8, owner="amber", rank=Rank.CAPITAL),
    System(name="Twin", x=0, y=0, owner="amber"),
    System(name="Moon", x=3, y=3, owner="amber"),
    System(name="Stray", x=-3, y=3),
    System(name="Twin", x=0, y=30, owner="heron"),
    System(name="Crown", x=0, y=32, owner="heron", hidden=True),
    System(name="Outpost", x=800, y=0, owner="far"),
    System(name="Home", x=0, y=2800, owner="heron", rank=Rank.CAPITAL),
]
HEADER = "faction,name,location,FP,type,movement class,skill,hull FP,collars,loyalty\n"


def create(systems=SYSTEMS, forces=None, seed=b"seed"):
    engine, setup = load_engine("fgc", {}), Setup(REALMS, systems, forces)
    return engine.ruleset.create(engine.rules, setup, Dice(seed)), " ".join(setup.notes)


def scenario(name):
    spec = yaml.load((FanCouncil.data / "scenarios" / f"{name}.yaml").read_text("utf-8"))
    engine = load_engine("fgc", spec.get("tables", {}))
    setup = generate(**spec["generate"], dice=Dice(b"map"))
    return engine, setup, engine.ruleset.create(engine.rules, setup, Dice(b"forces"))


def worlds(state):
    return {id_: world for hex_ in state.hexes.values() for id_, world in hex_.worlds.items()}


@pytest.fixture
def listed(tmp_path):
    def read(text):
        (tmp_path / "forces.csv").write_text(text, encoding="utf-8")
        return read_force_list(tmp_path / "forces.csv")

    return read


def test_worlds_get_a_hex_an_id_and_a_class():
    state, _ = create()
    assert {id_: (world.hex, world.status) for id_, world in worlds(state).items()} == {
        "crown": ("3629", "national capital"),
        "twin-2625": ("2625", "control world"),
        "moon": ("2625", "member world"),
        "stray": ("2625", "control world"),
        "twin-2624": ("2624", "national capital"),
        "crown-2624": ("2624", "control world"),
    }
    assert {id_: f.tech for id_, f in state.factions.items()} == {
        "amber": "inner sphere",
        "heron": "clan",
    }


def test_the_notes_say_what_was_left_out_or_chosen():
    _, notes = create()
    for part in ("hex grid: 1.", "opening.radius): 1.", "map: Far Reach.", "Twin for Clan Heron"):
        assert part in notes


def test_the_order_of_rows_changes_nothing():
    assert create(SYSTEMS[::-1]) == create()


def test_a_hidden_world_changes_nothing_public():
    engine = load_engine("fgc", {})
    (a, notes_a), (b, notes_b) = create(), create([s for s in SYSTEMS if not s.hidden])
    view_a, view_b = (engine.ruleset.view(engine.rules, s, Audience("amber")) for s in (a, b))
    assert (view_a.model_dump(), notes_a) == (view_b.model_dump(), notes_b)


def test_a_map_with_nothing_on_the_grid_is_refused():
    with pytest.raises(LoremasterError, match="No realm has a world"):
        create(SYSTEMS[-2:])


@pytest.mark.parametrize(
    ("name", "hexes", "factions", "units"), [("small", 60, 4, 125), ("full", 1150, 25, 2500)]
)
def test_scenarios_are_the_stated_size_and_ready_to_play(name, hexes, factions, units):
    engine, setup, state = scenario(name)
    assert not setup.notes
    assert len(state.factions) == factions
    assert len(state.hexes) == pytest.approx(hexes, rel=0.15)
    assert len({unit.name for unit in state.units()}) == pytest.approx(units, rel=0.2)
    assert len({unit.name for unit in state.units()}) == len(list(state.units()))
    places = worlds(state)
    for faction in state.factions.values():
        assert faction.rp > 0
        assert faction.permanent_mp == permanent_pool_size(engine.rules, faction)
        assert places[faction.capital].improvements
        assert any(unit.world == faction.capital for unit in faction.units.values())
        assert all(places[unit.world].owner == faction.id for unit in faction.units.values())
    assert all(unit.hulls for unit in state.units() if unit.mobility.warship)
    assert type(state).model_validate(state.model_dump(mode="json")) == state


def test_force_sizes_do_not_follow_from_the_map():
    engine, setup, _ = scenario("small")
    states = [engine.ruleset.create(engine.rules, setup, Dice(bytes([n]))) for n in range(6)]
    assert len({len(state.factions[setup.realms[0].id].units) for state in states}) > 3


def test_a_force_list(listed):
    rows = listed(
        HEADER + "Amber League,1st Guards,twin,9.25,Mech regiment,Transported,VETERAN,,,Fanatical\n"
        "amber,2nd Wing,2625,3,Aerospace wing,,,,,\n"
        "amber,Resolute,Crown,20,Cruiser,LFB WarShip,,16,4,\n"
        "amber,Pickets,910,4,JumpShip flotilla,,,,,\n"
    )
    state, notes = create(forces=rows)
    units = {unit.name: unit for unit in state.factions["amber"].units.values()}
    assert {name: (u.hex, u.world, u.arm, u.mobility) for name, u in units.items()} == {
        "1st Guards": ("2625", "twin-2625", "ground", "transported"),
        "2nd Wing": ("2625", "twin-2625", "aerospace", "transported"),
        "Resolute": ("3629", "crown", "naval", "lfb warship"),
        "Pickets": ("0910", None, "naval", "mobile"),
    }
    assert (units["1st Guards"].fp, units["1st Guards"].skill) == (Decimal("9.25"), "veteran")
    assert [(hull.fp, hull.collars) for hull in units["Resolute"].hulls] == [(16, 4)]
    assert state.factions["heron"].units
    assert "not used: loyalty" in notes
    assert "generated forces: Clan Heron" in notes
    assert create(forces=rows[::-1])[0] == state


def test_every_fault_in_a_force_list_is_reported_at_once(listed):
    rows = listed(
        HEADER + "Ambr League,A,Mon,lots,,,veteren,,,\n"
        "far,B,Moon,1,,,,,,\n"
        "amber,,Moon,-1,,,,,,\n"
        "amber,D,Moon,5,,,,6,1.5,\n"
        "amber,E,1010,5,,static,,,,\n"
    )
    with pytest.raises(LoremasterError) as refusal:
        create(forces=rows)
    expected = [
        (2, "Did you mean “Amber League”?"),
        (2, "Did you mean “Moon”?"),
        (2, "“lots” should be a number"),
        (2, "Did you mean “veteran”?"),
        (3, "Far Reach has no world"),
        (4, "the name is missing"),
        (4, "should be from 0"),
        (5, "more than the FP"),
        (5, "whole number"),
        (6, "needs a world"),
    ]
    for line, (row, words) in zip(str(refusal.value).splitlines(), expected, strict=True):
        assert line.startswith(f"forces.csv, row {row}: ")
        assert words in line


def test_a_force_list_gives_assault_shuttles(listed):
    heading = "faction,name,location,FP,assault shuttles\n"
    state, _ = create(forces=listed(heading + "amber,Boarders,Crown,2,6\n"))
    assert [unit.shuttles for unit in state.factions["amber"].units.values()] == [6]
    with pytest.raises(LoremasterError, match="shuttles should be a whole number"):
        create(forces=listed(heading + "amber,Boarders,Crown,2,1.5\n"))


def test_namesakes_of_one_owner_need_their_hex(listed):
    systems = [*SYSTEMS, SYSTEMS[1].model_copy(update={"x": 52})]
    [row] = listed("faction,name,world,FP\namber,A,Twin,1")
    with pytest.raises(LoremasterError, match=r"Write “Twin \(2625\)” or “Twin \(2825\)”"):
        create(systems, [row])
    for cells in ({"world": "Twin (2825)"}, {"hex": "2825"}):
        state, _ = create(systems, [replace(row, cells={**row.cells, **cells})])
        assert [unit.hex for unit in state.factions["amber"].units.values()] == ["2825"]


def test_a_missing_column_is_one_fault(listed):
    with pytest.raises(LoremasterError, match=r"^The force list has no “FP” column"):
        create(forces=listed("faction,name,world\namber,A,Moon\namber,B,Moon"))


def test_the_clan_homeworlds_get_a_map_of_their_own():
    engine = load_engine("fgc", {})
    realms = [Realm(id="th", name="Terran Hegemony", colour="#808080")]
    systems = [
        System(name="Terra", x=0, y=0, owner="th", rank=Rank.CAPITAL),
        System(name="Strana Mechty", x=32, y=1766, owner="th"),
    ]
    state = engine.ruleset.create(engine.rules, Setup(realms, systems), Dice(b"homeworlds"))
    (far,) = (hex_ for hex_ in state.hexes.values() if "strana-mechty" in hex_.worlds)
    assert engine.rules.map.homeworlds.holds(far.id)
    assert far.worlds["strana-mechty"].status == "homeworld zone"
    assert [design.name for design in state.factions["th"].designs] == ["Newgrange", "Faslane"]
