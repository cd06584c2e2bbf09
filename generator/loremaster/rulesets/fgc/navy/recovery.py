"""Phase 9: scuttling wrecks, and then restoring those that are left."""

from collections.abc import Collection
from decimal import Decimal
from functools import partial

from loremaster.core.amounts import cents, percent_of, total
from loremaster.core.events import Verdict
from loremaster.core.inventing import given_name
from loremaster.rulesets.fgc.arms import has_space_fp
from loremaster.rulesets.fgc.combat.losses import mend
from loremaster.rulesets.fgc.combat.theatre import havens
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.events.navy import WreckWork
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.navy.saved import Wreck
from loremaster.rulesets.fgc.orders.wrecks import RecoverPlan, ScuttlePlan
from loremaster.rulesets.fgc.state import Hull, Unit
from loremaster.rulesets.fgc.words import RP, Arm


def work_on_wrecks(game: Game, contested: Collection[str]) -> None:
    for plan in sorted(
        game.plans_of(ScuttlePlan), key=lambda p: game.lot("wreck", p.key, p.faction)
    ):
        event = _scuttle(game, plan)
        game.report(plan, Verdict.DONE if event.what == "scuttled" else Verdict.FAILED, event)
    taken: set[str] = set()
    for job in sorted(
        game.plans_of(RecoverPlan), key=lambda p: game.lot("wreck", p.key, p.faction)
    ):
        calm = job.hex not in contested and havens(game, job.faction, job.hex)
        done = _restore(game, job) if calm and job.ship not in taken else None
        taken.add(job.ship)
        if done:
            game.report(job, Verdict.DONE, done)
        else:
            game.purses[job.faction].post(RP, job.cost[RP], f"Refund: {job.summary}", job.rule)
            event = WreckWork(place=job.hex, what="interrupted", ship=job.name, refund=job.cost[RP])
            game.report(job, Verdict.FAILED, event)
    for unit in game.state.units():
        if unit.recovering and unit.fp == unit.full_fp:
            unit.recovering = False


def _scuttle(game: Game, plan: ScuttlePlan) -> WreckWork:
    news = partial(WreckWork, place=plan.hex, ship=plan.name)
    units = game.state.factions[plan.faction].units.values()
    if plan.wreck not in game.state.wrecks:
        return news(what="gone")
    if not has_space_fp([unit for unit in units if unit.hex == plan.hex and unit.in_line]):
        return news(what="no force")
    roll = game.throw("scuttling", plan.wreck, plan.faction)
    if roll.total < game.rules.navy.wrecks.scuttled_from:
        return news(what="withstood", roll=roll)
    del game.state.wrecks[plan.wreck]
    return news(what="scuttled", roll=roll)


def _restore(game: Game, plan: RecoverPlan) -> WreckWork | None:
    """The hull comes first (fgc.naval.recovery-stages)."""
    unit = game.state.factions[plan.faction].units.get(plan.ship)
    wreck = game.state.wrecks.get(plan.ship)
    if unit and unit.hex == plan.hex:
        mend(game, unit, plan.fp, "Recovered", plan.rule)
        fp, hull, full = unit.fp, total(h.full_fp for h in unit.hulls), unit.full_fp
    elif wreck:
        wreck.restored += plan.fp
        fp, hull, full = wreck.restored, wreck.hull_fp, max(wreck.flotilla_fp, wreck.hull_fp)
    else:
        return None
    moves_at = cents(percent_of(hull, game.rules.navy.wrecks.moves_at))
    if afloat := wreck is not None and fp >= moves_at:
        _refloat(game, plan, game.state.wrecks.pop(plan.ship), full)
    return WreckWork(
        place=plan.hex,
        what="afloat" if afloat else "restored",
        ship=plan.name,
        fp=fp,
        moves_at=moves_at,
        fights_at=hull,
        full_at=full,
    )


def _refloat(game: Game, plan: RecoverPlan, wreck: Wreck, full: Decimal) -> None:
    fp = min(wreck.restored, wreck.hull_fp)
    hull = Hull(
        name=wreck.name,
        design=wreck.design,
        fp=fp,
        collars=wreck.collars,
        damage=wreck.hull_fp - fp,
    )
    unit = Unit(
        name=given_name(wreck.name, names_in_use(game.state.factions[plan.faction])),
        type=wreck.design or "WarShip",
        arm=Arm.NAVAL,
        mobility=wreck.mobility,
        skill=game.rules.forces.new_skill,
        tech=wreck.tech,
        fp=wreck.restored,
        full_fp=full,
        hulls=[hull],
        hex=wreck.hex,
        recovering=True,
    )
    game.add_unit(plan.faction, unit, plan.key, "Recovered", plan.rule)
