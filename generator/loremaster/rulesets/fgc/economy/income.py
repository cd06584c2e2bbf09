"""What a faction's worlds give it as a turn opens: RP, and capacity to build."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import ZERO, cents, total
from loremaster.core.names import listing
from loremaster.rulesets.fgc.comms.income import comms_grants
from loremaster.rulesets.fgc.desk import Desk, once_per_desk
from loremaster.rulesets.fgc.economy.plants import is_captured, plant_sites, pool_of, working_plants
from loremaster.rulesets.fgc.purse import Grant
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex, Improvement, World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass, so_many

MOST_HEXES_LISTED = 8


class Stoppage(NamedTuple):
    """A reason for income not to arrive."""

    reason: str
    rule: str


CONTESTED = Stoppage("Lost in contested space", "fgc.hex.status")
TERRORIZED = Stoppage("Lost to terror", "fgc.hex.status")
CAPITAL_LOST = Stoppage("Lost around a fallen capital", "fgc.hex.regional-loss")
BLOCKADED = Stoppage("Frozen by a blockade", "fgc.order.blockade")
STRIPPED = Stoppage("Lost to an emergency muster", "fgc.move.unplanned")
DISRUPTED = Stoppage("Lost to commerce raiders", "fgc.order.commerce-disruption")
OFFLINE = Stoppage("Lost to improvements out of action", "fgc.hex.improvements")


def world_output(rules: Rules, world: World) -> Decimal:
    economy = rules.economy
    output = economy.worlds[world.status]
    for improvement in world.improvements:
        output += revenue(rules, improvement)
    return output


def revenue(rules: Rules, improvement: Improvement) -> Decimal:
    income = rules.economy.facilities[improvement.kind].income
    return income if improvement.share == 1 else cents(income * improvement.share)


def hex_output(rules: Rules, hex_: Hex, owner: str) -> Decimal:
    """An owner's RP from a hex, before any status.

    Hidden worlds are left out, or the size of a raider's haul would give them away.
    """
    held = (world for world in hex_.worlds.values() if world.owner == owner and not world.hidden)
    return total(world_output(rules, world) for world in held)


def hex_stoppage(hex_: Hex, turn: int) -> Stoppage | None:
    """The status that keeps every owner in a hex from earning (r.terrorized)."""
    if hex_.contested:
        return CONTESTED
    return TERRORIZED if hex_.terrorized_until >= turn else None


def income_grants(desk: Desk) -> list[Grant]:
    earned = _earnings(desk)
    # A mercenary command pays its debts with its overhead.
    repaid = ZERO if desk.own.mercenary else min(desk.own.debt, total(g.amount for g in earned))
    debt = Grant(RP, -repaid, "Owed since a raid", "fgc.order.resource-raid")
    return [grant for grant in (*earned, debt, *capacity_grants(desk)) if grant.amount]


def income(desk: Desk) -> Decimal:
    """This turn's RP, after statuses and before any debt."""
    return total(grant.amount for grant in _earnings(desk))


def spendable(desk: Desk) -> Decimal:
    """The RP that orders can draw on this turn."""
    return desk.own.rp + max(ZERO, income(desk) - desk.own.debt)


@once_per_desk
def _earnings(desk: Desk) -> Sequence[Grant]:
    """Everything at its full rate, then what each stoppage takes back."""
    economy = desk.rules.economy
    worlds = Counter(world.status for world in desk.holdings)
    facilities: dict[Facility, list[Decimal]] = defaultdict(list)
    for each in (each for world in desk.holdings for each in world.improvements):
        facilities[each.kind].append(revenue(desk.rules, each))
    lines = [(so_many(worlds[k], k), worlds[k] * economy.worlds[k]) for k in reversed(WorldClass)]
    lines += [(so_many(len(facilities[k]), k), total(facilities[k])) for k in Facility]
    gross = [Grant(RP, amount, reason, "fgc.econ.income") for reason, amount in lines]
    held = {world.hex for world in desk.holdings} if desk.own.frozen_rp else set()
    freed = total(rp for h, rp in desk.own.frozen_rp.items() if h in held and not desk.blockaded(h))
    return [*gross, Grant(RP, freed, "Released from a blockade", BLOCKADED.rule), *_losses(desk)]


def frozen_after(desk: Desk) -> dict[str, Decimal]:
    """A blockade holds back one turn's RP, and the rest is lost (r.blockade)."""
    frozen: dict[str, Decimal] = defaultdict(Decimal)
    for world in desk.holdings:
        if desk.blockaded(world.hex):
            earns = stoppage_in(desk, world.hex) == BLOCKADED
            frozen[world.hex] += earns * (world_output(desk.rules, world) - _offline(desk, world))
    kept = {h: max(rp, desk.own.frozen_rp.get(h, ZERO)) for h, rp in sorted(frozen.items())}
    return {hex_id: rp for hex_id, rp in kept.items() if rp}


def stoppage_in(desk: Desk, hex_id: str) -> Stoppage | None:
    hex_, own = desk.view.hexes[hex_id], desk.own
    if stoppage := hex_stoppage(hex_, desk.turn):
        return stoppage
    if own.no_income_until.get(hex_id, -1) >= desk.turn:
        return CAPITAL_LOST
    if own.stripped_until.get(hex_id, -1) >= desk.turn:
        return STRIPPED
    return BLOCKADED if hex_.blockaded_by and desk.blockaded(hex_id) else None


def _losses(desk: Desk) -> Iterator[Grant]:
    lost: dict[Stoppage, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    earning: dict[str, Decimal] = {}
    raided: dict[str, Decimal] = defaultdict(Decimal)
    for each in desk.own.disruptions:
        raided[each.hex] += each.rp
    for world in sorted(desk.holdings, key=lambda world: world.id):
        if stoppage := stoppage_in(desk, world.hex):
            lost[stoppage][world.hex] += world_output(desk.rules, world)
            continue
        if offline := _offline(desk, world):
            lost[OFFLINE][world.hex] += offline
        if desk.rules.comms.in_play or raided[world.hex]:
            output = world_output(desk.rules, world) - offline
            if cut := min(output, raided[world.hex]):
                lost[DISRUPTED][world.hex] += cut
                raided[world.hex] -= cut
            earning[world.id] = output - cut
    for stoppage, by_hex in sorted(lost.items()):
        where = _hexes(hex_id for hex_id, amount in by_hex.items() if amount)
        yield Grant(RP, -total(by_hex.values()), f"{stoppage.reason} ({where})", stoppage.rule)
    yield from comms_grants(desk, earning)


def _offline(desk: Desk, world: World) -> Decimal:
    idle = (each for each in world.improvements if each.offline_until >= desk.turn)
    return total(revenue(desk.rules, each) for each in idle)


def _hexes(ids: Iterable[str]) -> str:
    hexes = sorted(ids)
    if len(hexes) > MOST_HEXES_LISTED:
        return f"{len(hexes)} hexes"
    return f"{'hex' if len(hexes) == 1 else 'hexes'} {listing(hexes)}"


@once_per_desk
def capacity_grants(desk: Desk) -> Sequence[Grant]:
    plants: dict[tuple[str, Facility], list[Decimal]] = defaultdict(list)
    for world in plant_sites(desk):
        for plant in working_plants(desk, world):
            pool = pool_of(desk, plant.kind, world, is_captured(plant, desk.own.tech))
            plants[pool, plant.kind].append(plant.share)
    grants = []
    for (pool, kind), shares in sorted(plants.items()):
        amount = cents(total(shares) * desk.rules.economy.facilities[kind].capacity)
        reason = f"{so_many(len(shares), kind)} at work"
        grants.append(Grant(pool, amount, reason, "fgc.build.capacity"))
    return grants
