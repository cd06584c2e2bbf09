"""Fighting a set of exchanges at once: all roll from one frozen state, then all take effect."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, split, total
from loremaster.rulesets.fgc.combat import megamek, ships
from loremaster.rulesets.fgc.combat.engagement import Blow, Engagement, Party, share_out, spread
from loremaster.rulesets.fgc.combat.exchange import (
    modifier_change,
    resolve_exchange,
    salvageable,
)
from loremaster.rulesets.fgc.combat.fights import Fight, order_out
from loremaster.rulesets.fgc.combat.losses import control_damage, counting
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.sides import named_faction
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Exchange, Volley
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.standing import OnTwelve
from loremaster.rulesets.fgc.words import Mobility


def exchange_fire(game: Game, engagements: Sequence[Engagement]) -> dict[str, Decimal]:
    """Returns the FP, with skill, that each unit in them lost before damage control."""
    share_out(game, engagements)
    games = {each: result for each in engagements if (result := megamek.consult(game, each))}
    fought = {
        each: megamek.exchange_of(game, each, games[each]) if each in games else _roll(game, each)
        for each in engagements
    }
    blows = {
        each: [blow for pair in _pairs(each, exchange) for blow in spread(game, each.fight, *pair)]
        for each, exchange in fought.items()
    }
    for each, exchange in fought.items():
        _record(game, each, exchange)
    opening = {
        blow.member.unit.id: (blow.member.unit, game.rules.strength(blow.member.unit))
        for each in blows.values()
        for blow in each
    }
    for each, exchange in fought.items():
        each.fight.exchanges.append(exchange)
        each.fight.rolled |= not exchange.played
        if each in games:
            blows[each] = megamek.sink_ships(game, each.fight, games[each], blows[each])
        ships.strike(game, each.fight, blows[each])
    for each, exchange in fought.items():
        for party, volley in _pairs(each, exchange):
            blows[each] += ships.carry_out_feats(game, each.fight, party, volley)
    hits = {id_: before - game.rules.strength(unit) for id_, (unit, before) in opening.items()}
    for each, exchange in fought.items():
        _control_damage(game, blows[each])
        for party, volley in _pairs(each, exchange):
            _shake(each, party, volley)
    for blow in (blow for each in blows.values() for blow in each):
        blow.member.closing_fp = blow.member.unit.fp
    for each, result in games.items():
        megamek.settle(game, each, result, fought[each])
    return hits


def _pairs(engagement: Engagement, exchange: Exchange) -> list[tuple[Party, Volley]]:
    return list(zip(engagement.parties, exchange.volleys, strict=True))


def _roll(game: Game, engagement: Engagement) -> Exchange:
    combatants = [_combatant(game, engagement.fight, party) for party in engagement.parties]
    return resolve_exchange(game.rules, engagement.fight.cup, engagement.arena, combatants)


def _combatant(game: Game, fight: Fight, party: Party) -> Combatant:
    side = party.side
    priority = None
    if len(party.enemies) > 1:
        named = named_faction(game, side.commander, side.standing.target_priority)
        priority = next((each.role for each in party.enemies if named in each.side.factions), None)
    return Combatant(
        role=party.role,
        fp=cents(total(party.committed(game).values())),
        exposed=cents(total(party.exposed(game).values())),
        enemies=tuple(enemy.role for enemy in party.enemies),
        defending=not side.attacking,
        modifier=party.modifier,
        priority=priority,
        forces_retreat=side.standing.on_crit_12 == OnTwelve.RETREAT,
        has_ships=any(member.unit.hulls for member in party.slices),
        has_boarders=bool(ships.boarders(game, fight, party)),
    )


def _record(game: Game, engagement: Engagement, exchange: Exchange) -> None:
    fight = engagement.fight
    fight.damage += salvageable(game.rules, exchange)
    fight.ground_battles += engagement.arena == Arena.GROUND
    for party in engagement.parties:
        role, record = party.role, party.side.record
        record.modifier += modifier_change(exchange, role)
        record.won_last = exchange.winner == role
        record.battles_won += record.won_last and engagement.arena == Arena.GROUND
        committed: dict[str, Decimal] = defaultdict(Decimal)
        for member, fp in party.committed(game).items():
            member.fought = True
            committed[member.unit.faction] += fp
        captured = total(volley.captured_by.get(role, ZERO) for volley in exchange.volleys)
        stakes = committed if any(committed.values()) else dict.fromkeys(committed, Decimal(1))
        shares = split(captured, stakes, lambda faction: fight.cup.lot("salvage", faction))
        for faction, fp in committed.items():
            fight.tallies[faction].committed_fp += cents(fp)
            fight.tallies[faction].captured_fp += shares[faction]


def _control_damage(game: Game, blows: Sequence[Blow]) -> None:
    """For each surviving unit, on what it lost in this exchange (r.double-recovery)."""
    for blow in blows:
        unit = blow.member.unit
        before = game.rules.strength(unit)
        with counting(game, blow.member):
            control_damage(game, unit, blow.lost)
        blow.volley.recovered += game.rules.strength(unit) - before


def _shake(engagement: Engagement, party: Party, volley: Volley) -> None:
    """A rout on the ground takes the whole side with it, and one in space only the craft."""
    fight = engagement.fight
    on_ground = engagement.arena == Arena.GROUND
    members = fight.present(party.side) if on_ground else list(party.slices)
    if volley.disrupted:
        for member in members:
            member.disrupted_in = fight.round + 1
    if volley.routed:
        fleeing = [m for m in members if on_ground or m.unit.mobility != Mobility.STATIC]
        order_out(fleeing, Leaving.ROUTED, fight.round + 1)
