"""Whatever orders are given, a war goes on, and the check foretells every refusal."""

import random

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.orders import STANDING
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.orders.standing import StandingOrder
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility, Skill
from loremaster.storage import yaml
from tests.support.cases import overlay, play_step, start
from tests.support.fuzz import UNREAL, RandomPlayer, choice, random_war

FACTIONS = ["red", "blue", "green"]
GREATER = ["Redgate", "Redfield", "Bluegate", "Bluefield", "Greenhome", "Freehold", "Moon 1"]
RISKY = ["nuclear_release", "go_guerrilla", "orbital_fire", "emergency_reinforce", "trial_response"]
DESIGNS = [
    "heavy mech company",
    "clan light mech binary",
    "infantry company",
    "marine infantry company",
]
SIZED = ["aerospace wing", "DropShips", "WarShip", "LFB flotilla", "space defences"]
PLANS = ["Newgrange", "Atlas"]
PEOPLE = ["Duke", "Cook", "Stranger"]
SHARES = ["0%", "10%", "50%", "100%"]
WORDS = {
    "priority": [-1, 1, 5, 9],
    "count": [1, 2, 3, 100],
    "fp": [0, 0.01, 1, 2.5, 1_000_000],
    "bv": [1, 30_000],
    "collars": [0, 1, 9],
    "bonus": [-1, 0, 1, 3, 4],
    "about": ["Who burned Redgate?"],
    "buy_mp": [0, 5, 1000],
    "retreat_when": SHARES,
    "commit": SHARES,
    "break_attempts": [0, 1, 1000],
    "escape_attempts": [0, 1, 1000],
    "build": DESIGNS + SIZED,
    "per_hex": [0, 0.05, 1000],
    "per_ic": [0, 1],
    "story": ["Post 12"],
    "as": DESIGNS,
    "add": [0, 0.01, 2],
    "ship": ["Ship 1", "Ship 2"],
    "lead": ["An old survey"],
    "class": ["Newgrange", "Lola", "Potemkin"],
    "shuttles": [0, 1],
    "strike_round": [1, 2, 9],
    "vip": ["a duke"],
    "pack": ["MF", "shipyard", "Unit 1", "Unit 2"],
    "call_reserves": SHARES,
    "leave_coalition_when": SHARES,
    **{field: [1, 1, 2, 9] for field in ("warheads", "charter", "fee", "mp")},
    **dict.fromkeys(("design", "develop", "give_plans", "get_plans"), PLANS),
    **dict.fromkeys(("character", "travel", "duel", "opponent", "captive"), PEOPLE),
    **{field: ["Hulk 1", "Hulk 2", "Ship 1"] for field in ("recover", "scuttle")},
    **{field: [0, 1, 1000] for field in ("give_rp", "give_mp", "get_rp", "get_mp", "get_fp")},
}


def opening(chance):
    _, state = start("fgc")
    change = {"factions": {"blue": {"tech": "clan"}}, "hexes": {}}
    for hex_id, hex_ in state.hexes.items():
        worlds = {}
        for id_ in hex_.worlds:
            kinds = chance.choices([*Facility, Facility.MF, Facility.SY], k=3)
            plants = [{"kind": kind, "tech": chance.choice([None, "clan"])} for kind in kinds]
            worlds[id_] = {"improvements": plants}
        worlds[f"moon-{hex_id}"] = {
            "name": f"Moon {chance.randrange(6)}",
            "owner": chance.choice([*FACTIONS, None, None, None, None, None]),
            "status": chance.choice(["member world", "member world", "control world"]),
            "hidden": chance.random() < 0.2,
        }
        change["hexes"][hex_id] = {"worlds": worlds}
    for faction in FACTIONS:
        held = [w for h in state.hexes.values() for w in h.worlds.values() if w.owner == faction]
        units = {f"{faction}-{n}": unit(chance, n, chance.choice(held)) for n in range(16)}
        means = {"rp": chance.choice([0, 30, 300]), "permanent_mp": chance.choice([10, 200])}
        for n, (_, each) in enumerate(units.items()):
            each |= oddity(chance, n, each)
        means |= {
            "characters": {
                f"{faction}-{name.lower()}": {"name": name, "vip": name == "Duke", "hex": "1012"}
                for name in PEOPLE[:2]
            },
            "plans": [{"name": "Atlas"}],
            "warheads": {held[0].id: 3},
            "standing": {name: choice(chance, StandingOrder, name) for name in RISKY},
        }
        change = overlay(change, {"factions": {faction: {"units": units, **means}}})
        wreck = {"hex": chance.choice(held).hex, "name": f"Hulk {len(faction) - 2}", "hull_fp": 2}
        change = overlay(change, {"wrecks": {f"wreck-{faction}": wreck}})
    change["factions"]["green"]["mercenary"] = chance.random() < 0.3
    # Few rounds make invasions spill over.
    tables = {"combat": {"rounds": chance.choice([1, 2, 6])}}
    tables["comms"] = {"in_play": True, "unrated": "primary"}
    return start("fgc", change, tables | {"options": {"swap": chance.choice(["pass", "clash"])}})


def oddity(chance, number, unit):
    if number == 0:
        return {"team": {}, "fp": 1, "mobility": "lfb mobile", "arm": "ground", "hulls": []}
    plain = {"mobility": "transported", "arm": "ground", "hulls": [], "fp": 4}
    return chance.choice(
        [
            *[{}] * 6,
            {"warheads": 5},
            {"hired": True},
            {"stealth": "clandestine"},
            {"hulls": [{**hull, "yard": 0.5} for hull in unit["hulls"]]},
            {"cargo": {"kind": chance.choice(list(Facility))}, **plain},
            {"guerrilla": True, **plain},
        ]
    )


def unit(chance, number, world):
    fp, mobility = (
        chance.choice([0, 0.01, 1, 3, 9]),
        chance.choice([*Mobility, *["transported"] * 6]),
    )
    warship = fp and "warship" in mobility
    return {
        "name": f"Unit {number}",
        "formation": chance.choice(["", "", "", "", "I Corps"]),
        "fp": fp,
        "arm": "naval" if "warship" in mobility else chance.choice([*Arm, *["ground"] * 4]),
        "mobility": mobility,
        "skill": chance.choice(list(Skill)),
        "hulls": [{"name": f"Ship {number}", "fp": fp}] if warship else [],
        "hex": world.hex,
        "world": world.id,
    }


class Player(RandomPlayer):
    figures = WORDS

    def __init__(self, chance, state, faction):
        self.chance = chance
        own = state.factions[faction]
        worlds = [world for hex_ in state.hexes.values() for world in hex_.worlds.values()]
        anywhere = [world.name for world in worlds] + [*state.hexes, "1030"]
        mine = [world.name for world in worlds if world.owner == faction]
        units = [each.name for each in own.units.values()] + ["I Corps", "all at Redgate"]
        self.words = WORDS | {
            field: names or UNREAL
            for fields, names in (
                ("move with except stance rename regroup", units),
                ("to via attack retreat_to", anywhere),
                ("raid invade", [name for name in GREATER if name not in mine]),
                ("at improve upgrade capital retool circuit", mine),
                ("ally passage shared_with target_priority claimant", FACTIONS),
                ("name formation into", ["I Corps", "II Corps", "Unit 1", "Wolves"]),
                ("train repair refit give_units", units),
                ("explore", anywhere),
                ("trade", FACTIONS),
                ("withdraw", list(state.invasions)),
                ("unit", units),
                ("against", FACTIONS),
                ("serve subscribe blackout peer calibrate", FACTIONS),
                ("hpg", anywhere),
                ("recon strike blockade disrupt also for station", anywhere),
                ("bombard trial", [name for name in GREATER if name not in mine]),
                ("reserve patrol voyage hunt unpack sample commands aboard arm", units),
                ("from", units + mine),
                ("team", ["Unit 0"]),
                ("target", ["Duke", "Duke", "MF", "Unit 3"]),
                ("recruit", ["Knives", "Unit 1"]),
                ("host contract blame of commander", FACTIONS),
                ("cancel", list(own.carried)),
                ("abandon", list(own.builds)),
            )
            for field in fields.split()
        }

    def order(self, kind):
        order = super().order(kind)
        if order.get("build") in SIZED:
            order["fp"] = self.value(kind, "fp")
        return order


def war(seed, fairness=False):
    chance = random.Random(seed)
    engine, state = opening(chance)
    return engine, *random_war(engine, state, Player, chance, seed, fairness=fairness)


@pytest.mark.parametrize("seed", [*range(4), 20])
def test_any_orders_resolve(seed):
    engine, state, accepted = war(seed, fairness=True)
    assert len(accepted) > len(ORDERS) / 2, "too few of the orders were legal to prove much"
    for faction in FACTIONS:
        view = engine.ruleset.view(engine.rules, state, Audience(faction))
        engine.ruleset.present(engine.rules, view)
        engine.ruleset.bot(engine.rules, view, Dice(b"bot"))


@pytest.mark.parametrize("seed", [27, 100])
def test_a_war_outlives_the_gm_removing_and_adding_by_hand(seed):
    engine, state, _ = war(seed)
    data = yaml.plain(state)
    del data["factions"]["green"], data["hexes"]["1013"]
    data["factions"]["gold"] = {"name": "Gold Realm", "colour": "#DDAA00"}
    # Loading refuses an owner, a capital or a garrison's world that is gone, so a GM mends those.
    worlds = {i: w for hex_ in data["hexes"].values() for i, w in hex_["worlds"].items()}
    for world in worlds.values():
        if world.get("owner") == "green":
            del world["owner"]
    for faction in data["factions"].values():
        for holder, key in [
            (faction, "capital"),
            *((u, "world") for u in faction.get("units", {}).values()),
        ]:
            if holder.get(key) not in worlds:
                holder.pop(key, None)
    ruleset, rules = engine.ruleset, engine.rules
    state = ruleset.state_model.model_validate(data)
    for _ in range(2):
        orders = {}
        for faction in state.factions:
            view = ruleset.view(rules, state, Audience(faction))
            ruleset.present(rules, view)
            given = ruleset.bot(rules, view, Dice(b"bot"))
            orders[faction] = [order.written() for order in given if order.verb != STANDING]
        state = play_step(engine, state, {"orders": orders}).state
