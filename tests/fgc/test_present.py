from collections import Counter

import pytest

from loremaster.core.events import PUBLIC, Audience
from tests.support.cases import play_step, start

LONG_NAME = "The Most Honourable and Ancient Company of Heavy Horse of the Realm " + "x" * 50
WAR = {
    "factions": {
        "red": {
            "rp": 200,
            "permanent_mp": 40,
            "friends": ["green"],
            "hex_standing": {"1012": {"retreat_when": "30%"}},
            "units": {
                "r1": {"name": "Guards", "fp": 4, "full_fp": 5, "hex": "1012", "world": "redgate"},
                "r2": {"name": "Aces", "fp": 2, "skill": "elite", "hex": "1012"},
                "r3": {"name": LONG_NAME, "fp": 1, "hex": "1010", "world": "redhome"},
            },
            "sightings": [
                {"turn": 0, "hex": "1013", "faction": "blue", "fp": 7, "how": "in battle"}
            ],
        },
        "blue": {"units": {"b1": {"name": "Secret Legion", "fp": 9, "hex": "1015"}}},
    },
    "hexes": {
        "1010": {
            "worlds": {"redhome": {"improvements": [{"kind": k} for k in ("SY", "MF", "MF")]}}
        },
        "1011": {
            "terrorized_until": 5,
            "worlds": {"redfield": {"improvements": [{"kind": "MF", "tech": "clan"}]}},
        },
        "1014": {"worlds": {"moon": {"name": "Moon", "owner": "green"}}},
        "0505": {
            "worlds": {
                "deep": {"name": "Deep", "status": "control world", "owner": "red", "hidden": True}
            }
        },
    },
}
ORDERS = [
    {"build": "WarShip", "fp": 2, "at": "Redhome"},
    {"build": "light mech company", "at": "Redhome", "name": "Militia", "repeat": True},
    {"improve": "Redgate", "with": "MF"},
]


@pytest.fixture(scope="module")
def war():
    engine, state = start("fgc", WAR)
    return engine, play_step(engine, state, {"orders": {"red": ORDERS}}).state


def present(engine, state, faction=None):
    view = engine.ruleset.view(engine.rules, state, Audience(faction) if faction else PUBLIC)
    return engine.ruleset.present(engine.rules, view)


def test_the_public_map(war):
    shown = present(*war)
    cells = {cell.id: cell for cell in shown.cells}
    assert (cells["1014"].owner, cells["1014"].statuses) == ("blue", ("contested",))
    assert cells["1011"].statuses == ("terrorized",)
    assert cells["1113"].owner is None
    assert len(cells["1010"].outline) == 6
    sites = {site.id: site for site in shown.sites}
    assert (shown.ranks[sites["redhome"].importance], sites["redhome"].industry) == (
        "National capital",
        3,
    )
    assert sites["redhome"].note == "national capital; 2 military factories, shipyard"
    assert not shown.insets
    assert (sites["moon"].importance, sites["moon"].cell) == (0, "1014")
    assert [table.title for table in shown.profiles["red"]] == ["Capitals", "Industry"]


def test_nothing_secret_is_presented_to_others(war):
    assert not any(word in repr(present(*war)) for word in ("Deep", "0505", "Guards", "Legion"))
    assert not any(word in repr(present(*war, "green")) for word in ("Deep", "Guards", "Legion"))


def test_standings_are_the_same_for_everyone(war):
    standings = present(*war).standings
    assert list(standings["red"].items()) == [
        ("Worlds", 3),
        ("Hexes", 3),
        ("Income", 4.25),
        ("Factories", 3),
        ("Shipyards", 1),
    ]
    assert present(*war, "red").standings == standings


@pytest.mark.parametrize(("near", "far"), [("red", "blue"), ("blue", "red")])
def test_an_evenly_shared_hex_goes_by_the_map_and_not_by_id(near, far):
    def holder(distance):
        worlds = {
            "a": {"name": "A", "owner": far, "x": distance},
            "b": {"name": "B", "owner": near, "x": 1},
        }
        shown = present(*start("fgc", {"hexes": {"2625": {"worlds": worlds}}}))
        return next(cell.owner for cell in shown.cells if cell.id == "2625")

    assert (holder(5), holder(-1)) == (near, None)


def test_a_factions_markers_and_figures(war):
    shown = present(*war, "red")
    markers = {marker.place: marker for marker in shown.markers}
    assert (markers["1012"].label, markers["1012"].note) == ("7", "Guards (4), Aces (3)")
    assert (markers["1013"].faction, markers["1013"].label) == ("blue", "7")
    assert "2 turns ago" in markers["1013"].note
    assert (shown.figures["Next income"], shown.figures["Worlds"]) == ("4.5 RP", "4")
    assert not shown.profiles


def test_a_factions_tables(war):
    tables = {table.title: table for table in present(*war, "red").tables}
    assert all(len(row) == len(table.columns) for table in tables.values() for row in table.rows)
    guards = next(row for row in tables["Forces"].rows if row[1] == "Guards")
    assert (guards[0], guards[6], guards[-1]) == ("Redgate (1012)", 4, "down from 5 FP")
    progress = [row[-1] for row in tables["Builds and projects"].rows]
    assert progress == ["3 of 12 RP paid", "ready for turn 3"]
    assert [row[0] for row in tables["Orders that carry over"].rows] == list(
        war[1].factions["red"].carried
    )
    assert ("Hex 1012", "retreat_when", "30%") in tables["Standing orders"].rows
    assert tables["Diplomacy"].rows == [("Green Realm", "you have offered", "nothing", "nothing")]
    assert [table.title for table in present(*war, "green").tables] == [
        "Standing orders",
        "Diplomacy",
    ]


def test_reminders_fit_the_template_and_name_every_unit(war):
    lines = present(*war, "red").reminders
    assert max(map(len, lines)) < 98
    text = "\n".join(lines)
    assert "4 factory capacity and 3 shipyard capacity" in text
    assert "Redhome (1010): 2 MF, SY" in text
    assert "Guards: 4 FP, regular ground, transported, down from 5 FP" in text
    assert all(name in text for name in ("Aces", "Militia", "Most Honourable"))


@pytest.mark.parametrize("faction", ["red", "blue", "green"])
@pytest.mark.parametrize("capital", [True, False])
def test_each_order_on_the_menu_passes_the_check_alone(war, faction, capital):
    engine, state = war[0], war[1].model_copy(deep=True)
    if not capital:
        state.factions[faction].capital = None
    view = engine.ruleset.view(engine.rules, state, Audience(faction))
    menu = engine.ruleset.present(engine.rules, view).examples
    verbs = Counter(order.verb for order in menu)
    assert max(verbs.values()) <= 2
    if faction == "red":
        assert {"build", "abandon", "improve", "upgrade", "retool"} <= set(verbs)
        assert ("capital" in verbs) != capital
    for order in menu:
        problems = engine.ruleset.check(engine.rules, view, [order]).problems
        assert not [problem for problem in problems if problem.error], order.describe()


def test_a_faction_without_worlds_is_presented():
    gone = {"factions": {"green": {"capital": None}}, "hexes": {"0913": None}}
    shown = present(*start("fgc", gone), "green")
    assert shown.standings["green"]["Worlds"] == 0
    assert shown.figures["Next income"] == "0 RP"


def test_upkeep_beyond_the_income_is_not_called_income():
    hired = {"r1": {"name": "Lancers", "fp": 60, "hired": True, "hex": "1012"}}
    engine, state = start("fgc", {"factions": {"red": {"rp": 5, "units": hired}}})
    view = engine.ruleset.view(engine.rules, state, Audience("red"))
    assert "4.5 RP (5 banked less 0.5 of upkeep)" in str(engine.ruleset.present(engine.rules, view))


def test_a_hex_drawn_for_one_viewer_tells_the_next_nothing(war):
    engine, state = war[0], war[1].model_copy(deep=True)
    state.hexes["1014"].worlds["moon"].hidden = True
    for viewer in ("green", None, "green", "blue"):
        shown = present(engine, state, viewer)
        assert ("moon" in {site.id for site in shown.sites}) == (viewer == "green")
        assert shown.standings == present(engine, state).standings


def test_the_map_follows_a_state_that_is_changed_in_place(war):
    engine, state = war[0], war[1].model_copy(deep=True)
    home = state.hexes["1010"].worlds["redhome"]
    changes = [
        lambda: home.improvements.pop(),
        lambda: setattr(home.improvements[0], "offline_until", state.turn),
        lambda: setattr(state, "turn", state.turn + 1),
        lambda: state.hexes["1010"].blockaded_by.append("blue"),
        lambda: setattr(home, "name", "Newhome"),
        lambda: state.hexes["1014"].worlds.pop("moon"),
    ]
    for change in changes:
        before = present(engine, state)
        change()
        assert present(engine, state) != before


def test_the_map_follows_the_rules(war):
    engine, state = war
    wider = engine.rules.map.model_copy(update={"light_years": 2 * engine.rules.map.light_years})
    view = engine.ruleset.view(engine.rules, state, PUBLIC)
    before = engine.ruleset.present(engine.rules, view)
    after = engine.ruleset.present(engine.rules.model_copy(update={"map": wider}), view)
    assert after.cells[0].outline != before.cells[0].outline
