"""Things that happened, and who learns of them."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import ClassVar

from loremaster.core.amounts import Amount, Number
from loremaster.core.model import Frozen


@dataclass(frozen=True, slots=True)
class Audience:
    """The public, the GMs, or one faction. A faction also knows all that the public does."""

    faction: str | None = None
    gm: bool = False

    def __str__(self) -> str:
        return f"faction {self.faction}" if self.faction else "gm" if self.gm else "public"


PUBLIC = Audience()
GM = Audience(gm=True)

UNKNOWN = "?"
"""Starts what an event gives in place of the id of a faction that no one could identify."""
ALIAS = "~"
"""Starts what an event gives for a side that is no faction. The rest is its name."""


class Tally(Frozen):
    """How a fight went, for war records, headlines and the map."""

    attackers: tuple[str, ...]
    victors: tuple[str, ...] = ()
    """Empty if it was drawn, or is not over."""
    bystanders: tuple[str, ...] = ()
    """Those of the event's factions that neither won nor lost by it."""
    size: Number = Decimal(0)
    """In the game's own measure. It only ranks one fight against another."""


class Event(Frozen):
    """What one audience learns of something. It holds nothing that they may not know."""

    kind: ClassVar[str]
    """Names its template, `templates/<kind>.j2`. Kinds are stored, so they never change."""
    section: ClassVar[str] = "Other news"
    """The heading that it appears under."""
    own_page: ClassVar[bool] = False
    """Whether a public event of this kind gets an account of its own, as a battle does."""
    headline: ClassVar[bool] = False
    """Whether it leads the turn's news, ahead of the battles."""

    place: str = ""
    """The id of the map cell or site where it happened."""
    factions: tuple[str, ...] = ()
    """Those that the audience believes took part."""

    def tally(self) -> Tally | None:
        """For an event that tells of a fight."""
        return None


class Verdict(StrEnum):
    DONE = "done"
    UNDER_WAY = "under way"
    PARTLY = "partly done"
    FAILED = "failed"
    """Tried, and beaten by the enemy or the dice."""
    SKIPPED = "skipped"
    """Legal, but not tried: it could not be paid for, or something replaced it."""
    REFUSED = "refused"
    """Against the rules, or not understood."""


class Refused(Event):
    """Why an order was dropped before the turn began."""

    kind = "refused"
    reasons: tuple[str, ...]


class Warned(Event):
    """What the check would have warned of, for an order that went ahead."""

    kind = "warned"
    warnings: tuple[str, ...]


class Unfunded(Event):
    kind = "unfunded"
    lacking: dict[str, Amount]
    goes_on: bool


class Lapsed(Event):
    kind = "lapsed"
    reasons: tuple[str, ...]


class Cancelled(Event):
    kind = "cancelled"
    orders: tuple[str, ...]


class Adopted(Event):
    """A standing order is in force."""

    kind = "adopted"


class GmMessage(Event):
    kind = "gm_message"
    section = "From the GM"
    paragraphs: tuple[str, ...]


class Outcome(Frozen):
    """Ties an event to the order that it answers. Of several, the last gives the verdict."""

    number: int
    line: int = 0
    order: str
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Notice:
    audience: Audience
    event: Event
    outcome: Outcome | None = None
