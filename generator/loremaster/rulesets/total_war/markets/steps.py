"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game


def hold_auctions(game: Game) -> None:
    """Phase 4, before orders are paid for."""


def deal(game: Game) -> None:
    """Phase 4, after."""


def capitulate(game: Game) -> None:
    """Phase 11."""


def review_contracts(game: Game) -> None:
    """Phase 14."""


def deliver(game: Game) -> None:
    """Phase 15."""
