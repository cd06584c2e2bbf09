"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game


def start_work(game: Game) -> None:
    """Phase 4."""


def ship_lines(game: Game) -> None:
    """Phase 5."""


def wreck_factories(game: Game) -> None:
    """Phase 11."""


def settle_captures(game: Game) -> None:
    """Phase 12."""


def complete_work(game: Game) -> None:
    """Phase 15."""
