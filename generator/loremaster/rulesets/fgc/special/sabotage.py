"""Wrecking an improvement, by a team or by a warhead (fgc.sf.sabotage)."""

from collections.abc import Callable

from loremaster.core.dice import Roll
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.rules.special import result_for
from loremaster.rulesets.fgc.state import Improvement, World


def sabotage(
    game: Game, world: World, target: Improvement, total: int, throw: Callable[[int], Roll]
) -> int | None:
    """Returns its turns offline: 0 if it is unharmed, and None if it is destroyed."""
    table = game.rules.special
    if total >= table.destroys_from:
        world.improvements = [each for each in world.improvements if each is not target]
        return None
    if not (dice := result_for(table.sabotage, total)):
        return 0
    turns = throw(dice).total
    target.offline_until = max(target.offline_until, game.turn + turns)
    return turns
