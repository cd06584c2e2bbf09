"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.diplomacy.comstar import rule_on_sanctions
from loremaster.rulesets.total_war.game import Game


def mark_absences(game: Game) -> None:
    """Phase 1."""


def settle_treaties(game: Game) -> None:
    """Phase 2."""


def make_transfers(game: Game) -> None:
    """Phase 3."""


def invest(game: Game) -> None:
    """Phase 4."""


def admit_orders(game: Game) -> None:
    """Phase 1, before the orders are screened."""


def divide_realms(game: Game) -> None:
    """Phase 12."""


def close_business(game: Game) -> None:
    """The end of phase 15, when every chapter has had its say."""
    rule_on_sanctions(game)


def judge_conduct(game: Game) -> None:
    """Phase 14."""
