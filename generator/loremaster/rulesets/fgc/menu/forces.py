"""Each unit's offers: those that take it nowhere are made here, and the rest are gathered."""

from collections.abc import Iterator, Mapping
from functools import cache

from loremaster.core.hexgrid import neighbours
from loremaster.core.menu import Action, Offer
from loremaster.core.offers import FREE, GRATIS, ONE, PAID, Limits, choice, if_legal
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.plants import plant_sites
from loremaster.rulesets.fgc.menu.covert import mission_offers
from loremaster.rulesets.fgc.menu.marches import Marches
from loremaster.rulesets.fgc.menu.pricing import REPEATED, price_of
from loremaster.rulesets.fgc.menu.sorties import Sorties
from loremaster.rulesets.fgc.orders.march import free_to_march
from loremaster.rulesets.fgc.orders.repair import Repair
from loremaster.rulesets.fgc.orders.train import trainable, training_price
from loremaster.rulesets.fgc.orders.voyage import Voyage
from loremaster.rulesets.fgc.words import RP

PATROL = Action("Patrol", "patrol", "patrol", "also", together=True, exclusive=True, free=REPEATED)
VOYAGE = Action("Voyage", "voyage", "voyage", together=True, exclusive=True, free=PAID)
REPAIR = Action("Repair", "repair", "repair", exclusive=True, free=REPEATED)
TRAIN = Action("Train", "train", "train", free=PAID)
WITHDRAW = Action("Withdraw", "withdraw", target_field="withdraw", free=("to", "surrender"))
_TRAINING = "units in training"


def unit_offers(desk: Desk, limits: Limits) -> Mapping[str, list[Offer]]:
    """By unit id."""
    marches = Marches(desk)
    sorties = Sorties(desk, marches)
    ports = {end for link in desk.rules.map.homeworlds.links for end in link.ends}
    depots = {world.hex for world in plant_sites(desk)}
    patrol = cache(lambda hex_id: _patrol(desk, hex_id))
    free = free_to_march(desk)
    found: dict[str, list[Offer]] = {}
    for id_, unit in desk.own.units.items():
        offers = found[id_] = []
        if id_ in free:
            offers += marches.offers(unit)
            offers += mission_offers(desk, unit) if unit.team else ()
            offers += sorties.offers(unit)
            if unit.in_line and unit.mobility.jumps:
                offers.append(patrol(unit.hex))
            if unit.hex in ports:
                fare = price_of(desk, Voyage(voyage=(id_,)))
                offers += if_legal(marches.fitted(VOYAGE, unit), fare)
        if unit.cargo or (unit.fp < unit.full_fp and unit.hex in depots):
            offers += if_legal(REPAIR, price_of(desk, Repair(repair=id_)))
    course = cache(lambda price: Offer(TRAIN, [{RP: price, _TRAINING: ONE}]))
    for unit in trainable(desk):
        if not (unit.guerrilla or unit.away_until):
            limits[_TRAINING] = ONE
            found[unit.id].append(course(training_price(desk.rules, unit)))
    return found


def withdrawals(desk: Desk) -> Iterator[Offer]:
    fronts = {unit.engaged for unit in desk.own.units.values() if unit.engaged}
    return choice(WITHDRAW, dict.fromkeys(sorted(fronts & desk.worlds.keys()), FREE))


def _patrol(desk: Desk, hex_id: str) -> Offer:
    """Its own hex alone, or with one next to it."""
    beside = (each for each in neighbours(hex_id) if each in desk.view.hexes)
    return Offer(PATROL, GRATIS, [[hex_id, *beside]])
