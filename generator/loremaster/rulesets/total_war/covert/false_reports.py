"""False reports, which are made of real units so that nothing in them looks invented."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.worlds import World


def staged(
    game: Game,
    world: World,
    viewer: str,
    liar: str | None,
    lie: FalseReport,
    known: Sequence[Unit] = (),
) -> list[Unit]:
    """The units that a report shows in a system. The `known` cannot be left out of it."""
    here = game.units_at(world.id)
    theirs = [unit for unit in here if unit.faction == liar]
    if lie == FalseReport.WEAK:
        spare = [unit for unit in theirs if not any(unit is each for each in known)]
        spare.sort(key=lambda unit: (bool(unit.hull), -game.gauge.av(unit)))
        hidden = {unit.id for unit in spare[: (len(spare) + 1) // 2]}
        return [unit for unit in here if unit.id not in hidden]
    if lie == FalseReport.STRONG and liar:
        posts = [unit.at for unit in theirs if not unit.at.in_space]
        posts = posts or refuges(game, world.id, liar)
        borrowed = islice(_reserves(game, world, viewer, liar), max(2, len(theirs)))
        return here + [
            unit.model_copy(update={"world": world.id, "at": at})
            for unit, at in zip(borrowed, cycle(posts), strict=False)
        ]
    return here


def _reserves(game: Game, world: World, viewer: str, liar: str) -> Iterator[Unit]:
    """Its troops elsewhere, nearest first, without those that the viewer has its eye on."""
    watched = {s.world for s in game.factions[viewer].sightings if s.turn == game.turn}
    turned = {t.unit for t in game.state.underworld.turncoats.values() if t.master == viewer}
    for id_, before in game.starways.spread([world.id]):
        if before and id_ not in watched and not game.worlds[id_].hidden:
            for unit in game.units_at(id_):
                plain = unit.id not in turned and unit.id not in game.records.covers
                if unit.faction == liar and plain and not unit.hull:
                    yield unit
