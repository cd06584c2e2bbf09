"""A mission's roll, and what its failure comes to (tw.intel.failure)."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of
from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.covert.aiming import pooled
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.events import Detected, Failed, Rolled
from loremaster.rulesets.total_war.covert.jobs import Job, Target, finish, new_jobs, title
from loremaster.rulesets.total_war.covert.missions import DEFENSIVE, FAKEABLE, Mission
from loremaster.rulesets.total_war.covert.rules import Failure
from loremaster.rulesets.total_war.diplomacy.comstar import complain
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import CREDITS


@dataclass
class Attempt:
    job: Job
    target: Target
    terms: dict[str, int]
    chance: int
    roll: int
    failure: Failure | None = None
    lie: FalseReport = FalseReport.NONE
    """What the target would feed the cell, if it has the chance."""

    @property
    def staged(self) -> bool:
        return self.lie != FalseReport.NONE


def team_of(game: Game, mission: Mission, world: str, faction: str | None) -> list[Job]:
    """Its own cells on that defensive mission there, and its public allies'."""
    there = (job for job in new_jobs(game, [mission]) if job.op.world == world)
    return [job for job in there if pooled(game.relations, faction, job.faction)]


def attempt(game: Game, team: Sequence[Job], target: Target) -> Attempt:
    """Roll for it, and change nothing. The first of the team leads."""
    job, rules = team[0], game.rules.covert
    mission, table = job.op.mission, rules.modifiers
    guards = team_of(game, Mission.COUNTER, target.world.id, target.victim)
    terms = {
        "base": rules.missions[mission].chance,
        "extra cells": table.extra_cell * (sum(each.op.cells for each in team) - 1),
        "defending cells": table.defending_cell
        * sum(guard.op.cells for guard in guards if guard.faction != job.faction),
        "Clan cells": table.clan * all(game.factions[each.faction].is_clan for each in team),
        "the world's loyalty": table.incitement[target.world.loyalty] * (mission == Mission.INCITE),
    }
    chance = max(table.least, min(table.most, sum(terms.values())))
    place = target.unit.id if target.unit else target.world.id
    roll = game.percentile(mission, place, job.faction).total
    tried = Attempt(job, target, {name: n for name, n in terms.items() if n}, chance, roll)
    if roll > chance:
        tried.failure = Failure.UNNOTICED
        if mission not in DEFENSIVE and (target.victim or mission == Mission.POPULATION):
            _grade(game, tried, place)
    return tried


def _grade(game: Game, tried: Attempt, place: str) -> None:
    faces, job, target = game.rules.covert.failure, tried.job, tried.target
    die = game.covert.roll(f"failed {job.op.mission}", place, job.faction, dice=1, sides=len(faces))
    tried.failure = faces[max(1, min(len(faces), die.total)) - 1]
    if tried.failure == Failure.EXPOSED and job.op.mission in FAKEABLE and target.victim:
        standing = game.standing(target.victim, target.world.id, target.unit)
        tried.lie = standing.false_report or FalseReport.NONE


def log(game: Game, tried: Attempt) -> None:
    rolled = Rolled(
        place=tried.target.world.id,
        sponsor=tried.job.faction,
        task=title(game, tried.job),
        terms=tried.terms,
        chance=tried.chance,
        roll=tried.roll,
        failure=tried.failure,
        fed=tried.lie,
    )
    game.journal.tell_gm(rolled)


def seems_done(game: Game, tried: Attempt) -> bool:
    """Settle all that a failure brings. If this is true, the caller reports a success."""
    job, failure = tried.job, tried.failure
    log(game, tried)
    if not failure:
        return True
    refused = job.op.mission == Mission.BRIBE
    caught = refused or failure in (Failure.CAUGHT, Failure.EXPOSED)
    if caught or failure == Failure.NOTICED:
        _alert(game, tried, caught=caught)
    if tried.staged:
        return True
    game.factions[job.faction].agency.cells -= caught
    lost = job.op.paid if refused else ZERO
    finish(game, job, Verdict.FAILED, Failed(task=title(game, job), cell_lost=caught, bribe=lost))
    return False


def _alert(game: Game, tried: Attempt, *, caught: bool) -> None:
    job, target = tried.job, tried.target
    exposed, world, seized = tried.failure == Failure.EXPOSED, target.world, ZERO
    if job.op.mission == Mission.BRIBE and target.victim:
        seized = Decimal(int(percent_of(job.op.paid, game.rules.covert.bribes.forfeit)))
        reason = f"A bribe refused by the governor of {world.name}"
        game.post(target.victim, CREDITS, seized, reason, "tw.intel.bribe-refused")
    if job.op.mission == Mission.POPULATION and exposed:
        complain(game, job.faction, f"was caught at population sabotage on {world.name}")
    detected = Detected(
        place=world.id,
        factions=(job.faction,) * exposed,
        mission=job.op.mission,
        world=world.name,
        unit=target.unit.name if target.unit else "",
        caught=caught,
        sponsor=job.faction if exposed else None,
        fed=tried.lie,
        seized=seized,
    )
    game.tell([target.victim], detected)
