"""What must hold of any fighting, tested on small wars drawn at random."""

import json
import random
from collections import Counter

import pytest

from loremaster.core.events import PUBLIC
from tests.support.cases import play_step, start
from tests.support.length import size

BASES = {"red": ("1012", "redgate"), "blue": ("1013", "bluegate"), "green": ("0913", "greenhome")}
WORLDS = ["Redgate", "Bluegate", "Greenhome", "Freehold"]
CHOICES = {
    "retreat_when": ["10%", "50%", "100%"],
    "commit": ["0%", "40%", "100%", "100%"],
    "battle_plan": ["land", "clear space"],
    "ground_support": ["always", "never"],
    "break_attempts": [1, 6],
    "escape_attempts": [0, 2],
    "pursue": [True],
    "abort_raid": ["when detected"],
    "on_crit_12": ["force retreat"],
    "target_priority": list(BASES),
    "surrender_when": ["never"],
    "interdict": [False],
    "defend": [False],
}


def random_unit(draw, name, hex_id, world):
    unit = {
        "name": name,
        "fp": draw.choice([0, 0.25, 1, 3, 4.37, 6, 12]),
        "skill": draw.choice(["green", "regular", "veteran", "elite"]),
        "arm": draw.choice(["ground"] * 5 + ["aerospace", "aerospace", "naval", "naval", "marine"]),
        "mobility": draw.choice(["transported"] * 7 + ["static"]),
        "hex": hex_id,
        "world": world,
    }
    if unit["arm"] == "naval":
        hulls = [{"name": f"{name} hull {number}", "fp": 2} for number in range(draw.randint(1, 2))]
        unit |= {"fp": 6, "mobility": "warship", "hulls": hulls, "shuttles": draw.choice([0, 20])}
    return unit


def random_war(draw):
    factions = {
        faction: {
            "permanent_mp": 900,
            "friends": [other for other in BASES if other != faction and draw.random() < 0.3],
            "units": {
                f"secret-{faction}{n}": random_unit(draw, f"{faction} {n}", *base) for n in range(7)
            },
        }
        for faction, base in BASES.items()
    }
    plants = {"improvements": [{"kind": "shipyard"}]}
    return {"factions": factions, "hexes": {"1013": {"worlds": {"bluegate": plants}}}}


def random_step(draw, state):
    orders, standing = {}, {}
    for faction, own in state.factions.items():
        free = [id_ for id_, u in own.units.items() if u.mobility != "static" and not u.engaged]
        draw.shuffle(free)
        orders[faction] = [{"withdraw": draw.choice(WORLDS)}]
        for force in (free[:3], free[3:4], free[4:5]):
            world = draw.choice(WORLDS)
            kinds = [
                *[{"invade": world}] * 4,
                {"raid": world, "for": draw.choice(["recon", "resources", "destroy"])},
                {
                    "raid": draw.choice([world, "Bluefield", "Redfield"]),
                    "pirate": draw.random() < 0.5,
                },
                {"attack": world, "in": "ground", "pirate": draw.random() < 0.3},
                {"attack": draw.choice(["1012", "1013", "1112"])},
            ]
            orders[faction].append(draw.choice(kinds) | {"with": force})
        standing[faction] = {k: draw.choice(v) for k, v in CHOICES.items() if draw.random() < 0.15}
    return {"orders": orders, "standing": standing}


@pytest.mark.parametrize("seed", range(size(6, 12)))
def test_any_war_resolves_and_keeps_its_secrets(seed):
    draw = random.Random(seed)
    tables = {"combat": {"rounds": draw.choice([2, 6])}, "options": {"swap": "clash"}}
    engine, state = start("fgc", random_war(draw), tables)
    for _ in range(4):
        step = random_step(draw, state)
        played = play_step(engine, state, step, seed)
        backwards = {faction: orders[::-1] for faction, orders in reversed(step["orders"].items())}
        assert play_step(engine, state, step | {"orders": backwards}, seed).state == played.state
        state = played.state

        public = [*played.stories.get(PUBLIC, []), *played.open_rolls]
        text = json.dumps([each.model_dump(mode="json") for each in public])
        assert "secret-" not in text
        assert '"u-' not in text
        worlds = {id_: w for hex_ in state.hexes.values() for id_, w in hex_.worlds.items()}
        for unit in state.units():
            assert sum(hull.fp for hull in unit.hulls) <= unit.fp <= unit.full_fp
            assert unit.engaged is None or unit.engaged in state.invasions
            owner = worlds[unit.world].owner if unit.world else None
            if owner not in (None, unit.faction) and unit.world not in state.invasions:
                assert owner in state.factions[unit.faction].friends


def test_two_equal_invaders_of_one_world_win_it_equally_often():
    units = {
        faction: {
            "permanent_mp": 99,
            "units": {faction: {"name": faction, "fp": 10, "hex": hex_id}},
        }
        for faction, hex_id in (("red", "1012"), ("blue", "1013"))
    }
    engine, state = start("fgc", {"factions": units})
    step = {"orders": {faction: [{"invade": "Freehold", "with": faction}] for faction in units}}
    owners = Counter(
        play_step(engine, state, step, seed).state.hexes["1113"].worlds["freehold"].owner
        for seed in range(120)
    )
    assert abs(owners["red"] - owners["blue"]) < 30
    assert owners[None] < 15


def test_a_lot_chooses_between_equal_refuges_in_one_hex():
    twin = {"name": "Redtwin", "status": "control world", "owner": "red"}
    red = {"name": "Red 1", "fp": 20, "hex": "1012", "world": "redgate"}
    blue = {"name": "Blue 1", "fp": 20, "hex": "1013", "world": "bluegate"}
    factions = {"red": {"permanent_mp": 200, "units": {"r1": red}}, "blue": {"units": {"b1": blue}}}
    hexes = {"1012": {"worlds": {"redtwin": twin}}}
    engine, state = start("fgc", {"factions": factions, "hexes": hexes})
    step = {
        "orders": {"red": [{"invade": "Bluegate", "with": "Red 1", "retreat_when": "15%"}]},
        "dice": [{"purpose": "ground combat", "roll": 4}],
    }
    ends = (play_step(engine, state, step, seed).state for seed in range(16))
    assert {end.factions["red"].units["r1"].world for end in ends} == {"redgate", "redtwin"}
