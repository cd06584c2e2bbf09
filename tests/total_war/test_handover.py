"""A GM splits, founds and retires Total War realms."""

import pytest

from loremaster.core.errors import LoremasterError
from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Spot, Track
from loremaster.storage import yaml
from loremaster.storage.campaign import Campaign
from loremaster.workflow.position import load_truth
from tests.support.cases import play_step
from tests.support.table import run
from tests.total_war.test_opening import create, desks, scenario, worlds


@pytest.fixture
def war():
    engine, state = scenario("small")
    state = state.model_copy(deep=True)
    state.factions["new"] = Faction(name="New Realm", colour="#123456")
    return engine, state


def of_kind(state, kind):
    return [own for own in state.factions.values() if own.kind == kind]


def held(state, faction):
    return [id_ for id_, world in worlds(state).items() if world.owner == faction]


def hand(engine, state, sites, taker):
    before = yaml.plain(state)
    after = engine.ruleset.hand_over(engine.rules, state, sites, taker)
    assert yaml.plain(state) == before
    assert {u.id for u in after.units()} == {u.id for u in state.units()}
    assert sum(f.credits for f in after.factions.values()) == sum(
        f.credits for f in state.factions.values()
    )
    for desk in desks(engine, after):
        engine.ruleset.present(engine.rules, desk.view)
    play_step(engine, after, {})
    return after


def test_a_new_faction_gets_the_forces_there_a_capital_a_leader_and_cash(war):
    engine, state = war
    giver = of_kind(state, "great house")[0]
    giver.tech = {Track.MECH: 3}
    port = next(u.world for u in giver.units.values() if u.hull and u.world != giver.capital)
    after = hand(engine, state, [port], "new")
    new = after.factions["new"]
    assert set(new.units) == {id_ for id_, unit in giver.units.items() if unit.world == port}
    assert (new.capital, new.leader.world, new.kind) == (port, port, "periphery realm")
    assert new.tech == {"mech": 3}
    assert after.works.academies["new"].world == port
    people = [worlds(state)[id_].population for id_ in (port, *held(state, giver.id))]
    assert new.credits == int(giver.credits * people[0] / sum(people[1:]))


def test_a_split_clan_is_a_clan(war):
    engine, state = war
    [clan] = of_kind(state, "clan")
    sites = [id_ for id_ in held(state, clan.id) if id_ != clan.capital][:3]
    del state.works.labs[clan.id]
    after = hand(engine, state, sites, "new")
    new = after.factions["new"]
    assert list(after.works.labs) == ["new"]
    assert (new.kind, new.honor, new.leader.name) == ("clan", 50, "The Khan")


def test_a_giver_that_loses_its_capital_moves_its_seat_and_leader(war):
    engine, state = war
    giver, taker, *_ = of_kind(state, "great house")
    after = hand(engine, state, [giver.capital], taker.id)
    left = after.factions[giver.id]
    assert left.capital in held(after, giver.id)
    assert (left.leader.world, left.credits) == (left.capital, giver.credits)
    assert after.factions[taker.id].capital == taker.capital


def test_a_retired_realm_passes_on_everything_and_no_name_clashes(war):
    engine, state = war
    giver, taker, *_ = of_kind(state, "great house")
    scout, twin = next(iter(giver.units.values())), next(iter(taker.units.values()))
    scout.name, scout.world = twin.name, taker.capital
    neutral = worlds(state)[held(state, None)[0]]
    neutral.held = {Spot.PORT: giver.id}
    after = hand(engine, state, held(state, giver.id), taker.id)
    gone, heir = after.factions[giver.id], after.factions[taker.id]
    assert (gone.units, gone.credits, gone.leader, gone.capital) == ({}, 0, None, None)
    assert heir.units[scout.id].name == f"{twin.name} 2"
    assert worlds(after)[neutral.id].held == {"port": taker.id}


def test_mercenaries_who_stay_with_their_employer_leave_the_world(war):
    engine, state = war
    giver = of_kind(state, "great house")[0]
    home = next(unit for unit in giver.units.values() if unit.world == giver.capital)
    away = next(unit for unit in giver.units.values() if unit.world != giver.capital)
    state.markets.contracts["greys"] = Contract(name="Greys", employer=giver.id)
    home.command = away.command = "greys"
    after = hand(engine, state, [away.world], "new")
    assert after.factions[giver.id].units[away.id].world == giver.capital


def test_a_faction_can_be_founded_on_an_unowned_world(war):
    engine, state = war
    site = held(state, None)[0]
    new = hand(engine, state, [site], "new").factions["new"]
    assert (new.capital, new.units, new.credits) == (site, {}, 0)


def test_a_hidden_world_stays_hidden_and_its_old_owner_remembers_it(war):
    engine, state = war[0], create()[0]
    after = hand(engine, state, ["vault"], "far")
    assert "vault" not in worlds(engine.ruleset.view(engine.rules, after, PUBLIC))
    assert "vault" in worlds(engine.ruleset.view(engine.rules, after, Audience("amber")))


def test_an_unknown_world_is_refused(war):
    engine, state = war
    with pytest.raises(LoremasterError, match="no such faction or world"):
        engine.ruleset.hand_over(engine.rules, state, ["nowhere"], "new")


def test_the_faction_commands(tmp_path):
    war = tmp_path / "war"
    run("init", war, "--ruleset", "total-war", "--open")
    state = load_truth(Campaign(war)).state
    first, second, *_ = of_kind(state, "great house")
    site = next(id_ for id_ in held(state, first.id) if id_ != first.capital)
    run("faction", "split", first.id, "Free March", site, "-C", war)
    run("faction", "add", "Drifters", held(state, None)[0], "-C", war)
    run("faction", "retire", first.id, "--to", second.id, "-C", war)
    run("resolve", "-C", war)
    after = load_truth(Campaign(war)).state
    assert (after.turn, held(after, "free-march"), held(after, first.id)) == (2, [site], [])
    assert after.factions["drifters"].capital
