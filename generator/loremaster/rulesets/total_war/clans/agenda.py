"""What may be put to the Grand Council, and what each motion is called."""

from loremaster.core.amounts import show
from loremaster.rulesets.total_war.clans.roll import honor_of, is_clan
from loremaster.rulesets.total_war.clans.saved import Business, Motion
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.words import Pact
from loremaster.rulesets.total_war.worlds import World

RULE = "tw.clan.council"
RULES = {
    Business.ELECT: "tw.clan.ilkhan",
    Business.DEPOSE: "tw.clan.ilkhan-vote",
    Business.ABSORB: "tw.clan.absorption",
    Business.ANNIHILATE: "tw.clan.annihilation",
    Business.RESOLUTION: RULE,
}


def key_of(motion: Motion, author: str, turn: int) -> str:
    """What a vote calls it, such as `absorb-bear`."""
    subject = motion.clan or f"{turn}-{author}"
    return f"{motion.business}-{subject}"[:64]


def in_words(position: State | View, motion: Motion) -> str:
    """It follows `the motion`."""
    if not motion.clan:
        return f"“{motion.text}”"
    name = position.factions[motion.clan].name
    if motion.business == Business.ELECT:
        return f"to make the Khan of {name} ilKhan"
    if motion.business == Business.DEPOSE:
        return f"to strip the ilKhanship from {name}"
    if motion.absorber:
        return f"that {position.factions[motion.absorber].name} absorb {name}"
    return f"to {motion.business} {name}"


def holds_all(world: World | None, clan: str | None) -> bool:
    """tw.clan.ilkhan."""
    return bool(clan and world and all(world.holder(spot) == clan for spot in world.locations))


def objection(rules: Rules, position: State | View, terra: World | None, motion: Motion) -> str:
    """Why the motion is out of order, or nothing."""
    council = position.council
    if motion.business == Business.RESOLUTION:
        return "" if motion.text else "A resolution needs its words."
    if not (motion.clan and is_clan(position, motion.clan)):
        return "The motion must name a Clan."
    clan = position.factions[motion.clan]
    earlier = council.decisions.get(key_of(motion, "", 0))
    if earlier and earlier.carried and earlier.overturned:
        return "A Trial of Refusal has overturned that decision."
    if motion.business == Business.ELECT:
        if council.election:
            return f"An ilKhan will be elected in turn {council.election}."
        return "There is an ilKhan, who must first be deposed." if council.ilkhan else ""
    if motion.business == Business.DEPOSE:
        if council.ilkhan != clan.id:
            return f"{clan.name} does not have the ilKhanship."
        secure = council.ilclan == clan.id and holds_all(terra, clan.id)
        return "The ilClan cannot be deposed while it holds all of Terra." if secure else ""
    if clan.id in council.sentences:
        return f"{clan.name} is already on trial for its life."
    if motion.absorber == clan.id:
        return "A Clan cannot absorb itself."
    if motion.business == Business.ANNIHILATE and honor_of(clan) >= rules.clans.council.immune_from:
        return f"{clan.name} has {show(honor_of(clan))} honor, so it cannot be annihilated."
    return ""


def has_grounds(position: State | View, clan: str) -> bool:
    """Whether it is weak, or is known to have strayed (tw.clan.absorption).

    A trade treaty is not counted: only a Clan that may trade, or that the GM allows, can sign one.
    """
    open_treaties = (t for t in position.treaties.values() if not t.secret and t.kind != Pact.TRADE)
    return (
        honor_of(position.factions[clan]) <= 0
        or clan in position.council.strayed
        or any(
            clan in treaty.parties and not all(is_clan(position, each) for each in treaty.parties)
            for treaty in open_treaties
        )
    )
