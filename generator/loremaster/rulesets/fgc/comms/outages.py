"""What an outage costs, in income and in intelligence."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, cents
from loremaster.rulesets.fgc.comms.saved import Blockage, Outage
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import State


def loss_percent(rules: Rules, outage: Outage | None, turn: int) -> Decimal:
    table = rules.comms.outages
    return table.after(table.first, turn - outage.since) if outage else ZERO


def blockage_percent(rules: Rules, blockage: Blockage | None, turn: int) -> Decimal:
    if not blockage:
        return ZERO
    table = rules.comms.partial
    first = cents(Decimal(100 * blockage.blocked) / blockage.border / table.divisor)
    return table.after(first, turn - blockage.since)


def intel_penalty(rules: Rules, outage: Outage | None, turn: int, *, own: bool) -> int:
    if not outage:
        return 0
    table = rules.comms.outages
    return min(0, (table.own_intel if own else table.outsider_intel) + turn - outage.since)


def intel_modifier(
    state: State, rules: Rules, faction: str, hex_id: str | None, target: str | None
) -> int:
    """What outages add to `faction`'s roll in a hex, against `target`. Either may be missing.

    The worst single penalty applies (r.outage-stack).
    """
    if not rules.comms.in_play:
        return 0
    realms = (state.factions[id_] for id_ in (faction, target) if id_ and id_ in state.factions)
    outages = [(realm.comms.realm_outage, realm.id == faction) for realm in realms]
    worlds = state.hexes[hex_id].worlds.values() if hex_id and hex_id in state.hexes else ()
    outages += [
        (world.outage, world.owner == faction)
        for world in worlds
        if world.owner == faction or (not world.hidden and target in (None, world.owner))
    ]
    return min(
        (intel_penalty(rules, each, state.turn, own=own) for each, own in outages), default=0
    )
