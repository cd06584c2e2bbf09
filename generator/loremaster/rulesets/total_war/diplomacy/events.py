"""News of treaties and deals. `factions` holds the two parties."""

from typing import Literal

from loremaster.core.amounts import Amount
from loremaster.core.events import Event

Ending = Literal["renounced", "betrayal", "absence", "succession", "fallen", "no trade"]


class Diplomatic(Event):
    section = "Diplomacy"


class TreatySigned(Diplomatic):
    kind = "treaty_signed"
    headline = True
    treaty: str
    revealed: bool = False
    """Whether it was in force already, in secret."""


class DealStruck(Diplomatic):
    kind = "deal_struck"
    tag: str
    terms: str


class AgreementOffered(Diplomatic):
    """The first faction offers it to the second."""

    kind = "agreement_offered"
    what: str
    until: int


class AgreementEnded(Diplomatic):
    """The first faction is the cause."""

    kind = "agreement_ended"
    what: str
    why: Ending


class TreatyBroken(AgreementEnded):
    """By a party's own act. One that merely lapses is lesser news."""

    headline = True


class EnvoyReport(Diplomatic):
    """What became of an order, where no other event says so."""

    kind = "envoy_report"
    what: Literal[
        "signed",
        "out of contact",
        "not approved",
        "void terms",
        "no trade",
        "withdrawn",
        "renounced",
    ]


class InstalmentMade(Diplomatic):
    kind = "instalment_made"
    tag: str
    what: str
    left: int


class InstalmentMissed(Diplomatic):
    kind = "instalment_missed"
    tag: str
    defaulters: tuple[str, ...]
    reason: str = ""
    """Only for a defaulter and the GM."""


class StakeRaised(Diplomatic):
    kind = "stake_raised"
    stake: Amount
