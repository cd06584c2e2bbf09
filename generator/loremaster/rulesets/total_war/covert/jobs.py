"""A mission as the resolver handles it, whether it was ordered this turn or long ago."""

from collections.abc import Collection
from dataclasses import dataclass

from loremaster.core.events import Event, Verdict
from loremaster.core.names import fold
from loremaster.rulesets.total_war.covert.events import CalledOff
from loremaster.rulesets.total_war.covert.missions import ON_GENERALS, Mission
from loremaster.rulesets.total_war.covert.saved import Operation
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.covert.spying import SpyPlan, rule_of, title_of
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import CREDITS
from loremaster.rulesets.total_war.worlds import World


@dataclass(eq=False)
class Job:
    faction: str
    op: Operation
    plan: SpyPlan | None = None
    tag: str = ""
    """Its key among the faction's operations, if it has no plan."""


@dataclass(frozen=True)
class Target:
    world: World
    victim: str | None
    """Who defends against the mission. None where no rival has a stake."""
    unit: Unit | None = None


def new_jobs(game: Game, missions: Collection[Mission]) -> list[Job]:
    plans = (plan for plan in game.plans_of(SpyPlan) if plan.operation.mission in missions)
    return [Job(plan.faction, plan.operation, plan) for plan in plans]


def lasting_jobs(game: Game) -> list[Job]:
    return [
        Job(id_, op, tag=tag)
        for id_, own in game.factions.items()
        for tag, op in sorted(own.agency.operations.items())
    ]


def title(game: Game, job: Job) -> str:
    return title_of(job.op, game.worlds, game.factions)


def finish(game: Game, job: Job, verdict: Verdict, event: Event) -> None:
    """Tell the sponsor how it ended, and free its cells."""
    if job.plan:
        game.report(job.plan, verdict, event)
    else:
        game.tell([job.faction], event)
        del game.factions[job.faction].agency.operations[job.tag]
        game.state.underworld.targets.pop(job.tag, None)


def call_off(game: Game, job: Job, why: str) -> None:
    name, op = title(game, job), job.op
    if op.paid:
        game.post(job.faction, CREDITS, op.paid, f"Refund: {name}", rule_of(op.mission))
    finish(game, job, Verdict.SKIPPED, CalledOff(task=name, why=why, refund=op.paid))


def find_general(game: Game, op: Operation) -> Unit | None:
    """The strongest regiment that has one and fits the order."""
    fitting = [
        unit
        for _, unit in sorted(game.factions[op.against or ""].units.items())
        if game.gauge.has_general(unit, game.turn)
        if (fold(unit.name) == fold(op.unit) if op.unit else unit.world == op.world)
    ]
    best = max(map(game.gauge.av, fitting), default=None)
    tied = (unit for unit in fitting if game.gauge.av(unit) == best)
    return min(tied, key=lambda unit: game.covert.lot("choice of general", unit.id), default=None)


def target_of(game: Game, job: Job) -> Target | None:
    """None if there is no such person, or they are on a world that the sponsor has not found."""
    op, unit = job.op, None
    place, victim = op.world, op.against
    if op.mission in ON_GENERALS:
        mark = game.state.underworld.targets.get(job.tag)
        unit = game.unit(mark) if mark else find_general(game, op)
        there = unit and unit.faction == victim and game.gauge.has_general(unit, game.turn)
        place = unit.world if unit and there else None
    elif op.mission == Mission.KILL_LEADER:
        leader = game.factions[victim or ""].leader
        place = leader.world if leader else None
    elif op.mission == Mission.KILL_GOVERNOR:
        governors = game.state.underworld.governors.values()
        victim = next((g.master for g in governors if g.rebel and g.world == place), None)
    else:
        victim = game.worlds[place or ""].owner
    if not (place and on_map(game.factions[job.faction], game.worlds[place])):
        return None
    return Target(game.worlds[place], None if victim == job.faction else victim, unit)
