"""A random position in Total War, with something of every chapter in it."""

from itertools import combinations

from loremaster.rulesets.total_war.orders.standing import StandingOrder
from loremaster.rulesets.total_war.words import Advance, Loyalty, Mood, Pact, Track
from tests.support.cases import overlay, start
from tests.support.fuzz.player import keyword
from tests.support.games import treaty_allies

TROOPS = ["light mech", "heavy mech", "heavy vehicle", "jump infantry", "heavy infantry"]
SHIPS = ["overlord", "overlord", "union", "achilles", "monolith", "merchant", "corvette", "cruiser"]
PRODUCTS = ["light mech", "heavy mech", "lam"]
SPOTS = ["port", "base", "city"]
RISKY = ["fire_on_jumpships", "jump_point_stance", "captured_mechs", "after_raid", "turncoats"]
RISKY += ["factory_attack", "partner_raid", "leader_flees", "merc_parole", "batchall_prize"]

PUBLIC = {"name", "colour", "capital", "kind", "honor", "bloodnames", "merchant", "blackout"}
PUBLIC |= {"mourning_until"}
"""The fields of a faction that anyone may know."""
DEALINGS = {"chancery"}
"""Those of which another faction may know a part."""
SECRET = {"engagements"}
"""The fields of the state that no one is shown."""
PRIVATE = {"rebels", "deals", "works", "underworld"}
"""Those of which only factions are shown a part."""
HISTORY = {"carried", "batchalls", "targets", "parent"}
"""The fields that may name a unit which is gone: what is yet to lapse, and where one came from."""


def watched(data, viewer):
    """The ids of other factions' units that the viewer is shown."""
    allies = [data["factions"][each] for each in treaty_allies(data, viewer)]
    turncoats = data.get("underworld", {}).get("turncoats", {}).values()
    bought = {each["unit"] for each in turncoats if each["master"] == viewer}
    issued = data["factions"][viewer].get("heritage", {}).get("batchalls", ())
    staked = {each["unit"] for each in issued if "unit" in each}
    return bought.union(staked, *(ally.get("units", ()) for ally in allies))


def opening(chance):
    _, state = start("total-war")
    worlds = {id_: (hex_id, w) for hex_id, h in state.hexes.items() for id_, w in h.worlds.items()}
    change = {"turn": chance.choice([3, 4, 8]), "factions": {}, "hexes": {}, "treaties": {}}
    for id_, (hex_id, _) in worlds.items():
        lines = [{"product": each} for each in chance.sample(PRODUCTS, 2)]
        plants = {f"{id_}-1": {"size": 3, "lines": lines, "wounds": chance.choice([0, 240])}}
        plants[f"{id_}-2"] = {"kind": "jumpship", "lines": [{"product": "merchant"}]}
        world = {"pd": chance.choice([0, 0, 1, 3, 5]), "loyalty": chance.choice(list(Mood))}
        world["factories"] = dict(chance.sample(list(plants.items()), chance.randrange(3)))
        change["hexes"][hex_id] = {"worlds": {id_: world}}
    den = {"name": "Den", "owner": "green", "hidden": True, "links": ["redgate"]}
    change["hexes"]["501506"] = {"worlds": {"den": den}}
    for id_, faction in state.factions.items():
        held = [each for each, (_, world) in worlds.items() if world.owner == id_]
        places = held * 6 + [*worlds, *["den"] * 6 * (id_ == "green")]
        change["factions"][id_] = {
            "credits": chance.choice([0, 5000, 90000, 90000]),
            "salvage": 300 * faction.is_clan,
            "units": {f"{id_}-{n}": unit(chance, n, chance.choice(places)) for n in range(22)},
            "leader": {"name": "Duke", "world": faction.capital},
            "tech": dict.fromkeys(Track, chance.choice([1, 7])),
            "advances": chance.sample(list(Advance), 4),
            "agency": {"cells": 6},
            "standing": {name: keyword(chance, StandingOrder, name) for name in RISKY},
        }
    change["factions"]["green"]["kind"] = chance.choice(["pirate", "periphery realm"])
    for a, b in combinations(["red", "blue", "green"], 2):
        for kind in chance.sample(list(Pact), chance.randrange(3)):
            treaty = {"kind": kind, "parties": [a, b], "secret": chance.random() < 0.5}
            change["treaties"][f"{kind}-{a}-{b}"] = treaty
    outfit = {"name": "Hounds Regiment", "battalions": [{"type": "light mech"}]}
    works = {id_: {"world": each.capital} for id_, each in state.factions.items()}
    more = {
        "markets": {"hall": {"hounds": {"name": "Hounds", "units": [outfit]}}},
        "works": {"labs": works, "academies": {id_: works[id_] for id_ in ("red", "blue")}},
    }
    # Long shots are made likely, so that what follows from them is played too.
    tables = {"raids": {"each_battalion": 20}, "movement": {"pirate_point_risk": 30}}
    tables["options"] = {"batchall": chance.choice(["same turn", "next turn"])}
    return start("total-war", overlay(change, more), tables)


def unit(chance, number, world):
    made = {"name": f"Unit {number}", "world": world, "loyalty": chance.choice(list(Loyalty))}
    if number % 2:
        at = chance.choice(["orbit", "zenith", "zenith", "nadir", "pirate point"])
        hull = {"type": chance.choice(SHIPS), "wounds": chance.choice([0, 0, 25])}
        marines = [{"type": "jump infantry"}, {"type": "assault fighter"}][: chance.randrange(3)]
        return made | {"at": at, "hull": hull, "battalions": marines}
    types = chance.choice([TROOPS, TROOPS, TROOPS[:2], ["light fighter"]])
    battalions = [
        {"type": each, "stars": chance.randrange(8), "wounds": chance.choice([0, 9])}
        for each in chance.choices(types, k=chance.choice([1, 1, 2, 3]))
    ]
    return made | {"at": chance.choice([*SPOTS * 3, "zenith"]), "battalions": battalions}
