"""The GM, as Loremaster, puts motions for next turn's vote (tw.clan.council)."""

import re
from collections import defaultdict
from functools import partial

from loremaster.core.events import Event, Verdict
from loremaster.core.lookups import RefusalError, by_name
from loremaster.core.names import fold, listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.agenda import has_grounds, in_words, key_of, objection
from loremaster.rulesets.total_war.clans.council_orders import ProposalPlan
from loremaster.rulesets.total_war.clans.roll import khans
from loremaster.rulesets.total_war.clans.saved import Business, Motion
from loremaster.rulesets.total_war.game import Game

_FORMS = "“elect CLAN”, “depose”, “absorb CLAN by CLAN”, “annihilate CLAN” or “resolution WORDS”"


class MotionPut(Event):
    kind = "council_motion"
    section = "The Grand Council"
    key: str
    motion: str
    grounds: str
    turn: int


class ClanOrderVoid(Event):
    kind = "clan_order_void"
    why: str


class ClanOrderDone(Event):
    kind = "clan_order_done"
    what: str


def out_of_order(game: Game, motion: Motion) -> str:
    sitting = khans(game)
    if gone := [each for each in (motion.clan, motion.absorber) if each and each not in sitting]:
        return f"{game.factions[gone[0]].name} has no seat in the Council."
    return objection(game.rules, game.state, game.worlds.get(game.rules.clans.terra), motion)


def put_motions(game: Game) -> None:
    proposals: dict[str, list[ProposalPlan]] = defaultdict(list)
    for plan in game.plans_of(ProposalPlan):
        proposals[key_of(plan.motion, plan.faction, game.turn)].append(plan)
    own = _loremasters(game)
    for key, plans in sorted(proposals.items()):
        motion = _merged([plan.motion for plan in plans])
        fault = out_of_order(game, motion)
        if not (fault or key in own or _allowed(game, key, motion)):
            fault = "The GM did not put it to the Council."
        if not fault:
            own[key] = own.get(key, motion).model_copy(update={"proposers": motion.proposers})
        for plan in plans:
            if fault:
                game.report(plan, Verdict.FAILED, ClanOrderVoid(why=fault))
            else:
                what = f"The Khans vote on it next turn, as “{key}”."
                game.report(plan, Verdict.DONE, ClanOrderDone(what=what))
    for key, motion in sorted(own.items()):
        game.state.council.motions[key] = motion
        game.journal.announce(
            MotionPut(
                factions=tuple(motion.proposers),
                key=key,
                motion=in_words(game.state, motion),
                grounds=motion.text if motion.clan else "",
                turn=game.turn + 1,
            )
        )


def _merged(motions: list[Motion]) -> Motion:
    """Khans who name different absorbers leave it to the bidding."""
    absorbers = {motion.absorber for motion in motions} - {None}
    merged = {
        "absorber": absorbers.pop() if len(absorbers) == 1 else None,
        "text": " ".join(sorted({motion.text for motion in motions} - {""})),
        "proposers": [clan for motion in motions for clan in motion.proposers],
    }
    return motions[0].model_copy(update=merged)


def _allowed(game: Game, key: str, motion: Motion) -> bool:
    absorbing = motion.clan if motion.business == Business.ABSORB else None
    groundless = absorbing and not has_grounds(game.state, absorbing)
    names = listing([game.factions[clan].name for clan in motion.proposers])
    text = (
        f"Do you put to the Grand Council the motion {in_words(game.state, motion)}, from {names}?"
    )
    if groundless:
        text += " That Clan has honor, so say yes only if it has strayed from the Way of the Clans."
    default = "no" if groundless else "yes"
    question = Question(key=f"motion-{key}", text=text, default=default, choices=("yes", "no"))
    return game.journal.ask(question) == "yes"


def _loremasters(game: Game) -> dict[str, Motion]:
    if not game.journal.volunteered("council-motions"):
        return {}
    text = f"What motions of your own do you put? Write {_FORMS}, with a semicolon between two."
    question = Question(key="council-motions", text=text, default="none")
    return game.journal.ask_for(question, partial(_read_motions, game))


def _read_motions(game: Game, answer: str) -> dict[str, Motion]:
    motions = {}
    parts = [part for part in answer.split(";") if part.strip() and fold(part) != "none"]
    for number, part in enumerate(parts, 1):
        motion = _read_motion(game, part)
        if fault := out_of_order(game, motion):
            raise ValueError(fault)
        motions[key_of(motion, f"gm-{number}", game.turn)] = motion
    return motions


def _read_motion(game: Game, text: str) -> Motion:
    verb, _, rest = " ".join(text.split()).partition(" ")
    try:
        business = Business.read(verb)
    except ValueError:
        raise ValueError(f"“{verb}” is not a motion. Write {_FORMS}.") from None
    if business == Business.RESOLUTION:
        return Motion(business=business, text=rest)
    if business == Business.DEPOSE and not rest:
        if not game.state.council.ilkhan:
            raise ValueError("There is no ilKhan.")
        return Motion(business=business, clan=game.state.council.ilkhan)
    clan, *by = re.split(" by ", rest, maxsplit=1, flags=re.IGNORECASE)
    if by and business != Business.ABSORB:
        raise ValueError("“by” is only for a motion to absorb.")
    absorber = read_clan(game, by[0]) if by else None
    return Motion(business=business, clan=read_clan(game, clan), absorber=absorber)


def read_clan(game: Game, text: str) -> str:
    """In a GM's answer."""
    try:
        return by_name((game.factions[id_] for id_ in khans(game)), text, "", "Clan").id
    except RefusalError as refusal:
        raise ValueError(str(refusal)) from None
