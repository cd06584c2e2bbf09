"""The defensive missions: guarding a world, sweeping it, and tracing propaganda."""

from collections import defaultdict
from functools import partial

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.covert.aiming import pooled
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.events import SECTION, UNREST, Failed
from loremaster.rulesets.total_war.covert.jobs import Job, Target, finish, new_jobs, title
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.covert.odds import attempt, log, seems_done, team_of
from loremaster.rulesets.total_war.covert.revolts import agitators, rebels_of
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Mood
from loremaster.rulesets.total_war.worlds import World


class Guarding(Event):
    kind = "covert_guarding"
    section = SECTION
    world: str
    cells: int
    """With those of its public allies."""


class Swept(Event):
    kind = "covert_swept"
    section = SECTION
    world: str
    turncoats: tuple[tuple[str, str], ...]
    """Each unit's name, and whom it serves."""
    governor: str | None
    """Whom he serves, if he has been replaced."""


class Traced(Event):
    kind = "covert_traced"
    section = SECTION
    world: str


class Quelled(Event):
    kind = "covert_quelled"
    section = UNREST
    world: str
    loyalty: Mood


class AgitatorCaught(Event):
    kind = "covert_agitator_caught"
    section = SECTION
    world: str
    sponsor: str


def defend(game: Game) -> None:
    for job in new_jobs(game, [Mission.COUNTER]):
        world = game.worlds[job.op.world or ""]
        cells = sum(each.op.cells for each in team_of(game, Mission.COUNTER, world.id, job.faction))
        finish(game, job, Verdict.DONE, Guarding(place=world.id, world=world.name, cells=cells))
    for agitator in agitators(game):
        _hunt(game, agitator)
    teams: dict[tuple[str, str | None], list[Job]] = defaultdict(list)
    for job in new_jobs(game, [Mission.SWEEP]):
        world = game.worlds[job.op.world or ""]
        host = world.owner if pooled(game.relations, job.faction, world.owner) else job.faction
        teams[world.id, host].append(job)
    for (id_, host), team in teams.items():
        _sweep(game, sorted(team, key=lambda job: job.faction != host), game.worlds[id_])
    for job in new_jobs(game, [Mission.TRACE]):
        _trace(game, job, game.worlds[job.op.world or ""])


def _hunt(game: Game, agitator: Job) -> None:
    """To catch the cell behind a rebellion calms the world, and cuts its rebels off from help."""
    world, sponsor = game.worlds[agitator.op.world or ""], agitator.faction
    guards = team_of(game, Mission.COUNTER, world.id, world.owner)
    team = sorted(
        (j for j in guards if j.faction != sponsor), key=lambda j: j.faction != world.owner
    )
    if not team:
        return
    tried = attempt(game, team, Target(world, None))
    log(game, tried)
    if tried.failure:
        return
    for unit in rebels_of(game, world.id, sponsor):
        del game.state.underworld.sponsors[unit.id]
    game.factions[sponsor].agency.cells -= agitator.op.cells
    world.loyalty = world.loyalty.shifted(1)
    caught = AgitatorCaught(place=world.id, world=world.name, sponsor=sponsor)
    finish(game, agitator, Verdict.FAILED, caught)
    game.tell([world.owner, *(job.faction for job in team)], caught)
    quelled = Quelled(place=world.id, world=world.name, loyalty=world.loyalty)
    game.announce(world.id, [sponsor], quelled)


def _sweep(game: Game, team: list[Job], world: World) -> None:
    tried, secrets = attempt(game, team, Target(world, None)), game.state.underworld
    log(game, tried)
    real = [each for each in secrets.turncoats.values() if each.sham == FalseReport.NONE]
    doubles = [
        g for g in secrets.governors.values() if g.world == world.id and not (g.sham or g.rebel)
    ]
    for job in team:
        if tried.failure:
            finish(game, job, Verdict.FAILED, Failed(task=title(game, job)))
            continue
        friendly = partial(game.relations.friendly, job.faction)
        names = {unit.id: unit.name for unit in game.units_at(world.id) if friendly(unit.faction)}
        swept = Swept(
            place=world.id,
            world=world.name,
            turncoats=tuple(sorted((names[t.unit], t.master) for t in real if t.unit in names)),
            governor=doubles[0].master if doubles and friendly(world.owner) else None,
        )
        finish(game, job, Verdict.DONE, swept)


def _trace(game: Game, job: Job, world: World) -> None:
    if seems_done(game, attempt(game, [job], Target(world, None))):
        smears = game.state.underworld.smears
        tags = [tag for tag, each in smears.items() if each.world == world.id]
        sponsors = tuple(sorted({smears.pop(tag).sponsor for tag in tags}))
        finish(game, job, Verdict.DONE, Traced(place=world.id, factions=sponsors, world=world.name))
