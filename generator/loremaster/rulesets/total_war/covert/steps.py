"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.covert.bases import found_bases, open_captured_bases
from loremaster.rulesets.total_war.covert.cells import start_missions
from loremaster.rulesets.total_war.covert.defence import defend
from loremaster.rulesets.total_war.covert.hunts import run_searches, share_charts
from loremaster.rulesets.total_war.covert.plots import carry_out_plots
from loremaster.rulesets.total_war.covert.propaganda import run_campaigns
from loremaster.rulesets.total_war.covert.revolts import (
    rally,
    recall_agitators,
    review_revolts,
    welcome_invaders,
)
from loremaster.rulesets.total_war.covert.surveys import hear_from_turncoats, send_surveys
from loremaster.rulesets.total_war.covert.turncoats import (
    answer_commands,
    follow_detachments,
    report_losses,
    review_turncoats,
    strike,
)
from loremaster.rulesets.total_war.game import Game

__all__ = [
    "file_reports",
    "hunt_pirates",
    "rally_rebels",
    "reveal_turncoats",
    "run_missions",
    "start_missions",
    "welcome_invaders",
]


def reveal_turncoats(game: Game) -> None:
    """Phase 7."""
    strike(game)


def rally_rebels(game: Game) -> None:
    """Phase 9, after the landings."""
    strike(game)
    answer_commands(game)
    rally(game)


def run_missions(game: Game) -> None:
    """Phase 13."""
    review_turncoats(game)
    review_revolts(game)
    defend(game)
    recall_agitators(game)
    carry_out_plots(game)
    rally(game)
    run_campaigns(game)


def hunt_pirates(game: Game) -> None:
    """After phase 15, since it may take a world off the map that earlier steps refer to."""
    open_captured_bases(game)
    run_searches(game)
    share_charts(game)
    found_bases(game)


def file_reports(game: Game) -> None:
    """Phase 16."""
    review_turncoats(game)
    follow_detachments(game)
    report_losses(game)
    send_surveys(game)
    hear_from_turncoats(game)
