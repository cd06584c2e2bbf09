"""Typing a Total War game into a workbook, and taking a played one out and back."""

import openpyxl
import pytest

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.rulesets.total_war.forces import Battalion, Prize
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.opening.counts import read_battalions, show_battalions
from loremaster.storage.state_book.game import Game
from loremaster.workflow.engine import load_engine
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.moving_in import blank_workbook, full_workbook, move_in
from tests.support.cases import play_step
from tests.total_war.test_opening import played_war, worlds
from tests.workflow.test_workbook import save

PROPOSAL = "d-1: {parties: [red-hand, amber-league], dues: {red-hand: {goods: %s}}}"
TYPED = {
    "Factions": [
        ["name", "capital", "kind", "technology"],
        ["Amber League", "Aldermoor", None, "mech: 3"],
        ["Clan Heron"],
        ["Red Hand", None, "Pirate"],
    ],
    "Balances": [["faction", "cash", "honor"], ["amber league", 9000], ["Clan Heron", 10, 42.5]],
    "Leaders": [["faction", "name", "unit"], ["Amber League", "Duke Orrin", "1st Guards"]],
    "Worlds": [
        ["hex", "name", "owner", "population", "links", "hidden"],
        [500500, "Aldermoor", "Amber League", None, "Brill, Haven (500502)"],
        [500501, "Brill", "Amber League", 1500],
        [500502, "Haven", "Clan Heron"],
        [500504, "Dross", "independent"],
        [501501, "Haven", "Red Hand", 500, "Brill", "yes"],
    ],
    "Factories": [
        ["world", "lines"],
        ["Brill", "2 heavy mech, light vehicle"],
        ["Haven (500502)", "Medium Mechs"],
        ["Aldermoor", "union"],
    ],
    "Units": [
        ["faction", "name", "world", "battalions", "ship", "experience", "loyalty", "command"],
        [
            "Amber League",
            "1st Guards",
            "Brill",
            "3 heavy mech, 1 green lam (4 wounds)",
            None,
            "Vet",
        ],
        ["Amber League", "Resolute", "Brill", None, "Monolith"],
        ["Clan Heron", "Alpha Galaxy", "Haven (500502)", "3 light mech", None, None, "fanatical"],
        ["Red Hand", "Reavers", "Haven (501501)", "jump infantry"],
        ["Amber League", "Greys", "Brill", "light mech", None, None, None, "Grey Lance"],
    ],
    "Production": [["faction", "world", "product"], ["Amber League", "Brill", "Heavy Mech"]],
    "Labs": [["faction", "world"], ["Amber League", "Aldermoor"]],
    "Treaties": [["parties", "treaty", "secret"], ["Amber League, Red Hand", "alliance", "yes"]],
    "Contracts": [["name", "employer", "salary", "until"], ["Grey Lance", "Amber League", 90, 12]],
    "Hiring hall": [["name"], ["Black Kites"]],
    "Units for hire": [["command", "name", "battalions"], ["Black Kites", "Kites", "2 light mech"]],
    "Council": [["ilkhan"], ["Clan Heron"]],
    "Market": [
        ["id", "price", "seller", "line"],
        ["o-loot", 900, "Red Hand"],
        [None, 4000, None, "product: union"],
    ],
    "Units for sale": [["offer", "name", "battalions"], ["o-loot", "Loot", "2 lam"]],
    "Shipments": [["id", "buyer"], ["o-ark", "Red Hand"]],
    "Units in transit": [["shipment", "name", "ship"], ["o-ark", "Ark", "merchant"]],
    "Deals": [["parties", "dues"], ["Amber League, Red Hand", "red-hand: {goods: union}"]],
    "Diplomacy": [["faction", "proposals"], ["Red Hand", PROPOSAL % "light mech"]],
}


def read(tmp_path, sheets):
    return move_in(save(tmp_path / "war.xlsx", sheets), "total-war", 9, Entropy("tests"))


def changed(sheet, row, column, value):
    rows = [list(each) + [None] * 9 for each in TYPED[sheet]]
    rows[row - 1][TYPED[sheet][0].index(column)] = value
    return TYPED | {sheet: rows}


def named(state):
    return {unit.name: unit for unit in state.units()}


def there_and_back(tmp_path, engine, state):
    data, warning = full_workbook(engine, Game("total-war", state.turn), state)
    assert warning is None
    (tmp_path / "out.xlsx").write_bytes(data)
    return move_in(tmp_path / "out.xlsx", None, None, Entropy("again")).state


def test_typed_factions_and_worlds_are_filled_in(tmp_path):
    state = read(tmp_path, TYPED).state
    assert {f.name: (f.kind, f.capital, f.honor, f.credits) for f in state.factions.values()} == {
        "Amber League": ("great house", "aldermoor", None, 9000),
        "Clan Heron": ("clan", "haven", 42.5, 10),
        "Red Hand": ("pirate", "haven-2", None, 0),
    }
    found = worlds(state)
    assert {id_: (w.population, w.pd, w.links) for id_, w in found.items() if not w.hidden} == {
        "aldermoor": (10000, 2, ["brill", "haven"]),
        "brill": (1500, 1, []),
        "haven": (10000, 2, []),
        "dross": (2000, 0, ["haven"]),
    }
    [factory], [yard] = (found[id_].factories.values() for id_ in ("brill", "aldermoor"))
    assert (factory.kind, factory.size, yard.kind, yard.size) == ("ground", 3, "dropship", 1)
    assert [line.make for f in found["haven"].factories.values() for line in f.lines] == [
        "front line"
    ]
    [batch] = state.works.batches
    assert (batch.product, batch.due, [batch.factory]) == (
        "heavy mech",
        9,
        [*found["brill"].factories],
    )
    assert state.works.labs["amber-league"].world == "aldermoor"
    assert state.factions["amber-league"].tech == {"mech": 3}
    assert [t.parties for t in state.treaties.values()] == [("amber-league", "red-hand")]
    assert state.council.ilkhan == "clan-heron"


def test_typed_units_get_their_make_experience_and_crew(tmp_path):
    state = read(tmp_path, TYPED).state
    units = named(state)
    guards = units["1st Guards"]
    assert [(b.stars, b.wounds) for b in guards.battalions] == [(4, 0)] * 3 + [(0, 4)]
    assert makeup([units["Alpha Galaxy"]]) == "3 front line light mech"
    assert [b.type for b in units["Resolute"].battalions] == ["assault fighter", "jump infantry"]
    assert units["Resolute"].at == "orbit"
    assert state.markets.contracts[units["Greys"].command].salary == 90
    assert [u.name for each in state.markets.hall.values() for u in each.units] == ["Kites"]
    leader = state.factions["amber-league"].leader
    assert (leader.world, leader.unit) == ("brill", guards.id)
    assert state.factions["clan-heron"].leader.world == "haven"


def test_a_typed_game_plays_on_and_comes_back(tmp_path):
    new = read(tmp_path, TYPED)
    state = play_step(new.engine, new.state, {}).state
    for id_ in state.factions:
        view = new.engine.ruleset.view(new.engine.rules, state, Audience(id_))
        assert new.engine.ruleset.present(new.engine.rules, view).markers
    assert there_and_back(tmp_path, new.engine, state) == state


def test_the_game_sheet_can_give_a_smaller_grid_and_more_types(tmp_path):
    walker = "{arm: mech, hp: 9, damage: 9, price: 90, soak: 0, boards: false}"
    tables = f'map: {{terra: "2020"}}, units: {{more_types: {{walker: {walker}}}}}'
    sheets = {
        "Game": [["setting", "value"], ["tables", tables]],
        "Factions": [["name"], ["Amber"]],
        "Worlds": [["hex", "name", "owner"], [910, "Brill", "Amber"]],
        "Units": [["faction", "name", "world", "type"], ["Amber", "A", "Brill", "2 walkers"]],
    }
    state = read(tmp_path, sheets).state
    assert (list(state.hexes), makeup(state.units())) == (["0910"], "2 walker")


def test_a_map_with_no_links_is_linked_by_range(tmp_path):
    rows = [row[:3] for row in TYPED["Worlds"]]
    links = {
        id_: w.links for id_, w in worlds(read(tmp_path, TYPED | {"Worlds": rows}).state).items()
    }
    assert links["brill"] == ["aldermoor"]
    assert "dross" in links["haven"]


@pytest.mark.parametrize(
    ("sheet", "row", "column", "value", "words"),
    [
        (
            "Units",
            2,
            "battalions",
            "3 hevy mech",
            "no type of battalion or squadron. Did you mean “heavy mech”",
        ),
        ("Units", 2, "battalions", "[{type: dragon}]", "“dragon” is no type of battalion"),
        ("Units", 2, "battalions", "6 heavy mech", "the most is 5"),
        ("Units", 2, "battalions", "heavy mech (2 legs)", "“2 legs” in brackets"),
        ("Units", 2, "battalions", None, "needs battalions or a ship"),
        ("Units", 3, "ship", "Monolit", "Did you mean “monolith”"),
        ("Units", 3, "ship", "2 union", "Give each its own row"),
        ("Units", 3, "ship", "union (60 wounds)", "would destroy it"),
        ("Units", 4, "experience", "heroic", "should be “green”"),
        ("Worlds", 2, "links", "Bril", "Did you mean “Brill”"),
        ("Worlds", 2, "links", "Haven (501501)", "Haven is hidden"),
        ("Worlds", 3, "population", 40, "at least 500"),
        ("Factories", 2, "lines", "heavy mech, union", "needs a dropship yard"),
        ("Factories", 4, "lines", "6 union", "6 lines"),
        ("Production", 2, "product", "lam", "no factory on its world"),
        ("Units", 5, "command", "Grey Lance", "another employer"),
        ("Units for hire", 2, "battalions", "2 kites", "no type of battalion"),
        ("Leaders", 2, "unit", "Reavers", "not this faction's"),
        ("Labs", 2, "faction", "Ambre League", "Did you mean “Amber League”"),
        ("Treaties", 2, "parties", "Red Hand, Red Hand", "two different parties"),
        ("Treaties", 2, "parties", "Red Hand", "should list 2"),
        ("Units for sale", 2, "battalions", "[{type: lamb}]", "Did you mean “lam”"),
        ("Market", 2, "line", "product: lam", "either a line or rows of units"),
        ("Market", 3, "line", None, "either a line or rows of units"),
        ("Market", 3, "line", "product: onion", "no type of battalion or ship"),
        ("Units in transit", 2, "ship", "onion", "no type of ship"),
        ("Deals", 2, "dues", "red-hand: {goods: monolith}", "no type of battalion or dropship"),
        ("Diplomacy", 2, "proposals", PROPOSAL % "lite mech", "Did you mean “light mech”"),
    ],
)
def test_a_fault_is_given_once_by_sheet_and_row(tmp_path, sheet, row, column, value, words):
    with pytest.raises(LoremasterError) as refusal:
        read(tmp_path, changed(sheet, row, column, value))
    fault, _ = str(refusal.value).splitlines()
    assert fault.startswith(f"war.xlsx, sheet {sheet}, row {row}: ")
    assert words in fault


@pytest.mark.parametrize(
    "text",
    [
        "2 heavy mech, 1 battle armour",
        "2x Heavy 'Mechs; Battle Armor",
        "2 × heavy BattleMech battalions and 1 battle armour cluster",
        "heavy mech + heavy mech\nbattle armour,",
    ],
)
def test_battalions_are_read_as_people_write_them(text):
    battalions = read_battalions(load_engine("total-war", {}).rules, text)
    assert show_battalions(battalions) == "2 heavy mech, 1 battle armour"


def test_a_played_war_comes_back_whole(tmp_path):
    engine, state = played_war()
    state = state.model_copy(deep=True)
    first, second, *_ = (unit for unit in state.units() if not unit.hull)
    first.battalions = [Battalion(type="heavy infantry", prize=Prize(type="light mech"))]
    second.battalions = [Battalion(type="lam", make="omni", stars=5, marks=1, wounds=3, alone=2)]
    assert there_and_back(tmp_path, engine, state) == state
    cells = {
        c for row in openpyxl.load_workbook(tmp_path / "out.xlsx")["Units"].values for c in row
    }
    assert "1 omni lam (5 stars, 1 mark, 3 wounds, 2 alone)" in cells


def test_goods_and_deals_are_read_and_come_back_whole(tmp_path):
    state = read(tmp_path, TYPED).state
    offers = {(offer.seller, offer.price) for offer in state.markets.offers.values()}
    assert offers == {("red-hand", 900), (None, 4000)}
    assert [each.buyer for each in state.markets.shipments.values()] == ["red-hand"]
    assert [deal.dues["red-hand"].goods for deal in state.deals.values()] == ["union"]
    assert there_and_back(tmp_path, load_engine("total-war", {}), state) == state


def test_the_blank_workbook_has_the_sheets_to_type_into(tmp_path):
    (tmp_path / "blank.xlsx").write_bytes(blank_workbook("total-war"))
    assert set(TYPED) <= set(openpyxl.load_workbook(tmp_path / "blank.xlsx").sheetnames)
