"""Whom raiders pass for, from their first jump until they are clear (tw.raid.framing)."""

from collections.abc import Sequence

from loremaster.core.events import ALIAS
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.raid import RaidPlan
from loremaster.rulesets.total_war.orders.sortie import Aim, SortiePlan
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Power

PIRATES = f"{ALIAS}Pirates"


def disguise(game: Game, plan: SortiePlan, units: Sequence[Unit]) -> None:
    """Even raiders under their own flag go unnamed."""
    if isinstance(plan, RaidPlan):
        pirate = game.factions[plan.faction].kind == Power.PIRATE
        cover = plan.cover or (PIRATES if pirate else plan.faction)
        game.records.covers.update({unit.id: cover for unit in units})


def resume_covers(game: Game) -> None:
    """Raiders who were mauled keep theirs while they wait or move, and not in another attack."""
    attacks = (plan for plan in game.plans_of(SortiePlan) if plan.aim != Aim.MOVE)
    attacking = {id_ for plan in attacks for id_ in plan.units}
    for unit in game.state.units():
        if unit.cover and unit.id not in attacking:
            game.records.covers[unit.id] = unit.cover


def keep_covers(game: Game) -> None:
    """A fight may leave raiders unable to go on or go home, which must not unmask them."""
    for unit in game.state.units():
        cover = game.records.covers.get(unit.id, unit.faction)
        abroad = not game.relations.friendly(unit.faction, game.worlds[unit.world].owner)
        exposed = abroad and unit.at.in_space and unit.away_until <= game.turn
        mauled = unit.cover or (unit.world, unit.at) in game.records.battlefields
        mauled = mauled or _short_of_ships(game, unit)
        unit.cover = cover if cover != unit.faction and exposed and mauled else ""


def _short_of_ships(game: Game, unit: Unit) -> bool:
    """Whether its jumpship is gone, as it may be with no battle."""
    if unit.id not in game.records.covers:
        return False
    force = (u for u in game.units_at(unit.world, unit.at) if u.faction == unit.faction)
    return bool(Stowage(game.gauge, force).shortage(jumping=True))
