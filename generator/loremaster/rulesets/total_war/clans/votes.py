"""Counting the Khans' votes, and carrying out or undoing what they decide."""

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.clans.agenda import in_words
from loremaster.rulesets.total_war.clans.choices import Vote
from loremaster.rulesets.total_war.clans.council_orders import VotePlan
from loremaster.rulesets.total_war.clans.ilkhan import seat_ilkhan, vacate_office
from loremaster.rulesets.total_war.clans.motions import ClanOrderDone, out_of_order
from loremaster.rulesets.total_war.clans.roll import khans
from loremaster.rulesets.total_war.clans.saved import ELECTION, Business, Decision, Motion
from loremaster.rulesets.total_war.clans.sentences import pass_sentence
from loremaster.rulesets.total_war.game import Game


class CouncilVoted(Event):
    kind = "council_voted"
    section = "The Grand Council"
    key: str
    motion: str
    carried: bool
    unanimous: bool
    """Whether it had to be."""
    ayes: tuple[str, ...]
    noes: tuple[str, ...]
    abstained: tuple[str, ...]
    moot: str
    """Why it could not take effect."""


def count_votes(game: Game) -> None:
    council, sitting = game.state.council, khans(game)
    motions, council.motions = council.motions, {}
    divisions = {key: _division(game, key, motion, sitting) for key, motion in motions.items()}

    def precedence(key: str) -> tuple[int, int]:
        """Of two motions that cannot both stand, the one with more support does."""
        return -len(divisions[key][Vote.YES]), game.covert.lot("council business", key)

    for key in sorted(motions, key=precedence):
        motion, votes = motions[key], divisions[key]
        ayes, noes, silent = votes[Vote.YES], votes[Vote.NO], votes[Vote.ABSTAIN]
        unanimous = motion.business.condemns
        if unanimous:
            carried = bool(ayes) and not noes and not any(clan in game.orders for clan in silent)
        else:
            carried = len(ayes) > len(noes)
        moot = out_of_order(game, motion)
        game.journal.announce(
            CouncilVoted(
                key=key,
                motion=in_words(game.state, motion),
                carried=carried and not moot,
                unanimous=unanimous,
                ayes=tuple(ayes),
                noes=tuple(noes),
                abstained=tuple(silent),
                moot=moot,
            )
        )
        if not moot:
            decision = Decision(
                **dict(motion), turn=game.turn, carried=carried, ayes=ayes, noes=noes
            )
            council.decisions[key] = decision
            if carried:
                _enact(game, decision)
    for plan in game.plans_of(VotePlan):
        game.report(plan, Verdict.DONE, ClanOrderDone(what="Your vote was cast."))


def _division(game: Game, key: str, motion: Motion, sitting: list[str]) -> dict[Vote, list[str]]:
    cast = {p.faction: Vote(p.choice) for p in game.plans_of(VotePlan) if p.motion == key}
    implied = dict.fromkeys(motion.proposers, Vote.YES)
    if motion.clan:
        implied.setdefault(motion.clan, Vote.YES if motion.business == Business.ELECT else Vote.NO)
    votes: dict[Vote, list[str]] = {vote: [] for vote in Vote}
    for clan in sitting:
        if not (motion.business.condemns and clan == motion.clan):
            habit = game.standing(clan).council_vote or Vote.ABSTAIN
            votes[cast.get(clan) or implied.get(clan) or habit].append(clan)
    return votes


def _enact(game: Game, decision: Decision) -> None:
    if not decision.clan:
        return
    if decision.business == Business.ELECT:
        seat_ilkhan(game, decision.clan, "by vote of the Council")
    elif decision.business == Business.DEPOSE:
        vacate_office(game, "by vote of the Council", unseated=decision.clan)
    elif decision.business.condemns:
        pass_sentence(game, decision.clan, decision)


def overturn(game: Game, decision: Decision) -> None:
    """tw.clan.refusal."""
    council, clan, how = game.state.council, decision.clan, "by Trial of Refusal"
    decision.overturned = True
    if not decision.carried:
        if not out_of_order(game, decision):
            _enact(game, decision)
    elif clan and decision.business.condemns:
        council.sentences.pop(clan, None)
        council.dezgra = [each for each in council.dezgra if each != clan]
    elif clan and not council.by_right_of_terra:
        if decision.business == Business.DEPOSE:
            seat_ilkhan(game, clan, how)
        elif decision.business == Business.ELECT and council.ilkhan == clan:
            needed = bool(council.invaders) or decision is council.decisions.get(ELECTION)
            vacate_office(game, how, unseated=clan, elect=needed)


def forget_old_business(game: Game) -> None:
    council, oldest = game.state.council, game.turn - game.rules.clans.council.memory
    council.decisions = {k: each for k, each in council.decisions.items() if each.turn > oldest}
    council.strayed = {clan: turn for clan, turn in council.strayed.items() if turn > oldest}
