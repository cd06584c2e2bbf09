"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry import freight
from loremaster.rulesets.total_war.industry.academies import seize_academies, teach
from loremaster.rulesets.total_war.industry.captures import (
    purge_lam_lines,
    seize_stores,
    seize_work,
)
from loremaster.rulesets.total_war.industry.construction import (
    finish_construction,
    start_construction,
    start_retooling,
)
from loremaster.rulesets.total_war.industry.defences import raise_defences
from loremaster.rulesets.total_war.industry.labs import (
    finish_research,
    note_armour,
    seize_labs,
    start_research,
)
from loremaster.rulesets.total_war.industry.line_finds import unearth_lines
from loremaster.rulesets.total_war.industry.muster import deliver_units
from loremaster.rulesets.total_war.industry.production import start_production
from loremaster.rulesets.total_war.industry.repairs import make_repairs
from loremaster.rulesets.total_war.industry.wrecking import apply_hits, raze_factories


def start_work(game: Game) -> None:
    """Phase 4. Lines are changed or packed before the rest are given work."""
    start_retooling(game)
    freight.pack_lines(game)
    start_construction(game)
    start_production(game)
    start_research(game)


def ship_lines(game: Game) -> None:
    """Phase 5."""
    freight.ship_lines(game)


def wreck_factories(game: Game) -> None:
    """Phase 11."""
    apply_hits(game)
    raze_factories(game)


def settle_captures(game: Game) -> None:
    """Phase 12."""
    freight.ship_booty(game)
    _follow_the_flag(game)


def complete_work(game: Game) -> None:
    """Phase 15. Plots and rulings may have moved worlds since phase 12."""
    _follow_the_flag(game)
    purge_lam_lines(game)
    seize_work(game)  # For any that was on those lines.
    raise_defences(game)
    make_repairs(game)
    teach(game)
    deliver_units(game)
    finish_construction(game)
    finish_research(game)
    unearth_lines(game)
    freight.set_up_lines(game)
    note_armour(game)


def _follow_the_flag(game: Game) -> None:
    seize_stores(game)
    seize_work(game)
    seize_labs(game)
    seize_academies(game)
