"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game


def mark_absences(game: Game) -> None:
    """Phase 1."""


def settle_treaties(game: Game) -> None:
    """Phase 2."""


def make_transfers(game: Game) -> None:
    """Phase 3."""


def invest(game: Game) -> None:
    """Phase 4."""


def judge_conduct(game: Game) -> None:
    """Phase 14."""
