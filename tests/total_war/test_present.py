"""How a Total War view looks, and what it must not show."""

import pytest

from loremaster.core.events import PUBLIC, Audience
from loremaster.core.plans import Carried
from loremaster.rulesets.total_war.diplomacy.saved import Treaty
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.state import Faction, Sighting
from loremaster.rulesets.total_war.words import REBELS
from loremaster.workflow.engine import load_engine
from tests.total_war.test_opening import SYSTEMS, create, desks, played_war, scenario


def present(state, who=PUBLIC):
    engine = load_engine("total-war", {})
    state = engine.ruleset.state_model.model_validate(state.model_dump())
    return engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, state, who))


def rows(presentation, title):
    [table] = (table for table in presentation.tables if table.title == title)
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


@pytest.fixture
def state():
    state, _ = create()
    mechs = [Battalion(type="assault mech", stars=7, wounds=lost) for lost in (0, 0, 20)]
    guards = Unit(name="1st Guards", world="crown", loyalty="fanatical", battalions=mechs, built=4)
    state.factions["amber"].units = {"u-1": guards}
    return state


def test_a_hidden_world_leaves_no_trace_in_public():
    bare, _ = create([system for system in SYSTEMS if not system.hidden])
    assert present(create()[0]) == present(bare)


def test_only_its_owner_sees_a_pirate_base_and_standings_are_the_same_for_all():
    engine, state = scenario("full")
    pirate = next(own for own in state.factions.values() if own.kind == "pirate")
    public, own = (
        engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, state, who))
        for who in (PUBLIC, Audience(pirate.id))
    )
    [base] = set(own.sites) - set(public.sites)
    assert base.id == pirate.capital
    assert any(base.id in link for link in own.links)
    assert not any(base.id in link for link in public.links)
    assert base.name not in [cell for t in public.profiles[pirate.id] for r in t.rows for cell in r]
    assert pirate.id not in {cell.owner for cell in public.cells}
    assert own.standings == public.standings
    assert not any(public.standings[pirate.id].values())


def test_the_public_gets_no_papers(state):
    public = present(state)
    assert not any(
        [public.markers, public.tables, public.figures, public.reminders, public.examples]
    )
    assert ("crown", "twin-502500") in public.links
    assert public.standings["amber"]["Worlds"] == 3


def test_a_regiments_row(state):
    assert rows(present(state, Audience("amber")), "Forces") == [
        {
            "Where": "Crown, base",
            "Unit": "1st Guards",
            "Turn": "4",
            "Battalions": "3 assault mech",
            "HP": "250/270",
            "AV": 260,
            "Soak": 30,
            "Experience": "elite 7★",
            "Loyalty": "fanatical",
            "Notes": "general",
        }
    ]


def test_a_fleet_takes_one_line_of_the_reminders(state):
    for hull, at in (("merchant", "zenith"), ("union", "orbit"), ("overlord", "orbit")):
        ship = Unit(name=hull, formation="Home", world="crown", at=at, hull={"type": hull})
        state.factions["amber"].units[hull] = ship
    own = present(state, Audience("amber"))
    assert own.reminders[-1].strip() == (
        "[Home]: 1 overlord, 1 union in orbit; 1 merchant at zenith; lifts 4 battalions"
    )
    assert [row["Notes"] for row in rows(own, "Ships")] == ["own troops: none", "", ""]


def test_sightings_allies_and_carried_orders(state):
    amber = state.factions["amber"]
    amber.sightings = [Sighting(turn=0, world="isle", at="city", faction=REBELS, strength=40)]
    amber.carried = {"c-1": Carried(summary="Move on", order={})}
    state.treaties = {"t": Treaty(kind="alliance", parties=("amber", "far"))}
    own = present(state, Audience("amber"))
    assert [(r["Where"], r["Side"]) for r in rows(own, "Sightings")] == [("Isle, city", "Rebels")]
    assert len(rows(own, "Allies' forces")) == len(state.factions["far"].units)
    assert rows(own, "Orders that carry over") == [{"Tag": "c-1", "Order": "Move on"}]
    assert {marker.faction for marker in own.markers} == {"amber", "far", REBELS}
    assert "  c-1: Move on" in own.reminders


def test_tables_of_house_values_say_so():
    engine, state = scenario("small")
    tables = engine.ruleset.present(engine.rules, desks(engine, state)[0].view).tables
    marked = {table.title for table in tables if "house value" in table.note}
    assert {"Forces", "Ships", "Worlds"} <= marked


def test_a_faction_with_only_a_name_has_a_report(state):
    state.factions["new"] = Faction(name="New", colour="#123456")
    assert present(state, Audience("new")).figures["To spend"] == "0"


@pytest.mark.parametrize("war", [lambda: scenario("small"), played_war])
def test_the_figures_and_the_menu_agree_with_the_check(war):
    engine, state = war()
    for desk in desks(engine, state):
        own = engine.ruleset.present(engine.rules, desk.view)
        budget = engine.ruleset.check(engine.rules, desk.view, []).budget[0]
        assert float(own.figures["To spend"]) == float(budget.available)
        assert own.examples
        for order in own.examples:
            problems = engine.ruleset.check(engine.rules, desk.view, [order]).problems
            assert not [problem for problem in problems if problem.error]
        assert max(map(len, own.reminders)) <= 96
        assert all(len(row) == len(table.columns) for table in own.tables for row in table.rows)


def test_the_map_marks_industry_and_the_homeworlds(state):
    public = present(state)
    factories = {id_: len(w.factories) for h in state.hexes.values() for id_, w in h.worlds.items()}
    assert any(site.industry for site in public.sites)
    assert all(site.industry == factories[site.id] for site in public.sites)
    assert {public.ranks[s.importance] for s in public.sites if s.industry} <= {
        "Factory world",
        "Capital",
    }
    assert set(public.insets["Clan homeworlds"]) == {"nest", "eyrie", "tranquil", "perch", "hall"}


def test_a_map_without_homeworlds_has_no_inset():
    assert not present(create([each for each in SYSTEMS if abs(each.y) < 1000])[0]).insets


def test_a_profile_shows_public_treaties_only(state):
    state.treaties = {
        "open": Treaty(kind="alliance", parties=("amber", "far")),
        "hushed": Treaty(kind="alliance", parties=("amber", "wolf"), secret=True),
    }
    [table] = (table for table in present(state).profiles["amber"] if table.title == "Treaties")
    assert [row[:2] for row in table.rows] == [[state.factions["far"].name, "military alliance"]]
