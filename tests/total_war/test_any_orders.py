"""Whatever orders are given, a war goes on, and the check foretells every refusal."""

import random
from functools import partial
from itertools import combinations

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.lookups import RefusalError
from loremaster.core.orders import Order, Source
from loremaster.core.reading import read_order
from loremaster.rulesets.total_war.chapters import ORDERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.standing import StandingOrder
from loremaster.rulesets.total_war.screening import plan_of
from loremaster.rulesets.total_war.view import view_of
from loremaster.rulesets.total_war.words import Advance, Loyalty, Mood, Pact, Track
from tests.support.cases import overlay, start
from tests.support.fuzz import UNREAL, RandomPlayer, choice, random_war

TROOPS = ["light mech", "heavy mech", "heavy vehicle", "jump infantry", "heavy infantry"]
SHIPS = ["overlord", "overlord", "union", "achilles", "monolith", "merchant", "corvette", "cruiser"]
PRODUCTS = ["light mech", "heavy mech", "lam", "merchant", "overlord", "corvette"]
LINES = [f"{each} line" for each in PRODUCTS]
SPOTS = ["port", "base", "city", "factory"]
RISKY = ["fire_on_jumpships", "jump_point_stance", "captured_mechs", "after_raid", "turncoats"]
RISKY += ["factory_attack", "partner_raid", "leader_flees", "merc_parole", "batchall_prize"]
FIGURES = {
    "priority": [-1, 1, 5, 9],
    **{name: [1, 1, 2, 3, 100] for name in ("count", "cells", "tries", "turns", "recruit")},
    **{name: [0, 1, 500, 2000, 10**6] for name in ("bid", "price", "pay", "charge", "invest")},
    **{name: [0, 1000, 5000] for name in ("bribe", "paying", "limit")},
    **{name: ["0%", "40%", "100%"] for name in ("withdraw_below", "trial_bid")},
    "jump_out": [0, 0.01, 2],
    **{name: ["Words | # <b>"] for name in ("terms", "text", "cause")},
}


def opening(chance):
    _, state = start("total-war")
    worlds = {id_: (hex_id, w) for hex_id, h in state.hexes.items() for id_, w in h.worlds.items()}
    change = {"turn": chance.choice([3, 4, 8]), "factions": {}, "hexes": {}, "treaties": {}}
    for id_, (hex_id, _) in worlds.items():
        lines = [{"product": each} for each in chance.sample(PRODUCTS[:3], 2)]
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
            "standing": {name: choice(chance, StandingOrder, name) for name in RISKY},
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
    return made | {"at": chance.choice([*SPOTS[:3] * 3, "zenith"]), "battalions": battalions}


class Player(RandomPlayer):
    figures = FIGURES

    def __init__(self, rules, chance, state, faction):
        self.desk = Desk(rules, view_of(state, Audience(faction)))
        self.chance, self.state, self.own = chance, state, state.factions[faction]
        self.worlds = {i: w for hex_ in state.hexes.values() for i, w in hex_.worlds.items()}
        self.used = set()
        self.order(ORDERS[0])

    def orders(self, kinds):
        return [self.order(kind) for kind in self.chance.sample(kinds, len(kinds)) + kinds[:6]]

    def order(self, kind):
        """Half of them are written again and again until they are legal, or few would be."""
        for _ in range(self.chance.choice([1, 20])):
            self.words = FIGURES | self.vocabulary()
            order = super().order(kind)
            if self.legal(order):
                break
        for value in order.values():
            self.used.update(value if isinstance(value, list) else [value])
        return order

    def legal(self, written):
        order = read_order(ORDERS, written, Source())
        try:
            return isinstance(order, Order) and plan_of(self.desk, order)
        except RefusalError:
            return False

    def vocabulary(self):
        """About one of its systems. Two orders for one unit are dropped, so most avoid that."""
        state, own, chance = self.state, self.own, self.chance
        here = self.worlds[chance.choice([u.world for u in own.units.values()] or ["redgate"])]
        units = [u.name for u in own.units.values() if u.world == here.id]
        units = [name for name in units if name not in self.used or chance.random() < 0.1]
        near = [w.name for w in self.worlds.values() if here.id in w.links or w.id in here.links]
        mine = [w.name for w in self.worlds.values() if w.owner == own.id]
        others = [id_ for id_ in state.factions if id_ != own.id]
        commands = [*state.markets.hall, *state.markets.contracts]
        lists = (
            ("move deploy ride with join into detach group stance repair train voyage", units),
            ("transport rename lead", [*units, "leader"]),
            ("settle unit sell", [*units, *LINES[:2]]),
            (
                "to via home assault raid bombard challenge attack propaganda spy.at",
                [*near, here.name],
            ),
            ("at from upgrade convert raze fortify relocate.to reveal", [*mine, here.name]),
            ("assault.at", SPOTS),
            ("bombard.at", [*SPOTS, "industry", "Unit 2"]),
            ("ally of treaty deal renounce against enemy clan by for raid.as", others),
            ("construct.with invest.with sell.to reveal.to", others),
            ("name as rename.to", ["I Corps", "Unit 1", "Wolves", "none", f"New {state.turn}"]),
            ("take bondsmen", TROOPS),
            ("build", [*PRODUCTS, "all"]),
            ("lines retool retool.to relocate", PRODUCTS),
            ("construct", ["lab", "ground", "jumpship", "warship", *LINES]),
            ("factory", ["ground", "jumpship"]),
            ("research", [*Track, *Advance]),
            ("supply receive", ["2 light mech", "1 union"]),
            ("hire dismiss equip", commands),
            ("buy", list(state.markets.offers)),
            ("accept", [tag for f in state.factions.values() for tag in f.chancery.proposals]),
            ("only", list(Pact)),
            ("command", list(state.underworld.turncoats)),
            ("search", ["501506", "500505", here.hex]),
            ("vote contest", [*state.council.motions, *state.council.decisions, "ilkhan"]),
            ("cancel", list(own.carried)),
        )
        return {
            f: sorted(map(str, names)) or UNREAL for fields, names in lists for f in fields.split()
        }


def war(seed, turns=4):
    chance = random.Random(seed)
    engine, state = opening(chance)
    state, accepted = random_war(
        engine, state, partial(Player, engine.rules), chance, seed, turns, fairness=True
    )
    ruleset, rules = engine.ruleset, engine.rules
    ruleset.present(rules, ruleset.view(rules, state, PUBLIC))
    for faction in state.factions:
        view = ruleset.view(rules, state, Audience(faction))
        ruleset.present(rules, view)
        ruleset.bot(rules, view, Dice(b"bot"))
    return accepted


@pytest.mark.parametrize("seed", range(3))
def test_any_orders_resolve(seed):
    assert len(war(seed)) > len(ORDERS) / 2, "too few of the orders were legal to prove much"
