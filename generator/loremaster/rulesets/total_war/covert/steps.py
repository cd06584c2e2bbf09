"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game


def start_missions(game: Game) -> None:
    """Phase 4."""


def reveal_turncoats(game: Game) -> None:
    """Phase 7."""


def rally_rebels(game: Game) -> None:
    """Phase 9, after the landings."""


def run_missions(game: Game) -> None:
    """Phase 13."""


def file_reports(game: Game) -> None:
    """Phase 16."""
