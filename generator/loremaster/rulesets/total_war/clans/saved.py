"""This chapter's part of the state. The Council's part is all public."""

from loremaster.core.amounts import ZERO, Share
from loremaster.core.fields import Keyword
from loremaster.core.model import Id, Model
from loremaster.rulesets.total_war.clans.choices import TrialSite
from loremaster.rulesets.total_war.words import FactionId, WorldId

ELECTION = "ilkhan"
"""What a vote or a Trial of Refusal calls the choosing of an ilKhan."""


class Stake(Keyword):
    ENCLAVE = "enclave"
    BLOODNAME = "bloodname"
    TECHNOLOGY = "technology"
    UNIT = "unit"


class Business(Keyword):
    ELECT = "elect"
    DEPOSE = "depose"
    ABSORB = "absorb"
    ANNIHILATE = "annihilate"
    RESOLUTION = "resolution"

    @property
    def condemns(self) -> bool:
        return self in (Business.ABSORB, Business.ANNIHILATE)


class Batchall(Model):
    """A challenge that has been issued and not yet fought."""

    world: WorldId
    defender: FactionId
    stake: Stake
    units: list[Id]
    """The force that came to issue it."""
    came_from: WorldId | None = None
    """Where it goes back to, if not the nearest world of its own."""
    unit: Id | None = None
    """The defender's unit that is at stake."""
    preemptive: TrialSite | None = None
    """For a pre-emptive batchall, the site that the attacker named."""


class Convoy(Model):
    """Units on the voyage between the homeworlds and the Inner Sphere."""

    to: WorldId
    arrives: int
    """The turn at whose end it does."""
    units: list[Id]


class Heritage(Model):
    """A Clan's own."""

    batchalls: list[Batchall] = []
    """Those that it issued last turn, under the option `batchall: next turn`."""
    convoys: list[Convoy] = []


class Motion(Model):
    business: Business
    clan: FactionId | None = None
    """The Clan to be elected, deposed, absorbed or annihilated."""
    absorber: FactionId | None = None
    text: str = ""
    """The words of a resolution, or the grounds for any other motion."""
    proposers: list[FactionId] = []
    """Empty if it is the GM's own."""


class Decision(Motion):
    turn: int
    carried: bool = True
    ayes: list[FactionId] = []
    noes: list[FactionId] = []
    overturned: bool = False
    """Whether a Trial of Refusal reversed it."""

    @property
    def majority(self) -> list[str]:
        """Those who had their way."""
        return self.ayes if self.carried else self.noes

    @property
    def minority(self) -> list[str]:
        return self.noes if self.carried else self.ayes


class Sentence(Model):
    """A Trial of Absorption or Annihilation, which ends when the Clan loses its capital."""

    turn: int = 0
    absorber: FactionId | None = None
    """Empty for annihilation."""
    bid: Share = ZERO
    """The percent of a force that the absorber may fight with, or 0 if it did not bid."""


class Council(Model):
    """What the Clans share."""

    ilkhan: FactionId | None = None
    """The Clan whose Khan is ilKhan."""
    election: int = 0
    """The turn in which an ilKhan is to be chosen, or 0. Till then front-line units hold."""
    unseated: FactionId | None = None
    """The Clan that was put out of the office, and cannot stand in that election."""
    ilclan: FactionId | None = None
    by_right_of_terra: bool = False
    """Whether the ilKhan has the office through the ilClan's hold on Terra."""
    enemies: dict[FactionId, FactionId] = {}
    """By Clan, its declared enemy."""
    old_enemies: dict[FactionId, list[FactionId]] = {}
    """By Clan, its former enemies, who still owe it no batchall."""
    strayed: dict[FactionId, int] = {}
    """By Clan, the last turn in which it ignored the rituals."""
    motions: dict[Id, Motion] = {}
    """Those to be voted on this turn."""
    decisions: dict[Id, Decision] = {}
    sentences: dict[FactionId, Sentence] = {}
    dezgra: list[FactionId] = []
    invaders: list[FactionId] = []
    """Empty until the invasion begins."""
    staging: dict[FactionId, WorldId] = {}
    """By invader that has no route to the Inner Sphere, the world where its voyages end."""
