"""A bot's industry: repairs, then units, then with what is left, growth."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from random import Random

from loremaster.core.amounts import total
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.budget import income
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.trade import trade_income
from loremaster.rulesets.total_war.industry.defences import Fortify
from loremaster.rulesets.total_war.industry.designs import arm_of, batch_size
from loremaster.rulesets.total_war.industry.lines import own_lines
from loremaster.rulesets.total_war.industry.order_build import Build
from loremaster.rulesets.total_war.industry.order_construct import Construct, Upgrade
from loremaster.rulesets.total_war.industry.order_research import LAB, Research
from loremaster.rulesets.total_war.industry.order_train import Train
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.repairs import FACTORIES, Repair
from loremaster.rulesets.total_war.industry.sites import room
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.words import Arm

_SHIP_ODDS = 0.4
"""How often a shipyard's line is run."""
_MOST_SHIPS = 0.45
"""It builds no more ships once they are this share of its units, since few are ever lost."""
_UPKEEP_SHARE = Decimal("0.4")
"""It adds no units or lines once upkeep takes this much of its income, trade aside."""


def industry_bot(desk: Desk, credits: Decimal, random: Random) -> list[TwOrder]:
    wishes = [_repairs(desk), _training(desk, random)]
    if desk.rules.is_production_turn(desk.turn):
        wishes[1:1] = [_units(desk, random), _growth(desk, random)]
    orders, taken, used = [], set[str](), Counter[str]()
    for order in (order for wish in wishes for order in wish):
        try:
            plan = order.plan(desk)
        except RefusalError:
            continue
        fits = all(used[quota.key] + quota.amount <= quota.limit for quota in plan.quotas)
        if fits and plan.price <= credits and not taken & plan.claims.keys():
            orders.append(order)
            credits -= plan.price
            taken |= plan.claims.keys()
            used.update({quota.key: int(quota.amount) for quota in plan.quotas})
    return orders


def _repairs(desk: Desk) -> Iterator[TwOrder]:
    for world in desk.holdings:
        if world.id not in desk.threatened:
            for unit in desk.forces.get(world.id, ()):
                lost = sum(each.wounds for each in unit.battalions)
                if desk.gauge.crippled(unit) or (lost and lost * 2 > desk.gauge.hp(unit)):
                    yield Repair(repair=(unit.id,))
            if any(factory.wounds for factory in world.factories.values()):
                yield Repair(repair=(FACTORIES,), at=world.id)


def _at_full_strength(desk: Desk) -> bool:
    earned = total(grant.amount for grant in income(desk, blackout=desk.own.blackout))
    earned -= total(grant.amount for grant in trade_income(desk))
    return total(map(desk.gauge.upkeep, desk.own.units.values())) > earned * _UPKEEP_SHARE


def _units(desk: Desk, random: Random) -> Iterator[TwOrder]:
    if _at_full_strength(desk):
        return
    rules, units = desk.rules, desk.own.units.values()
    needs_ships = sum(bool(unit.hull) for unit in units) <= len(units) * _MOST_SHIPS
    lines = [line for line in own_lines(desk) if line.idle]
    random.shuffle(lines)
    for line in lines:
        if arm_of(rules, line.design) or (random.random() < _SHIP_ODDS and needs_ships):
            count = batch_size(rules, line.design)
            yield Build(build=line.design.in_full, count=count, at=line.world.id)


def _growth(desk: Desk, random: Random) -> Iterator[TwOrder]:
    rules = desk.rules
    calm = [w for w in desk.holdings if w.id not in desk.threatened and not w.held]
    mechs = [name for name, troop in rules.troop_types.items() if troop.arm == Arm.MECH]
    expands = bool(mechs) and not _at_full_strength(desk)
    wishes: list[TwOrder] = [Construct(construct_=LAB)]
    if projects := list(Research.options(desk)):
        wishes.append(random.choice(projects))
    sites = [
        (w, i, f) for w in calm for i, f in sorted(w.factories.items()) if f.kind == Plant.GROUND
    ]
    if sites and expands:
        world, id_, factory = random.choice(sites)
        product = random.choice(mechs)
        if room(rules, factory):
            wishes.append(Construct(construct_=product, at=world.id))
        else:
            wishes.append(Upgrade(upgrade=world.id, factory=id_, lines=(product,)))
    if calm and mechs and (expands or not sites):
        world = max(calm, key=lambda w: (w.loyalty.rank, -len(w.factories), w.population))
        shell = Construct(construct_=Plant.GROUND.noun, at=world.id, lines=(random.choice(mechs),))
        if not sites:
            yield shell
        elif random.random() < 1 / 2:
            wishes.append(shell)
    exposed = [
        world
        for world in desk.holdings
        if world.factories
        and any(
            desk.worlds[n].owner not in desk.friends for n in desk.starways.neighbours(world.id)
        )
    ]
    if exposed:
        wishes.append(Fortify(fortify=min(exposed, key=lambda world: world.pd).id))
    random.shuffle(wishes)
    yield from wishes


def _training(desk: Desk, random: Random) -> Iterator[TwOrder]:
    academy = desk.view.works.academies.get(desk.me)
    if academy and not academy.courses and random.random() < 1 / 2:
        yield from Train.options(desk)
