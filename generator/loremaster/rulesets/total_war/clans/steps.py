"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.clans.bondsmen import raise_bondsmen
from loremaster.rulesets.total_war.clans.enemies import settle_feuds
from loremaster.rulesets.total_war.clans.honor import (
    honor_breaches,
    honor_engagements,
    honor_raids,
    honor_rulings,
    publish_honor,
)
from loremaster.rulesets.total_war.clans.ilkhan import hold_election, review_office
from loremaster.rulesets.total_war.clans.invasion import begin_invasion
from loremaster.rulesets.total_war.clans.motions import put_motions
from loremaster.rulesets.total_war.clans.offences import punish_offences
from loremaster.rulesets.total_war.clans.possession import fight_for_possession, issue_batchalls
from loremaster.rulesets.total_war.clans.refusal import fight_refusals
from loremaster.rulesets.total_war.clans.salvage import gather_salvage
from loremaster.rulesets.total_war.clans.sentences import carry_out_sentences
from loremaster.rulesets.total_war.clans.votes import count_votes, forget_old_business
from loremaster.rulesets.total_war.clans.voyage import make_landfall, set_sail
from loremaster.rulesets.total_war.game import Game

__all__ = ["answer_challenges", "award_honor", "fight_trials", "hold_council", "raise_bondsmen"]


def hold_council(game: Game) -> None:
    """Phase 2."""
    count_votes(game)
    hold_election(game)
    begin_invasion(game)


def answer_challenges(game: Game) -> None:
    """Phase 7."""
    set_sail(game)
    punish_offences(game)
    issue_batchalls(game)


def fight_trials(game: Game) -> None:
    """Phase 11."""
    fight_for_possession(game)
    fight_refusals(game)
    make_landfall(game)


def award_honor(game: Game) -> None:
    """Phase 14."""
    honor_engagements(game)
    honor_raids(game)
    honor_breaches(game)
    honor_rulings(game)
    gather_salvage(game)
    carry_out_sentences(game)
    review_office(game)
    settle_feuds(game)
    forget_old_business(game)
    put_motions(game)
    publish_honor(game)
