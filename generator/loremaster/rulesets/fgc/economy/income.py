"""What a faction's worlds give it as a turn opens: RP, and capacity to build."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import ZERO, total
from loremaster.core.names import listing
from loremaster.rulesets.fgc.comms.income import comms_grants
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.plants import is_captured, pool_of, working_plants
from loremaster.rulesets.fgc.purse import Grant
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex, World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass

MOST_HEXES_LISTED = 8


class Stoppage(NamedTuple):
    """A reason for income not to arrive."""

    reason: str
    rule: str


CONTESTED = Stoppage("Lost in contested space", "fgc.hex.status")
TERRORIZED = Stoppage("Lost to terror", "fgc.hex.status")
CAPITAL_LOST = Stoppage("Lost around a fallen capital", "fgc.hex.regional-loss")
OFFLINE = Stoppage("Lost to improvements out of action", "fgc.hex.improvements")


def world_output(rules: Rules, world: World) -> Decimal:
    economy = rules.economy
    output = economy.worlds[world.status]
    for improvement in world.improvements:
        output += economy.facilities[improvement.kind].income
    return output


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
    repaid = min(desk.own.debt, total(grant.amount for grant in earned))
    debt = Grant(RP, -repaid, "Owed since a raid", "fgc.order.resource-raid")
    return [grant for grant in (*earned, debt, *capacity_grants(desk)) if grant.amount]


def income(desk: Desk) -> Decimal:
    """This turn's RP, after statuses and before any debt."""
    return total(grant.amount for grant in _earnings(desk))


def spendable(desk: Desk) -> Decimal:
    """The RP that orders can draw on this turn."""
    return desk.own.rp + max(ZERO, income(desk) - desk.own.debt)


def counted(count: int, kind: WorldClass | Facility) -> str:
    """`1 shipyard`, `2 military factories`."""
    noun = f"{kind} centre" if kind == Facility.IC else str(kind)
    if count != 1:
        noun = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{count} {noun}"


def _earnings(desk: Desk) -> list[Grant]:
    """Everything at its full rate, then what each stoppage takes back."""
    economy = desk.rules.economy
    worlds = Counter(world.status for world in desk.holdings)
    facilities = Counter(each.kind for world in desk.holdings for each in world.improvements)
    lines = [(counted(worlds[k], k), worlds[k] * economy.worlds[k]) for k in reversed(WorldClass)]
    lines += [
        (counted(facilities[k], k), facilities[k] * economy.facilities[k].income) for k in Facility
    ]
    gross = [Grant(RP, amount, reason, "fgc.econ.income") for reason, amount in lines]
    return [*gross, *_losses(desk)]


def _losses(desk: Desk) -> Iterator[Grant]:
    lost: dict[Stoppage, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    earning: dict[str, Decimal] = {}
    for world in desk.holdings:
        stoppage = hex_stoppage(desk.view.hexes[world.hex], desk.turn)
        if not stoppage and desk.own.no_income_until.get(world.hex, -1) >= desk.turn:
            stoppage = CAPITAL_LOST
        if stoppage:
            lost[stoppage][world.hex] += world_output(desk.rules, world)
            continue
        if desk.rules.comms.in_play:
            earning[world.id] = world_output(desk.rules, world) - _offline(desk, world)
        for each in world.improvements:
            if each.offline_until >= desk.turn:
                lost[OFFLINE][world.hex] += desk.rules.economy.facilities[each.kind].income
    for stoppage, by_hex in sorted(lost.items()):
        where = _hexes(hex_id for hex_id, amount in by_hex.items() if amount)
        yield Grant(RP, -total(by_hex.values()), f"{stoppage.reason} ({where})", stoppage.rule)
    yield from comms_grants(desk, earning)


def _offline(desk: Desk, world: World) -> Decimal:
    idle = (each for each in world.improvements if each.offline_until >= desk.turn)
    return total(desk.rules.economy.facilities[each.kind].income for each in idle)


def _hexes(ids: Iterable[str]) -> str:
    hexes = sorted(ids)
    if len(hexes) > MOST_HEXES_LISTED:
        return f"{len(hexes)} hexes"
    return f"{'hex' if len(hexes) == 1 else 'hexes'} {listing(hexes)}"


def capacity_grants(desk: Desk) -> Iterator[Grant]:
    plants = Counter(
        (pool_of(desk, plant.kind, world, is_captured(plant, desk.own.tech)), plant.kind)
        for world in desk.holdings
        if world.improvements
        for plant in working_plants(desk, world)
    )
    for (pool, kind), count in sorted(plants.items()):
        amount = count * desk.rules.economy.facilities[kind].capacity
        yield Grant(pool, amount, f"{counted(count, kind)} at work", "fgc.build.capacity")
