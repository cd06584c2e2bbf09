"""Testing for victory at the end of a round."""

from loremaster.rulesets.fgc.combat.fights import (
    Fight,
    Side,
    craft,
    factions_in,
    order_out,
    troops,
    units_of,
)
from loremaster.rulesets.fgc.combat.interdiction import pursuers
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.sides import named_faction, strongest
from loremaster.rulesets.fgc.combat.volley import Arena, Exchange
from loremaster.rulesets.fgc.events.combat import Action, Result
from loremaster.rulesets.fgc.game import Game


def judge(game: Game, fight: Fight) -> None:
    """Send away the attackers whose one exchange is over, and the losers of an invasion."""
    if fight.action != Action.INVASION:
        _judge_battle(fight)
    elif _latest(fight, Arena.GROUND) and fight.ground_battles >= game.rules.combat.ground_battles:
        for side in _losers(game, fight):
            side.beaten = True
            order_out(fight.present(side), Leaving.BEATEN, fight.round)


def _latest(fight: Fight, arena: Arena) -> Exchange | None:
    now = (each for each in fight.exchanges if (each.round, each.arena) == (fight.round, arena))
    return next(now, None)


def _judge_battle(fight: Fight) -> None:
    """A battle is one exchange at the objective (r.length)."""
    exchange = _latest(fight, Arena.GROUND if fight.world else Arena.SPACE)
    fighting = [s for s in fight.sides if craft(m for m in fight.holding(s) if not m.leaving)]
    if exchange and fight.round < fight.forced_rounds and len(fighting) > 1:
        return
    roles = [volley.role for volley in exchange.volleys] if exchange else []
    for side in fight.attackers:
        if side.result:
            continue
        role = next((role for role in roles if role.split("+")[0] in side.factions), None)
        if exchange and role:
            side.result = Result.WON if exchange.winner == role else Result.LOST
        elif not fight.world and not fight.holding(side):
            side.result = Result.LOST
        elif not fight.world or fight.ready(fight.landed(fight.holding(side))):
            side.result = Result.UNOPPOSED
        if side.result:
            order_out(fight.present(side), Leaving.DONE, fight.round)


def _losers(game: Game, fight: Fight) -> list[Side]:
    """r.invasion-end. A tie between invaders beats neither of them."""
    ground = {
        side: game.strength(units_of(standing))
        for side in fight.sides
        if not side.beaten
        and (standing := [m for m in fight.landed(fight.present(side)) if not m.leaving])
    }
    swept = [side for side in ground if side.record.battles_won == fight.ground_battles]
    top = [side for side in ground if ground[side] == max(ground.values())]
    if swept and len(ground) == 2:
        top = swept
    top = [side for side in top if not side.attacking] or top
    return [
        side
        for side in fight.sides
        if side not in top
        and not side.beaten
        # A side that is already getting away keeps its own reason for leaving.
        and troops(fight.present(side) if pursuers(fight, side) else fight.holding(side))
        and any(side in victor.enemies for victor in top)
    ]


def conclude(game: Game, fight: Fight) -> None:
    """End the fight if its attackers are gone, or have the world to themselves."""
    if fight.action != Action.INVASION:
        fight.over = not any(fight.present(side) for side in fight.attackers)
        return
    invaders = [side for side in fight.attackers if troops(fight.present(side))]
    opposed = any(troops(fight.present(enemy)) for side in invaders for enemy in side.enemies)
    holders = {
        side: landed
        for side in invaders
        if (landed := [m for m in fight.landed(fight.present(side)) if not m.leaving])
    }
    fight.over = not invaders or (bool(holders) and not opposed)
    if fight.over and holders:
        for side in invaders:
            side.result = Result.WON if fight.ground_battles else Result.UNOPPOSED
        ashore = [member for landed in holders.values() for member in landed]
        wishes = {named_faction(game, m.unit.faction, m.standing.claimant) for m in ashore}
        agreed = wishes.pop() if len(wishes) == 1 else None
        fight.conqueror = (
            agreed if agreed in factions_in(ashore) else strongest(game, fight, ashore)
        )
