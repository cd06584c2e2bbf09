"""Clan Trials: the answer to a challenge, the bids and the prize (fgc.order.trial, r.trial)."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from loremaster.core.amounts import cents, show
from loremaster.core.fields import read_number
from loremaster.core.names import fold
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.fights import Fight, Member, units_of
from loremaster.rulesets.fgc.combat.prizes import levy
from loremaster.rulesets.fgc.combat.sides import add_side
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.economy.income import hex_output
from loremaster.rulesets.fgc.events.combat import SUCCESSES, Action
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.strike import Prize, StrikePlan
from loremaster.rulesets.fgc.words import RP, Objective

MATCH = "match"


def answer_challenges(game: Game) -> None:
    """A refusal makes it a battle. So does a rival claim, since a world cannot be staked twice."""
    claims = Counter(
        mission.world
        for mission in game.missions
        if mission.objective in (Objective.TRIAL, Objective.CONQUEST)
    )
    for mission in game.missions:
        if mission.objective != Objective.TRIAL:
            continue
        world = game.worlds[mission.world or ""]
        owner = game.state.factions[world.owner or ""]
        response = game.standing(owner.id, world.hex).trial_response
        disputed = claims[world.id] > 1 or world.id in game.state.invasions
        if disputed or not (response and response.holds(owner.tech)):
            mission.objective, mission.refused_trial = Objective.GROUND_BATTLE, True


def line_up_trial(game: Game, theatre: Theatre, fight: Fight, bid: list[Member]) -> None:
    plan = fight.missions[0].plan
    assert isinstance(plan, StrikePlan)
    fight.prize = plan.aim.prize or ""
    for member in bid:
        member.slipped = True
    challenger = add_side(game, fight, bid, attacking=True)
    garrison = fight.landed(theatre.defenders(fight, theatre.residents(fight.hex), [plan.faction]))
    if not (available := game.strength(units_of(garrison))):
        return
    defender = add_side(game, fight, garrison, attacking=False)
    offered = game.strength(units_of(bid))
    question = Question(
        key=f"trial-{fight.world_id}",
        text=f"{game.name(plan.faction)} bids {show(offered)} FP in a Trial in hex {fight.hex}. "
        f"If the players have agreed that the defenders bid another amount, give its FP.",
        default=MATCH,
    )
    answer = game.journal.ask_for(question, lambda text: _read_bid(text, offered))
    defender.share = min(Decimal(1), answer / available)
    fight.honourable = all(
        side.standing.zellbrigen
        and side.standing.zellbrigen.holds(game.state.factions[side.commander].tech)
        for side in (challenger, defender)
    )


def _read_bid(text: str, offered: Decimal) -> Decimal:
    if fold(text) == MATCH:
        return offered
    with suppress(ValueError):
        if (bid := Decimal(str(read_number(text.upper().removesuffix("FP"))))) > 0:
            return bid
    raise ValueError(f"Give a number of FP above 0, or “{MATCH}”.")


def award_prizes(game: Game, fights: Sequence[Fight]) -> None:
    for fight in fights:
        if fight.action != Action.TRIAL or fight.attackers[0].result not in SUCCESSES:
            continue
        winner, loser = fight.attackers[0].commander, fight.owner or ""
        if fight.prize == Prize.WORLD:
            fight.conqueror = winner
        elif fight.prize == Prize.RESOURCES:
            prize = cents(hex_output(game.rules, game.state.hexes[fight.hex], loser))
            reason, rule = f"The prize of a Trial in hex {fight.hex}", "fgc.order.trial"
            levy(game, loser, prize, reason, rule)
            game.purses[winner].post(RP, prize, reason, rule)
