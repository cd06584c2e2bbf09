"""A random position in Fan Council, with something of every chapter in it."""

from loremaster.rulesets.fgc.orders.standing import StandingOrder
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility, Skill
from tests.support.cases import overlay, start
from tests.support.fuzz.player import keyword

FACTIONS = ["red", "blue", "green"]
RISKY = ["nuclear_release", "go_guerrilla", "orbital_fire", "emergency_reinforce", "trial_response"]
PEOPLE = ["Duke", "Cook"]

PUBLIC = {"name", "colour", "capital", "tech", "mercenary", "unlisted"}
"""The fields of a faction that anyone may know."""
DEALINGS = {"friends", "passage", "comms", "characters", "contract"}
"""Those of which another faction may know a part."""
SECRET = {"logbook", "forged_plans", "invasions"}
"""The fields of the state that no one is shown."""
PRIVATE = {"projects", "wrecks", "comms"}
"""Those of which only factions are shown a part."""
HISTORY = {"logbook", "carried"}
"""The fields that may name a unit which is gone: the past, and what is yet to lapse."""


def watched(data, viewer):
    """The ids of other factions' units that the viewer is shown."""
    return set()


def opening(chance):
    engine, state = start("fgc")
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
        x, y = engine.rules.map.grid.centre(hex_id)
        change["hexes"][hex_id] = {"worlds": {i: w | {"x": x, "y": y} for i, w in worlds.items()}}
    for faction in FACTIONS:
        held = [w for h in state.hexes.values() for w in h.worlds.values() if w.owner == faction]
        units = {f"{faction}-{n}": unit(chance, n, chance.choice(held)) for n in range(16)}
        means = {"rp": chance.choice([0, 30, 300]), "permanent_mp": chance.choice([10, 200])}
        for n, (_, each) in enumerate(units.items()):
            each |= oddity(chance, n, each)
        means |= {
            "characters": {
                f"{faction}-{name.lower()}": {"name": name, "vip": name == "Duke", "hex": "1012"}
                for name in PEOPLE
            },
            "plans": [{"name": "Atlas"}],
            "warheads": {held[0].id: 3},
            "standing": {name: keyword(chance, StandingOrder, name) for name in RISKY},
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
