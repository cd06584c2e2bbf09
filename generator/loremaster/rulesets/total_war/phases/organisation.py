"""Regiments are merged, split and named last, so that a turn's news uses its orders' names."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from loremaster.core.amounts import Amount, cents
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup, model_of
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.orders.organise import (
    RULE,
    DetachPlan,
    JoinPlan,
    LabelPlan,
    regiment_fault,
)
from loremaster.rulesets.total_war.words import Experience, Loyalty


class Regrouped(Event):
    kind = "regrouped"
    unit: str
    what: str
    mean: Amount
    experience: Experience
    loyalty: Loyalty


Hindrance = Literal["gone", "engaged", "apart", "unfit"]


class NotRegrouped(Event):
    kind = "not_regrouped"
    why: Hindrance


class Labelled(Event):
    kind = "labelled"


def reorganise(game: Game) -> None:
    for join in game.plans_of(JoinPlan):
        units = game.units(join.faction, [join.into, *join.units])
        if not _hindered(game, join, units, gone=len(units) < 2 or units[0].id != join.into):
            _join(game, join, units[0], units[1:])
    for split in game.plans_of(DetachPlan):
        units = game.units(split.faction, [split.unit])
        have = Counter(model_of(each) for unit in units for each in unit.battalions)
        if not _hindered(game, split, units, gone=not have > Counter(split.models)):
            _detach(game, split, units[0])
    for label in game.plans_of(LabelPlan):
        _label(game, label)


def _hindered(game: Game, plan: Plan, units: Sequence[Unit], *, gone: bool) -> bool:
    places = {
        (unit.world, unit.at.in_space and unit.at, unit.away_until > game.turn) for unit in units
    }
    why: Hindrance
    if gone:
        why = "gone"
    elif any(unit.contact for unit in units):
        why = "engaged"
    elif len(places) > 1:
        why = "apart"
    elif regiment_fault(game.gauge, units, clan=game.factions[plan.faction].is_clan):
        why = "unfit"
    else:
        return False
    game.report(plan, Verdict.FAILED, NotRegrouped(why=why))
    return True


def _join(game: Game, plan: Plan, into: Unit, others: Sequence[Unit]) -> None:
    merged = {unit.id for unit in (into, *others)}
    for unit in (into, *others):
        for battalion in unit.battalions:
            _come_home(game, battalion, returning=unit.parent in merged)
    into.parent = None if into.parent in merged else into.parent
    for unit in others:
        leader = leader_with(game, unit)
        for battalion in unit.battalions:
            game.add_battalion(into, battalion, plan.summary, RULE)
        into.loyalty = min(into.loyalty, unit.loyalty, key=lambda each: each.rank)
        into.raider |= unit.raider
        into.no_general_until = max(into.no_general_until, unit.no_general_until)
        game.remove_unit(unit, plan.summary, RULE)
        if leader:
            leader.unit = into.id
    _tell(game, plan, into)


def _come_home(game: Game, battalion: Battalion, *, returning: bool) -> None:
    """Back in its own regiment, the stars that it won alone count as marks (tw.xp.detached)."""
    if returning:
        stars, battalion.marks = divmod(
            battalion.marks + battalion.alone, game.rules.units.marks_to_a_star
        )
        battalion.stars += stars - battalion.alone
    battalion.alone = 0


def _detach(game: Game, plan: DetachPlan, parent: Unit) -> None:
    taken = []
    for model in plan.models:
        taken.append(next(each for each in reversed(parent.battalions) if model_of(each) == model))
        game.remove_battalion(parent, taken[-1], plan.summary, RULE)
    fields = {
        "name": plan.name,
        "battalions": taken,
        "parent": parent.id,
        # A mercenary command's name must go on meaning all of it.
        "formation": parent.formation if parent.command else "",
        "dull_name": False,
    }
    unit = parent.model_copy(update=fields)
    _tell(game, plan, game.add_unit(plan.faction, unit, plan.key, plan.summary, RULE))


def _tell(game: Game, plan: Plan, unit: Unit) -> None:
    mean, level = cents(game.gauge.mean_level(unit)), game.gauge.experience(unit)
    game.report(
        plan,
        Verdict.DONE,
        Regrouped(
            unit=unit.name, what=makeup([unit]), mean=mean, experience=level, loyalty=unit.loyalty
        ),
    )


def _label(game: Game, plan: LabelPlan) -> None:
    units, leader = game.units(plan.faction, plan.units), game.factions[plan.faction].leader
    for unit in units:
        if plan.formation is None:
            unit.name, unit.dull_name = plan.name, False
        else:
            unit.formation = plan.formation
    if leader and not plan.units:
        leader.name = plan.name
    if units or (leader and not plan.units):
        game.report(plan, Verdict.DONE, Labelled())
    else:
        game.report(plan, Verdict.FAILED, NotRegrouped(why="gone"))
