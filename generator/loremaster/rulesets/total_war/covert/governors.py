"""Replacing a governor (tw.intel.replace-governor)."""

from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.clans.roll import is_closed_to
from loremaster.rulesets.total_war.conquest import give_world
from loremaster.rulesets.total_war.covert.allegiance import (
    free,
    landed,
    loyalty_check,
    seat,
    suborn,
    unseat,
)
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.events import Succeeded
from loremaster.rulesets.total_war.covert.jobs import finish, title
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.covert.odds import Attempt, seems_done
from loremaster.rulesets.total_war.covert.revolts import rebels_of
from loremaster.rulesets.total_war.covert.turncoats import defect
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.worlds import World


def replace_governor(game: Game, tried: Attempt) -> None:
    job, world = tried.job, tried.target.world
    master, own = job.faction, world.owner == job.faction
    turncoats = game.state.underworld.turncoats.values()
    theirs = {t.unit for t in turncoats if t.master == master and t.sham == FalseReport.NONE}
    checks = not own and (tried.staged or not tried.failure)
    turned = loyalty_check(game, world, sure=theirs) if checks else []
    falls = checks and _falls(game, world, master, turned)
    if falls:
        # No one gives up a world to keep up a pretence.
        tried.lie = FalseReport.NONE
    if not seems_done(game, tried):
        return
    names = tuple(sorted(unit.name for unit in turned))
    done = Succeeded(task=title(game, job), mission=Mission.REPLACE_GOVERNOR, turned=names, own=own)
    finish(game, job, Verdict.DONE, done)
    if not tried.staged:
        unseat(game, lambda each: each.world == world.id)
        free(game, lambda each: each.governor == world.id and each.master != master)
    if (own or falls) and world.unrest:
        world.loyalty, world.unrest = world.loyalty.shifted(1), False
    if falls:
        defect(game, world, turned, master)
        if world.owner and not game.relations.hostile(master, world.owner):
            betray(game, master, world.owner, world.id)
        give_world(game, world, master, "by a change of governor")
    elif not own:
        seat(game, world, master, rebel=False, sham=tried.staged)
        for unit in turned:
            suborn(game, unit, master, world.id, tried.lie)


def _falls(game: Game, world: World, master: str, turned: list[Unit]) -> bool:
    """A hidden world makes no border, or the coup would show where it is."""
    if is_closed_to(game.state, world, master):
        return False
    near = (game.worlds[id_] for id_ in game.starways.neighbours(world.id))
    willing = {unit.id for unit in (*turned, *rebels_of(game, world.id, master))}
    return any(each.owner == master and not each.hidden for each in near) and all(
        unit.id in willing or game.relations.friendly(master, unit.faction)
        for unit in landed(game, world.id)
    )
