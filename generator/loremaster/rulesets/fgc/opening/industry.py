"""The factories, shipyards and recharge stations that a realm begins with."""

from random import Random

from loremaster.rulesets.fgc.opening.realms import Realm
from loremaster.rulesets.fgc.rules.opening import OpeningRules
from loremaster.rulesets.fgc.state import Improvement, World
from loremaster.rulesets.fgc.words import Facility, WorldClass

_CAPITAL_PULL = 12


def build_industry(rules: OpeningRules, realm: Realm, random: Random) -> None:
    """The first of each kind is at the capital, and regional capitals draw many of the rest."""
    # Improvements do not work in a contested hex (fgc.hex.status).
    sites = [world for world in realm.sites if world.hex not in realm.contested] or realm.sites

    def turn_in_queue(world: World) -> float:
        if world is realm.capital:
            return 0
        return random.expovariate(1 if world.status == WorldClass.CONTROL else _CAPITAL_PULL)

    for kind, worlds_each in sorted(rules.worlds_per_facility.items()):
        count = max(round(len(realm.worlds) / worlds_each), int(kind == Facility.MF))
        for world in sorted(sites, key=turn_in_queue)[:count]:
            world.improvements.append(Improvement(kind=kind))
