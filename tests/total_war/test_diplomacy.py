"""What Total War's diplomacy does outside a turn: founding, heirs, reports and the bot."""

from decimal import Decimal
from random import Random

from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.chapter import DIPLOMACY
from tests.support.cases import play_step, start

BUSY = {
    "treaties": {
        "t": {"kind": "trade", "parties": ["red", "blue"]},
        "a": {"kind": "alliance", "parties": ["red", "green"], "secret": True},
    },
    "deals": {"d-1": {"parties": ["red", "blue"], "dues": {"red": {"credits": 5}}}},
    "factions": {
        "red": {"chancery": {"stakes": {"blue": 2500}}},
        "green": {
            "chancery": {
                "offers": {"o": {"kind": "trade", "parties": ["green", "red"], "signed": 1}},
                "proposals": {
                    "d-2": {
                        "parties": ["green", "red"],
                        "signed": 1,
                        "dues": {"green": {"credits": 7}},
                    }
                },
            }
        },
    },
}


def desk_of(engine, state, faction):
    return Desk(engine.rules, engine.ruleset.view(engine.rules, state, Audience(faction)))


def test_only_a_clan_named_diamond_shark_is_founded_as_the_merchant():
    names = {"wolf": {"name": "Clan Diamond Shark"}, "red": {"name": "Diamond Shark Traders"}}
    engine, state = start("total-war", {"factions": names})
    DIPLOMACY.found(engine.rules, state, Random(1))
    assert [id_ for id_, own in state.factions.items() if own.merchant] == ["wolf"]


def test_agreements_end_only_when_a_realm_hands_over_its_last_world():
    _, state = start("total-war", BUSY)
    DIPLOMACY.inherit(state, {"redgate"}, "red", "wolf")
    assert len(state.treaties) == 2
    DIPLOMACY.inherit(state, {"redgate", "redfield", "redhome"}, "red", "wolf")
    green, red = state.factions["green"].chancery, state.factions["red"].chancery
    assert [state.treaties, state.deals, green.offers, green.proposals, red.stakes] == [{}] * 5


def test_a_report_lists_its_papers_and_the_public_page_only_open_treaties():
    engine, state = start("total-war", BUSY)
    tables = {table.title: table.rows for table in DIPLOMACY.tables(desk_of(engine, state, "red"))}
    assert tables["Trade"] == [["Blue Realm", 2800, 2500, 140]]
    assert tables["Deals"] == [["d-1", "Blue Realm", "Red Realm gives 5 credits, once"]]
    assert [row[-1] for row in tables["Open offers"]] == [5, 5]
    assert not DIPLOMACY.tables(desk_of(engine, state, "wolf"))
    public = engine.ruleset.view(engine.rules, state, PUBLIC)
    [page] = DIPLOMACY.profile(engine.rules, public, "red")
    assert page.rows == [["Blue Realm", "trade agreement", "before the war"]]


def test_each_order_offers_a_legal_option():
    engine, state = start("total-war", BUSY)
    desk = desk_of(engine, state, "red")
    for kind in DIPLOMACY.orders:
        assert next(kind.options(desk)).plan(desk).summary


def test_a_bot_takes_good_offers_and_invests_within_its_budget():
    engine, state = start("total-war", BUSY)
    orders = DIPLOMACY.bot(desk_of(engine, state, "red"), Decimal(1000), Random(0))
    played = play_step(engine, state, {"orders": {"red": [order.written() for order in orders]}})
    red = played.state.factions["red"]
    assert red.chancery.stakes == {"blue": 3500}
    assert "trade-green-red" in played.state.treaties
    assert red.credits == 2800 + 140 - 5 + 7 - 1000


def test_bots_give_only_legal_orders_and_come_to_trade():
    engine, state = start("total-war", {"factions": {"wolf": {"merchant": True}}})
    chance = Random(3)
    for _ in range(20):
        orders = {}
        for id_ in state.factions:
            desk = desk_of(engine, state, id_)
            given = DIPLOMACY.bot(desk, Decimal(500), chance)
            assert not engine.ruleset.check(engine.rules, desk.view, given).problems
            orders[id_] = [order.written() for order in given]
        state = play_step(engine, state, {"orders": orders}).state
    assert any(own.chancery.stakes for own in state.factions.values())
    assert state.factions["bear"].honor == state.factions["wolf"].honor == 50
