"""Work that is done once for many viewers must give what it would if done afresh."""

from itertools import product
from random import Random

import pytest

from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.total_war.forces import Battalion, Prize, Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.industry.plant import Factory
from loremaster.rulesets.total_war.present import atlas
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.view import view_of
from loremaster.rulesets.total_war.words import Make, Mood, Spot, Track
from loremaster.rulesets.total_war.worlds import World, worlds_in
from loremaster.workflow.engine import load_engine
from tests.total_war.test_opening import create


@pytest.fixture(scope="module")
def rules():
    return load_engine("total-war", {}).rules


def afresh(rules, state, who):
    atlas._latest.clear()
    return atlas.map_of(rules, view_of(state, who))


def test_the_map_follows_each_change_to_a_state(rules):
    state, _ = create()
    world = worlds_in(state.hexes)["crown"]
    far = next(w for w in worlds_in(state.hexes).values() if not w.hidden and w.owner != "amber")
    changes = [
        lambda: setattr(world, "loyalty", Mood.REBELLIOUS),
        lambda: world.held.update({Spot.PORT: far.owner or "amber"}),
        lambda: world.factories.update(new=Factory()),
        lambda: world.links.append(far.id) if far.id not in world.links else world.links.clear(),
        lambda: setattr(state.factions["amber"], "capital", None),
        lambda: setattr(world, "owner", None),
    ]
    before = afresh(rules, state, PUBLIC)
    for change in changes:
        change()
        after = atlas.map_of(rules, view_of(state, PUBLIC))
        assert after != before
        assert after == (before := afresh(rules, state, PUBLIC))


def test_a_map_is_the_same_whoever_looked_first(rules):
    state, _ = create()
    audiences = [PUBLIC, *map(Audience, state.factions)]
    maps = {who: afresh(rules, state, who) for who in audiences}
    assert any(each != maps[PUBLIC] for each in maps.values())
    for first, second in product(audiences, repeat=2):
        afresh(rules, state, first)
        assert atlas.map_of(rules, view_of(state, second)) == maps[second]


def test_a_hidden_worlds_links_are_only_for_those_who_know_it():
    known = {"a": World(name="A", links=["b"]), "b": World(name="B")}
    den = World(name="Den", links=["a"], hidden=True)
    assert Starways(known | {"den": den}).neighbours("a") == ["b", "den"]
    assert Starways(known).neighbours("a") == ["b"]


@pytest.mark.parametrize("seed", range(5))
def test_a_route_is_the_one_that_spreading_from_its_start_finds(seed):
    random, ids = Random(seed), [f"w{number}" for number in range(30)]
    links = {id_: random.sample(ids, random.randrange(4)) for id_ in ids}
    starways = Starways({id_: World(name=id_, links=links[id_]) for id_ in ids})
    passable = set(random.sample(ids, 22)).__contains__
    for start in ids:
        routes = {}
        for here, before in starways.spread([start], passable):
            routes[here] = [*routes[before], here] if before else []
        assert [starways.route(start, end, passable) for end in ids] == list(map(routes.get, ids))


def test_a_gauge_follows_each_change_to_a_unit(rules):
    owner, troops = Faction(name="Red", colour="#ff0000"), Battalion(type="standard infantry")
    unit = Unit(name="Guards", faction="red", world="a", battalions=[troops])
    changes = [
        lambda: setattr(troops, "wounds", 3),
        lambda: setattr(troops, "stars", 9),
        lambda: setattr(troops, "make", Make.STAR_LEAGUE),
        lambda: owner.tech.update({Track.INFANTRY: 3}),
        lambda: setattr(troops, "prize", Prize(type="heavy mech", crewed=True)),
        lambda: setattr(troops.prize, "crewed", False),
    ]
    gauge = Gauge(rules, {"red": owner})
    for change in changes:
        before = gauge.av(unit)
        change()
        assert before != gauge.av(unit) == Gauge(rules, {"red": owner}).av(unit)
