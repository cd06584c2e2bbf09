"""What raiders and trials can take from a realm's industry."""

from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game


def steal_work(game: Game, world: str, thief: str) -> Unit | None:
    """Takes one unit out of production there. The caller adds it to the game."""
    return None


def steal_technology(game: Game, victim: str, thief: str, world: str) -> str | None:
    """One level or advance from a lab on that world, in words. None if there is nothing."""
    return None
