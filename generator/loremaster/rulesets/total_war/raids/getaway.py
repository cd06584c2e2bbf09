"""Where raiders go afterwards (tw.raid.return)."""

from collections.abc import Sequence

from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.raid import RaidPlan
from loremaster.rulesets.total_war.standing import AfterRaid
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_own, refuges
from loremaster.rulesets.total_war.words import Spot, Vessel


def will_stay(game: Game, plan: RaidPlan, force: Sequence[Unit]) -> bool:
    """All stay if any regiment is to. No one waits for an invasion on a treaty partner's world."""
    choices = [game.orders_of(unit).after_raid for unit in force if game.gauge.ground(unit)]
    hostile = game.relations.hostile(plan.faction, game.worlds[plan.target].owner)
    return hostile and AfterRaid.STAY in choices


def dig_in(game: Game, plan: RaidPlan, force: Sequence[Unit]) -> None:
    """They hold their ground in plain sight, and have made this turn's attack."""
    for unit in force:
        if not game.gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP):
            game.place(unit, unit.world, plan.spots[0])
        unit.raider = not unit.hull
        game.records.attacked.add(unit.id)
        game.records.covers.pop(unit.id, None)


def go_home(game: Game, plan: RaidPlan, force: Sequence[Unit]) -> bool:
    """Whether it leaves the system. If not, it is left where it was before it struck."""
    game.records.attacked.update(unit.id for unit in force)
    stowage = Stowage(game.gauge, force)
    if plan.home == plan.target or not stowage.can_jump or stowage.shortage(jumping=True):
        return False
    opening = game.desks[plan.faction].own.units
    # The spots that it left are known only if it set out this turn.
    direct = plan.origin == plan.home and all(unit.id in opening for unit in force)
    spots = {u.id: opening[u.id].at if direct else _mooring(game, u, plan.home) for u in force}
    for unit in force:
        _send(game, unit, plan.home, spots[unit.id])
    return True


def ship_prize(game: Game, plan: RaidPlan, prize: Unit) -> None:
    """A stolen unit travels crated, so it needs no berth, but it must be unloaded somewhere."""
    welcome = refuges(game, plan.home, plan.faction)
    home = plan.home if welcome else nearest_own(game, plan.home, plan.faction) or plan.home
    _send(game, prize, home, _mooring(game, prize, home))


def _mooring(game: Game, unit: Unit, world: str) -> Spot:
    havens = refuges(game, world, unit.faction)
    lands = havens and not game.gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP)
    return havens[0] if lands else Spot.ZENITH


def _send(game: Game, unit: Unit, world: str, at: Spot) -> None:
    game.place(unit, world, at)
    unit.away_until = game.turn + 1
