"""Each unit's offers: those that take it nowhere are made here, and the rest are gathered."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache

from loremaster.core.menu import Action, Offer
from loremaster.core.offers import GRATIS, PAID, Limits, if_legal
from loremaster.rulesets.total_war.clans.limits import must_hold
from loremaster.rulesets.total_war.clans.roll import is_sanctuary
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.industry.order_train import on_campus, pupils
from loremaster.rulesets.total_war.industry.repairs import repair_bar, repair_price
from loremaster.rulesets.total_war.industry.saved import Subject
from loremaster.rulesets.total_war.menu.berths import Berths
from loremaster.rulesets.total_war.menu.fares import Fares
from loremaster.rulesets.total_war.menu.pricing import price_of
from loremaster.rulesets.total_war.menu.sorties import Sorties
from loremaster.rulesets.total_war.orders.harbour import units_in
from loremaster.rulesets.total_war.orders.lead import Lead
from loremaster.rulesets.total_war.words import CREDITS, Arm
from loremaster.rulesets.total_war.worlds import World

DEPLOY = Action("Deploy", "deploy", "deploy", "to", together=True, exclusive=True)
SHELL = Action("Shell", "shell", "with", "shell", together=True, exclusive=True)
REPAIR = Action("Repair", "repair", "repair", together=True, exclusive=True, free=PAID)
LEAD = Action("Put your leader with it", "lead", "lead")
_COURSES = {
    subject: Action(
        f"Train in {subject}",
        "train",
        "train",
        fixed={"in": subject.value},
        together=True,
        free=("repeat", *PAID),
    )
    for subject in Subject
}
_PLACES = "places at the academy"


def unit_offers(desk: Desk, limits: Limits) -> Mapping[str, list[Offer]]:
    """By unit id."""
    found: dict[str, list[Offer]] = defaultdict(list)
    fares, bound, voyages = Fares(desk), desk.pledged, _voyages(desk)
    for id_, present in desk.forces.items():
        world, units = desk.worlds[id_], [unit for unit in present if unit.id not in bound]
        ready = [unit for unit in units if unit.new_until < desk.turn]
        if world.owner != desk.me or world.held or id_ in desk.threatened or _has_ships(ready):
            fleets = list(_fleets(desk, ready, voyages, limits))
            found |= Sorties(desk, world, limits).offers(fleets)
        for unit_id, offer in fares.offers(id_, ready):
            found[unit_id].append(offer)
        for unit in ready:
            found[unit.id] += _on_the_ground(desk, world, unit)
        for unit in units:
            found[unit.id] += _in_barracks(desk, unit, limits)
    return found


def _has_ships(units: Sequence[Unit]) -> bool:
    return any(unit.hull for unit in units)


def _voyages(desk: Desk) -> dict[str, str]:
    """By unit, the tag of the carried order that keeps it and its ships from any other."""
    found: dict[str, str] = {}
    for tag, carried in desk.own.carried.items():
        ids = units_in(desk, carried)
        if _has_ships([desk.own.units[id_] for id_ in ids]):
            found |= dict.fromkeys(ids, tag)
    return found


def _fleets(
    desk: Desk, units: Sequence[Unit], voyages: Mapping[str, str], limits: Limits
) -> Iterator[tuple[Berths, list[Unit]]]:
    parties = defaultdict(list)
    for unit in units:
        parties[voyages.get(unit.id, "")].append(unit)
    for tag, party in parties.items():
        taken = desk.pledged | {id_ for id_, other in voyages.items() if other != tag}
        where = f"at {desk.spelling(desk.worlds[party[0].world])}" + f" (order {tag})" * bool(tag)
        yield Berths(desk.sparing(taken) if taken else desk, party, where, limits), party


def _on_the_ground(desk: Desk, world: World, unit: Unit) -> Iterator[Offer]:
    if unit.at.in_space:
        return
    others = [spot for spot in world.locations if spot != unit.at]
    if world.owner == desk.me and not world.held:
        friendly, hostile = others, []
    else:
        friendly = [spot for spot in others if world.holder(spot) in desk.friends]
        hostile = [spot for spot in others if desk.relations.hostile(desk.me, world.holder(spot))]
        closed = desk.own.is_clan and is_sanctuary(desk.view, world, desk.me)
        hostile = [] if closed or must_hold(desk, unit) else hostile
    if friendly or hostile:
        yield _to_locations(DEPLOY, *friendly, *hostile)
    if hostile and desk.gauge.of_arm(unit, Arm.VEHICLE):
        yield _to_locations(SHELL, *hostile)


@cache
def _to_locations(action: Action, *spots: str) -> Offer:
    return Offer(action, GRATIS, [[str(spot) for spot in spots]])


def _in_barracks(desk: Desk, unit: Unit, limits: Limits) -> Iterator[Offer]:
    if not repair_bar(desk, unit) and (price := repair_price(desk, unit)) is not None:
        yield Offer(REPAIR, [{CREDITS: price}])
    leader = desk.own.leader
    if leader and leader.world == unit.world and leader.unit != unit.id:
        yield from if_legal(LEAD, price_of(desk, Lead(lead=desk.unit_spelling(unit))))
    academy, rules = desk.view.works.academies.get(desk.me), desk.rules.industry.academy
    if academy and not desk.own.is_clan and on_campus(unit, academy.world, desk.turn):
        for subject, action in _COURSES.items():
            if 0 < (places := len(pupils(desk.gauge, unit, subject))) <= rules.places:
                limits[_PLACES] = Decimal(rules.places)
                yield Offer(action, [{CREDITS: rules.fee * places, _PLACES: Decimal(places)}])
