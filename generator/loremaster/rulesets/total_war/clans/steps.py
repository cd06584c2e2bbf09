"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game


def hold_council(game: Game) -> None:
    """Phase 2."""


def raise_bondsmen(game: Game) -> None:
    """Phase 4."""


def answer_challenges(game: Game) -> None:
    """Phase 7."""


def fight_trials(game: Game) -> None:
    """Phase 11."""


def award_honor(game: Game) -> None:
    """Phase 14."""
