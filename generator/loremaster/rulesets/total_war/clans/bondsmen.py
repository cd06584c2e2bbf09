"""Phase 4: bondsmen muster as soon as they are paid for (tw.clan.bondsmen)."""

from itertools import count

from loremaster.core.amounts import show
from loremaster.core.events import Event, Verdict
from loremaster.core.names import fold
from loremaster.rulesets.total_war.blockades import blockaded
from loremaster.rulesets.total_war.clans.bondsmen_order import (
    RULE,
    BondsmenPlan,
    IndoctrinationPlan,
)
from loremaster.rulesets.total_war.clans.motions import ClanOrderDone, ClanOrderVoid
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.territory import safe_locations
from loremaster.rulesets.total_war.words import HONOR, Experience, Loyalty, Make, Spot


class BondsmenMustered(Event):
    kind = "bondsmen_mustered"
    unit: str
    tag: str
    world: str
    location: Spot
    experience: Experience
    loyalty: Loyalty


def raise_bondsmen(game: Game) -> None:
    plans = [p for p in game.plans if isinstance(p, BondsmenPlan | IndoctrinationPlan)]
    for plan in [plan for plan in plans if _hindrance(game, plan)]:
        _refund(game, plan, _hindrance(game, plan))
        plans.remove(plan)
    least = game.rules.clans.bondsmen.least_honor
    # A Clan may have lost honor earlier in the turn. Its least urgent orders give way.
    for plan in sorted(plans, key=lambda plan: (-plan.priority, -plan.cost[HONOR])):
        if game.has(plan.faction, HONOR) < least:
            _refund(game, plan, f"It would have left you with less than {show(least)} honor.")
        elif isinstance(plan, BondsmenPlan):
            _muster(game, plan)
        else:
            (unit,) = game.units(plan.faction, [plan.unit])
            unit.loyalty = unit.loyalty.shifted(1)
            what = f"{unit.name} is now {unit.loyalty}."
            game.report(plan, Verdict.DONE, ClanOrderDone(what=what))


def _sites(game: Game, plan: BondsmenPlan) -> list[Spot]:
    world, safe = game.worlds[plan.world], safe_locations(game, plan.world, plan.faction)
    return [spot for spot in safe if world.holder(spot) == plan.faction]


def _hindrance(game: Game, plan: BondsmenPlan | IndoctrinationPlan) -> str:
    if isinstance(plan, IndoctrinationPlan):
        return "" if game.units(plan.faction, [plan.unit]) else "The unit is no longer yours."
    name = game.worlds[plan.world].name
    if blockaded(game, plan.world, plan.faction):
        return f"{name} is blockaded."
    return "" if _sites(game, plan) else f"You have no safe location on {name}."


def _refund(game: Game, plan: Plan, why: str) -> None:
    for resource, amount in plan.cost.items():
        game.post(plan.faction, resource, amount, f"Refund: {plan.summary}", RULE)
    game.report(plan, Verdict.FAILED, ClanOrderVoid(why=f"{why} What you paid is returned."))


def _muster(game: Game, plan: BondsmenPlan) -> None:
    sites, world = _sites(game, plan), game.worlds[plan.world]
    stars = game.rules.units.experience[Experience.REGULAR].stars
    taken = {fold(unit.name) for unit in game.factions[plan.faction].units.values()}
    names = (f"{world.name[:80]} Provisional Garrison {number}" for number in count(1))
    unit = Unit(
        name=plan.name or next(name for name in names if fold(name) not in taken),
        world=world.id,
        at=plan.location if plan.location and plan.location in sites else sites[0],
        loyalty=Loyalty.QUESTIONABLE,
        battalions=[
            Battalion(type=plan.type, make=Make.SECOND_LINE, stars=stars) for _ in range(plan.count)
        ],
        built=game.turn,
        bondsmen=True,
    )
    game.add_unit(plan.faction, unit, plan.key, "Bondsmen", RULE)
    mustered = BondsmenMustered(
        place=world.id,
        unit=unit.name,
        tag=unit.tag,
        world=world.name,
        location=unit.at,
        experience=game.gauge.experience(unit),
        loyalty=unit.loyalty,
    )
    game.report(plan, Verdict.DONE, mustered)
