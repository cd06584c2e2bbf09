"""Phase 9: finishing the training, repairs and refits that were paid for."""

from collections.abc import Collection
from decimal import Decimal
from math import ceil

from loremaster.core.amounts import CENT, ZERO, cents
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.combat.losses import mend
from loremaster.rulesets.fgc.development.experience import shifted
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.plants import plants_for
from loremaster.rulesets.fgc.events.development import (
    Interruption,
    Refitted,
    Repaired,
    Trained,
    WorkInterrupted,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.refit import RefitPlan
from loremaster.rulesets.fgc.orders.repair import RepairPlan
from loremaster.rulesets.fgc.orders.train import TrainPlan
from loremaster.rulesets.fgc.orders.unit_work import UnitWorkPlan
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import FailedRetention
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, Skill


def finish_unit_work(game: Game) -> None:
    plans = game.plans_of(UnitWorkPlan)
    contested = contested_hexes(game.state) if plans else set()
    for plan in plans:
        before = game.desks[plan.faction].own.units[plan.unit]
        unit = game.state.factions[plan.faction].units.get(plan.unit)
        why = _interruption(game, plan, before, unit, contested) if unit else Interruption.LOST
        if why:
            refund = _refund(game, plan) if unit else ZERO
            event = WorkInterrupted(unit=before.name, why=why, refund=refund)
            game.report(plan, Verdict.FAILED, event)
        elif unit and isinstance(plan, TrainPlan):
            _train(game, plan, unit)
        elif unit and isinstance(plan, RepairPlan):
            _repair(game, plan, before, unit)
        elif unit and isinstance(plan, RefitPlan):
            _refit(game, plan, unit)


def _interruption(
    game: Game, plan: UnitWorkPlan, before: Unit, unit: Unit, contested: Collection[str]
) -> Interruption | None:
    if unit.engaged:
        return Interruption.ENGAGED
    if isinstance(plan, TrainPlan):
        return None
    if unit.hex != before.hex:
        return Interruption.MOVED
    worlds = game.state.hexes[unit.hex].worlds.values()
    if isinstance(plan, RefitPlan):
        if plan.to.ship and all(hull.name != plan.to.ship for hull in unit.hulls):
            return Interruption.SHIP_LOST
        works = any(friendly(game.state, plan.faction, world.owner) for world in worlds)
    else:
        kinds = plants_for(before.arm, before.mobility)
        plants = (p for w in worlds for p in w.improvements if w.operator(p) == plan.faction)
        works = any(plant.kind in kinds and plant.offline_until < game.turn for plant in plants)
    return None if works and unit.hex not in contested else Interruption.SITE


def _refund(game: Game, plan: UnitWorkPlan) -> Decimal:
    paid = cents(plan.bought * plan.rate) if isinstance(plan, RepairPlan) else plan.cost[RP]
    game.purses[plan.faction].post(RP, paid, f"Refund: {plan.summary}", plan.rule)
    return paid


def _train(game: Game, plan: TrainPlan, unit: Unit) -> None:
    unit.skill = plan.skill
    if unit.team:
        unit.team.successes = 0
    if unit.skill == Skill.VETERAN:
        # Only what it does as a veteran counts toward elite.
        unit.operations = []
    event = Trained(unit=unit.name, skill=unit.skill, strength=game.rules.strength(unit))
    game.report(plan, Verdict.DONE, event)


def _repair(game: Game, plan: RepairPlan, before: Unit, unit: Unit) -> None:
    """r.retention. A green unit has no skill to lose, and does not roll."""
    table = game.rules.development.retention
    # Field repairs or a sunk ship may have left less to mend than was paid for.
    added = max(ZERO, plan.bought - (before.full_fp - before.fp))
    full = unit.full_fp + added
    gain = min(plan.bought, full - unit.fp)
    share = 100 * (full - unit.fp) / full
    missing = min(ceil(share), max(table.targets))
    target = roll = None
    if share >= table.safe_below and unit.skill != Skill.GREEN:
        target = table.targets[min(band for band in table.targets if band >= missing)]
        roll = game.covert.roll("retention", unit.id, role=plan.faction, dice=2, sides=6)
    passed = roll is None or target is None or roll.total >= target
    choice = game.standing(plan.faction, unit.hex, unit).on_failed_retention
    waived = not passed and choice == FailedRetention.WAIVE
    if waived:
        gain = ZERO
    else:
        unit.full_fp = full
        unit.skill = unit.skill if passed else shifted(unit.skill, -1)
        mend(game, unit, gain, "Repaired at a plant", plan.rule)
    refund = cents(plan.bought * plan.rate) - cents(gain * plan.rate)
    game.purses[plan.faction].post(RP, refund, f"Refund: {plan.summary}", plan.rule)
    event = Repaired(
        place=unit.hex,
        unit=unit.name,
        gain=gain,
        fp=unit.fp,
        full_fp=unit.full_fp,
        missing=missing,
        target=target,
        roll=roll,
        keeps_skill=passed or waived,
        skill=unit.skill,
        refund=refund,
        waived=waived,
        short_of=plan.short_of,
    )
    done = Verdict.PARTLY if plan.short_of else Verdict.DONE
    game.report(plan, Verdict.FAILED if waived else done, event)


def _refit(game: Game, plan: RefitPlan, unit: Unit) -> None:
    """What was damaged stays damaged in the same proportion, or a refit would be a safe repair."""
    to = plan.to
    hull = next((hull for hull in unit.hulls if hull.name == to.ship), None)
    now, full = (hull.fp, hull.full_fp) if hull else (unit.fp, unit.full_fp)
    fp = max(CENT, cents(to.new_fp * now / full)) if full else to.new_fp
    if hull:
        hull.fp, hull.damage = fp, to.new_fp - fp
    game.change_fp(unit, fp - now, "Refitted", plan.rule)
    unit.full_fp = max(unit.fp, unit.full_fp + to.new_fp - full)
    unit.arm, unit.tech = to.arm, to.tech
    if len(unit.hulls) <= 1:
        unit.type = to.type
    event = Refitted(
        place=unit.hex,
        unit=unit.name,
        ship=to.ship,
        type=to.type,
        fp=unit.fp,
        full_fp=unit.full_fp,
    )
    game.report(plan, Verdict.DONE, event)
