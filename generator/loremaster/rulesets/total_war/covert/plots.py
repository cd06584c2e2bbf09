"""The offensive missions that fall due this turn."""

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.covert.aiming import obstacle
from loremaster.rulesets.total_war.covert.allegiance import free, in_revolt, suborn
from loremaster.rulesets.total_war.covert.events import UNREST, Failed, Succeeded
from loremaster.rulesets.total_war.covert.governors import replace_governor
from loremaster.rulesets.total_war.covert.jobs import (
    Job,
    call_off,
    finish,
    lasting_jobs,
    new_jobs,
    target_of,
    title,
)
from loremaster.rulesets.total_war.covert.missions import (
    DEFENSIVE,
    LONG,
    ON_PEOPLE,
    WATCHES,
    Mission,
)
from loremaster.rulesets.total_war.covert.odds import Attempt, attempt, seems_done
from loremaster.rulesets.total_war.covert.revolts import bribe, incite, slay
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.income import depopulate
from loremaster.rulesets.total_war.leaders import kill_general, kill_leader
from loremaster.rulesets.total_war.worlds import World

_QUICK = [each for each in Mission if each not in (*LONG, *DEFENSIVE, *WATCHES)]


class Sabotaged(Event):
    kind = "covert_sabotaged"
    section = UNREST
    world: str
    pd: int


class Catastrophe(Event):
    kind = "covert_catastrophe"
    section = UNREST
    world: str
    cause: str
    dead: int
    population: int


class GeneralKilled(Event):
    kind = "covert_general_killed"
    section = "Your forces"
    unit: str
    world: str


def carry_out_plots(game: Game) -> None:
    """All are rolled against the same position, and then take effect in an order drawn by lot."""
    due = [j for j in lasting_jobs(game) if j.op.mission in LONG and j.op.due <= game.turn]
    attempts = []
    for job in [*due, *new_jobs(game, _QUICK)]:
        if why := _overtaken(game, job):
            call_off(game, job, why)
        elif target := target_of(game, job):
            attempts.append(attempt(game, [job], target))
        else:
            finish(game, job, Verdict.FAILED, Failed(task=title(game, job)))

    def lot(tried: Attempt) -> int:
        place = f"{tried.job.op.mission} {tried.target.world.id}"
        return game.covert.lot("order of missions", place, tried.job.faction)

    for tried in sorted(attempts, key=lot):
        job, unit = tried.job, tried.target.unit
        if (tried.staged or not tried.failure) and (why := _overtaken(game, job)):
            call_off(game, job, why)
        elif unit and not (game.unit(unit.id) and game.gauge.has_general(unit, game.turn)):
            finish(game, job, Verdict.FAILED, Failed(task=title(game, job)))
        elif job.op.mission == Mission.REPLACE_GOVERNOR:
            replace_governor(game, tried)
        elif seems_done(game, tried):
            _succeed(game, tried)


def _overtaken(game: Game, job: Job) -> str:
    """Why events that the sponsor can see have made the mission pointless, or nothing."""
    op = job.op
    if op.mission in ON_PEOPLE:
        victim = game.factions[op.against or ""]
        mourning = victim.id in game.records.dead_leaders or victim.mourning_until >= game.turn
        gone = op.mission == Mission.KILL_LEADER and mourning
        return f"The leader of {victim.name} is already dead." if gone else ""
    world = game.worlds[op.world or ""]
    if world.owner != op.against:
        return f"{world.name} has changed hands."
    allied = world.owner != job.faction and game.relations.friendly(job.faction, world.owner)
    if op.mission == Mission.REPLACE_GOVERNOR and allied:
        return f"{world.name} now belongs to an ally."
    return obstacle(game.rules, op.mission, world, revolt=in_revolt(game, world.id))


def _succeed(game: Game, tried: Attempt) -> None:
    job, world, unit = tried.job, tried.target.world, tried.target.unit
    turned: list[str] = []
    match job.op.mission:
        case Mission.INCITE:
            turned = incite(game, world, job.faction)
        case Mission.BRIBE:
            turned = bribe(game, world, job.faction, job.op.paid)
        case Mission.SABOTAGE:
            world.pd -= 1
            news = Sabotaged(place=world.id, world=world.name, pd=world.pd)
            game.announce(world.id, [job.faction], news)
        case Mission.POPULATION:
            _massacre(game, job, world)
        case Mission.KILL_LEADER:
            kill_leader(game, job.op.against or "", "by an assassin")
        case Mission.KILL_GOVERNOR:
            slay(game, world.id)
        case _:
            assert unit
            _strike_general(game, tried, unit)
    done = Succeeded(
        task=title(game, job),
        mission=job.op.mission,
        unit=unit.name if unit else "",
        turned=tuple(turned),
        own=job.op.against == job.faction,
    )
    finish(game, job, Verdict.DONE, done)


def _massacre(game: Game, job: Job, world: World) -> None:
    left = int(percent_of(world.population, 100 - game.rules.covert.population_loss))
    dead = depopulate(game.rules, world, world.population - left)
    news = Catastrophe(
        place=world.id,
        world=world.name,
        cause=job.plan.cause if job.plan else "",
        dead=dead,
        population=world.population,
    )
    game.announce(world.id, [job.faction], news)


def _strike_general(game: Game, tried: Attempt, unit: Unit) -> None:
    job, world = tried.job, tried.target.world
    if job.op.mission == Mission.KILL_GENERAL:
        # A staged death must end the sponsor's own hold on the general, as a real one would.
        free(game, lambda t: t.unit == unit.id and not t.governor and t.master == job.faction)
        if not tried.staged:
            kill_general(game, unit)
            killed = GeneralKilled(place=world.id, unit=unit.name, world=world.name)
            game.tell([tried.target.victim], killed)
    elif unit.faction == job.faction:
        free(game, lambda each: each.unit == unit.id and not each.governor)
    else:
        suborn(game, unit, job.faction, None, tried.lie)
