"""Training, and what interrupts it (tw.academy.train, tw.academy.interrupt)."""

from loremaster.core.amounts import ZERO
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.events import WorkVoid, call_off
from loremaster.rulesets.total_war.industry.order_train import (
    TrainPlan,
    may_attend,
    on_campus,
    pupils,
)
from loremaster.rulesets.total_war.industry.saved import Academy, Course, Subject


class Drilled(Event):
    kind = "academy_drilled"
    section = "Your forces"
    progress: tuple[str, ...]


class CourseForfeited(Event):
    kind = "academy_left"
    section = "Your forces"
    unit: str


class AcademyRazed(Event):
    kind = "academy_razed"
    section = "Industry"
    world: str


def seize_academies(game: Game) -> None:
    academies = game.state.works.academies
    for faction, academy in sorted(academies.items()):
        world = game.worlds[academy.world]
        if world.owner != faction:
            del academies[faction]
            game.tell([faction, world.owner], AcademyRazed(place=world.id, world=world.name))


def teach(game: Game) -> None:
    academies = game.state.works.academies
    for host, academy in sorted(academies.items()):
        for id_ in sorted(academy.courses):
            if not _attends(game, host, academy, unit := game.unit(id_)):
                del academy.courses[id_]
                if unit:
                    game.tell([unit.faction], CourseForfeited(unit=unit.name))
    for plan in game.plans_of(TrainPlan):
        if plan.faction in academies:
            _hold_class(game, plan, academies[plan.faction])
        else:
            call_off(game, plan, "The academy has fallen.")


def _attends(game: Game, host: str, academy: Academy, unit: Unit | None) -> bool:
    """One that jumped away and was back within the turn has still left."""
    if not unit or unit.id in game.records.jumped or unit.faction not in game.factions:
        return False
    welcome = may_attend(game.relations, host, game.factions[unit.faction])
    return welcome and on_campus(unit, academy.world, game.turn)


def _hold_class(game: Game, plan: TrainPlan, academy: Academy) -> None:
    found = (game.unit(id_) for id_ in plan.units)
    units = [unit for unit in found if unit and _attends(game, plan.faction, academy, unit)]
    if not units:
        reason = "Its units did not stay at the academy, so the fee is lost."
        game.report(plan, Verdict.FAILED, WorkVoid(reason=reason, refund=ZERO))
        return
    progress = {unit.id: _drill(game, academy, unit, plan.subject) for unit in units}
    for unit in units:
        if unit.faction != plan.faction:
            game.tell([unit.faction], Drilled(place=academy.world, progress=(progress[unit.id],)))
    going_on = tuple(id_ for id_ in progress if id_ in academy.courses)
    if going_on and not plan.repeats:
        game.carry(plan, plan.order.model_copy(update={"train": going_on}))
    verdict = Verdict.DONE if len(units) == len(plan.units) else Verdict.PARTLY
    drilled = Drilled(place=academy.world, progress=tuple(progress.values()))
    game.report(plan, Verdict.UNDER_WAY if going_on else verdict, drilled)


def _drill(game: Game, academy: Academy, unit: Unit, subject: Subject) -> str:
    """One paid turn. Returns how the unit stands, in words."""
    gauge, turns = game.gauge, game.rules.industry.academy.turns
    learners, old = pupils(gauge, unit, subject), academy.courses.pop(unit.id, None)
    if not learners:
        return f"{unit.name} has nothing more to learn"
    # Battalions that joined in mid-course were not paid for, so the course starts again.
    done = 1 + (
        old.turns if old and old.subject == subject and old.battalions >= len(learners) else 0
    )
    if done < turns:
        academy.courses[unit.id] = Course(subject=subject, turns=done, battalions=len(learners))
        return f"{unit.name} has trained for {done} of {turns} turns"
    if subject == Subject.LOYALTY:
        unit.loyalty = unit.loyalty.shifted(1)
        return f"{unit.name} is now {unit.loyalty}"
    for battalion in learners:
        battalion.stars = game.rules.units.experience[gauge.grade(battalion).shifted(1)].stars
    return f"{unit.name} is now {gauge.experience(unit)}"
