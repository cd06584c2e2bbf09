import math
from collections import Counter
from itertools import combinations

import pytest

from loremaster.core.colours import difference
from loremaster.core.dice import Dice
from loremaster.core.errors import LoremasterError
from loremaster.core.galaxy import generate
from loremaster.core.names import fold
from loremaster.core.setup import Rank
from tests.support.length import size


@pytest.fixture(scope="module")
def galaxy():
    return generate(2300, 25, Dice(b"galaxy"))


def apart(a, b):
    return math.dist((a.x, a.y), (b.x, b.y))


def test_the_seed_decides_the_map():
    assert generate(100, 4, Dice(b"a")) == generate(100, 4, Dice(b"a"))
    assert generate(100, 4, Dice(b"a")) != generate(100, 4, Dice(b"b"))


def test_everything_has_a_name_of_its_own(galaxy):
    assert len({fold(system.name) for system in galaxy.systems}) == 2300
    for field in ("id", "name", "colour"):
        assert len({getattr(realm, field) for realm in galaxy.realms}) == 25


def test_realms_are_unequal_and_some_systems_are_free(galaxy):
    sizes = Counter(system.owner for system in galaxy.systems)
    assert 50 < sizes.pop(None) < 300
    assert max(sizes.values()) > 8 * min(sizes.values())
    assert 1 < sum(realm.clan for realm in galaxy.realms) < 7
    assert any(system.rank == Rank.MAJOR_CAPITAL for system in galaxy.systems)


def test_each_realm_is_joined_to_its_one_capital(galaxy):
    for realm in galaxy.realms:
        rest = [system for system in galaxy.systems if system.owner == realm.id]
        [capital] = reached = [system for system in rest if system.rank == Rank.CAPITAL]
        rest.remove(capital)
        while reached:
            here = reached.pop()
            reached += [system for system in rest if apart(system, here) <= 45]
            rest = [system for system in rest if apart(system, here) > 45]
        assert not rest


def test_neighbours_have_unlike_colours():
    galaxy = generate(600, 25, Dice(b"colours"))
    colours = {realm.id: realm.colour for realm in galaxy.realms}
    for a, b in combinations([system for system in galaxy.systems if system.owner], 2):
        if a.owner != b.owner and apart(a, b) < 30:
            assert difference(colours[a.owner], colours[b.owner]) > 100


@pytest.mark.parametrize(("systems", "realms"), [(3, 1), (6, 2), size((150, 50), (600, 200))])
def test_the_most_crowded_maps_allowed(systems, realms):
    galaxy = generate(systems, realms, Dice(b"tight"))
    assert len(galaxy.systems) == systems
    assert len({system.owner for system in galaxy.systems} - {None}) == realms


@pytest.mark.parametrize(("systems", "realms"), [(10, 0), (5, 4), (10**6, 4)])
def test_impossible_sizes_are_refused(systems, realms):
    with pytest.raises(LoremasterError, match="A generated map has"):
        generate(systems, realms, Dice(b"no"))
