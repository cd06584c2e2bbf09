"""Random many-sided fights in one system, held to what every fight must keep."""

import json
import random

import pytest

from loremaster.core.events import PUBLIC
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.storage import yaml
from tests.support.cases import play_step, start, words_of
from tests.support.length import size
from tests.test_fairness import shuffled

SIDES = ("red", "blue", "green", "wolf")
TROOPS = ("heavy mech", "light mech", "heavy vehicle", "jump infantry", "battle armour")
CHOICES = {
    "jump_point_stance": ["attack", "attack", "evade", "keep docked"],
    "engage_priority": ["holder", "strongest", "weakest"],
    "pd_target": ["most cargo", "fighters", "split", "leader"],
    "asf_role": ["intercept", "ground attack"],
    "captured_mechs": ["store", "crew"],
    "factory_attack": ["spare", "spread", "sacrifice"],
    "withdraw_below": ["0%", "80%"],
    "fire_on_jumpships": [False, False, True],
    "fight_defensively": [False, True],
    "leader_flees": [False, True],
}


def army(rng, side):
    """A fleet with its troops in space, and two regiments on the ground."""
    point = rng.choice(["zenith", "zenith", "orbit"])
    crew = [{"type": "assault fighter"}, {"type": "jump infantry"}]
    units = [
        {"at": point, "battalions": [{"type": rng.choice(TROOPS)} for _ in range(3)]},
        {"at": point, "battalions": [{"type": "heavy fighter"}] * rng.randint(1, 2)},
        *({"at": point, "hull": {"type": "overlord"}} for _ in range(2)),
        {"at": point, "hull": {"type": rng.choice(["union", "achilles", "avenger"])}},
        {"at": point, "hull": {"type": rng.choice(["monolith", "cruiser"])}, "battalions": crew},
    ][: rng.choice([0, 5, 6, 6])]
    for _ in range(2):
        types = rng.choices([*TROOPS, "light fighter"], k=rng.randint(1, 5))
        at = rng.choice(["port", "base", "city", "factory"])
        units.append({"at": at, "battalions": [{"type": each} for each in types]})
    return {
        f"secret-{side}-{n}": {"name": f"Unit {n}", "world": "bluegate", **unit}
        for n, unit in enumerate(units)
    }


def melee(seed):
    rng, factions, orders = random.Random(seed), {}, {}
    for side in SIDES:
        units = army(rng, side)
        first, *_, last = units
        factions[side] = {
            "credits": 50000,
            "units": units,
            "leader": {"name": "Chief", "world": "bluegate", "unit": first},
            "standing": {name: rng.choice(values) for name, values in CHOICES.items()},
        }
        force = list(units)[:5] if len(units) > 2 else first
        orders[side] = [{"assault": "Bluegate", "with": force}, {"shell": "base", "with": last}]
        if len(units) == 8:
            orders[side].append({"bombard": "Bluegate", "with": f"secret-{side}-5", "at": "city"})
    treaties = {
        f"t{n}": {"kind": rng.choice(["alliance", "non-aggression"]), "parties": pair}
        for n in range(rng.randint(0, 3))
        for pair in [rng.sample(SIDES, 2)]
    }
    world = {"pd": rng.randint(0, 5), "factories": {"f": {}}}
    hexes = {"500504": {"worlds": {"bluegate": world}}}
    return {"factions": factions, "treaties": treaties, "hexes": hexes}, orders


def without_names(data):
    if isinstance(data, dict):
        kept = (key for key in data if key not in ("name", "summary", "sightings"))
        return {key: without_names(data[key]) for key in kept}
    return [without_names(item) for item in data] if isinstance(data, list) else data


@pytest.mark.parametrize("seed", range(size(5, 10)))
def test_a_melee_is_fair_secret_and_whole(seed):
    laid, orders = melee(seed)
    engine, state = start("total-war", laid)
    rng, battles = random.Random(seed), 0
    for step in ({"orders": orders}, {}, {}):
        played = play_step(engine, state, step)
        public = played.stories[PUBLIC]
        battles += sum(story.kind == "battle" for story in public)
        for story in public:
            assert "secret-" not in json.dumps(story.data) + words_of(story)

        twin = engine.ruleset.state_model.model_validate(shuffled(yaml.plain(state), rng))
        for named in (*twin.units(), *twin.factions.values()):
            named.name = f"Name {rng.random()}"
        again = play_step(engine, twin, step)
        assert without_names(yaml.plain(again.state)) == without_names(yaml.plain(played.state))

        state = played.state
        gauge = Gauge(engine.rules, state.factions)
        for spot in {(unit.world, unit.at) for unit in state.units() if unit.at.in_space}:
            there = [unit for unit in state.units() if (unit.world, unit.at) == spot]
            assert not Stowage(gauge, there).adrift, "troops are in space with no ship"
    assert battles
