"""The files that the engine writes for each turn. `docs/campaign-files.md` describes them."""

import hashlib
import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BeforeValidator, StringConstraints

from loremaster.core.amounts import Number
from loremaster.core.dice import Override, Roll
from loremaster.core.ledger import Account
from loremaster.core.model import Frozen
from loremaster.core.questions import Question
from loremaster.core.snapshot import Snapshot, Unveiled
from loremaster.core.story import Story

Hex32 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Data = dict[str, Any]
"""A ruleset's own model, as stored. Only that ruleset can say whether it is valid."""


def digest(data: bytes) -> str:
    """Of a text file. Line endings are ignored, since git on Windows may change them."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def state_digest(state: Data) -> str:
    return digest(json.dumps(state, sort_keys=True).encode())


def read_deadline(value: object) -> datetime:
    """A day alone means its last minute, and a time without a zone is in UTC."""
    text = str(value).strip()
    try:
        if not re.match(r"\d{4}-\d\d-\d\d", text):
            raise ValueError
        moment = datetime.fromisoformat(text if text[10:] else f"{text}T23:59")
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError("should be written as 2027-02-01, or 2027-02-01 18:00 in UTC") from None


class Pair(Frozen):
    """The two seeds of a turn, or their hashes."""

    open: Hex32
    covert: Hex32


class Submission(Frozen):
    file: str
    sha256: Hex32
    counted: bool = False
    fault: str = ""
    """Why it could not count. It quotes nothing from the file."""


class Change(Frozen):
    """A site on the public map that has a new owner."""

    site: str
    name: str
    cell: str = ""
    before: str | None = None
    after: str | None = None


class Result(Frozen):
    resolved: datetime
    engine: str
    open_seed: Hex32
    orders: dict[str, list[Submission]] = {}
    """Every file that was there when the turn closed. Any other came too late."""
    edits: list[str] = []
    """What the GM changed by hand in the public files."""
    hidden_edits: int = 0
    corrections: list[str] = []
    """The results that the GM overrode, where the public can see them."""
    hidden_corrections: int = 0
    hidden_overrides: int = 0
    changes: list[Change] = []
    standings: dict[str, dict[str, Number]] = {}
    events: list[Story] = []
    rolls: list[Roll] = []
    opening: Snapshot = Snapshot()
    """The map as the turn began."""


class Roster(Frozen):
    """Who is playing. Each turn passes it to the next."""

    bots: list[str] = []
    out: dict[str, int] = {}
    """Eliminated or retired factions, with the turn of their last report."""
    missed: dict[str, int] = {}
    """How many turns each seated faction has missed, in all."""


class Rollback(Frozen):
    attempt: int
    when: AwareDatetime
    reason: str
    reopened: bool = False


class TurnRecord(Frozen):
    """`turn.yaml`, which is public."""

    turn: int
    attempt: int = 1
    opened: AwareDatetime
    deadline: Annotated[AwareDatetime, BeforeValidator(read_deadline)]
    commitments: Pair
    redraws: int = 0
    """How often this turn's seeds were replaced, by `rekey` or `rollback --reopen`."""
    roster: Roster = Roster()
    locked: dict[str, list[Submission]] | None = None
    """Once set, the only order files that can count."""
    closed: bool = False
    paused: bool = False
    """After a rollback: it does not resolve by itself until it is closed."""
    held: list[str] = []
    """What it is waiting for, as far as the public may know."""
    rollbacks: list[Rollback] = []
    edits: list[str] = []
    hidden_edits: int = 0
    """With `edits`, what the GM has changed so far through commands."""
    reminded: AwareDatetime | None = None
    """The deadline that players were last reminded of."""
    ended: bool = False
    result: Result | None = None

    @property
    def stage(self) -> str:
        stages = {
            "ended": self.ended,
            "held": self.held,
            "rolled back": self.paused,
            "closed": self.closed,
        }
        return next((name for name, holds in stages.items() if holds), "open")


class Secret(Frozen):
    """`secret.age`."""

    campaign: str
    turn: int
    attempt: int = 1
    seeds: Pair
    gm_password: str
    passwords: dict[str, str]
    campaign_keys: list[str] = []
    """Every secret key that the campaign has had, newest last, so that any GM opens old turns."""
    gm_keys: list[str] = []
    player_keys: dict[str, list[str]] = {}
    """With `gm_keys`, the public keys that this turn's secrets have been sealed to."""
    exposed: bool = False
    """A GM's key was removed, and what they knew has not been redrawn."""
    accepted: list[Hex32] = []
    """Order files that were good before a password was redrawn, and still are."""
    briefings: dict[str, list[str]] = {}
    """By faction, what it has been told of a held turn."""
    waiting_since: dict[str, datetime] = {}
    """When each question with a time limit began to hold the turn."""
    state: Data
    state_digest: Hex32
    """As the engine left it. If the state no longer matches, the GM has edited it."""
    published: dict[str, str]
    """The start of each public file's digest, as the engine wrote it."""


class Message(Frozen):
    text: str
    to: str | None = None
    """A faction, or everyone."""
    reason: str = ""


class Correction(Frozen):
    """Overrides a result: sets one value in the state that the turn leaves."""

    path: str
    value: str = ""
    """As YAML. Empty removes what is there."""
    reason: str


class GmInput(Frozen):
    """`gm.age`."""

    campaign: str
    turn: int
    password: str
    answers: dict[str, str] = {}
    reasons: dict[str, str] = {}
    """For the answers, by the same keys."""
    overrides: list[Override] = []
    corrections: list[Correction] = []
    messages: list[Message] = []


class Log(Frozen):
    """`log.age`: all that is needed to replay a turn, and all that came of it."""

    turn: int
    seeds: Pair
    tables: Data = {}
    gm: GmInput
    days_late: dict[str, int] = {}
    orders: dict[str, str] = {}
    """By faction, the text that counted."""
    opening: Data
    closing_digest: Hex32
    notes: dict[str, list[str]] = {}
    """By faction, what was wrong with its other files."""
    events: dict[str, list[Story]] = {}
    """By faction. The public's are in `turn.yaml`."""
    gm_events: list[Story] = []
    questions: list[Question] = []
    ledger: list[Account] = []
    covert_rolls: list[Roll] = []
    unveiled: Unveiled = Unveiled()
    """As the turn ended."""


class Report(Frozen):
    """`report.yaml`: all that a faction knows, so that its orders can be checked offline."""

    format: int
    campaign: str
    faction: str
    turn: int
    """The turn reported on. Orders are for the next."""
    attempt: int = 1
    """Of that turn. A rollback makes earlier attempts' reports void."""
    password: str
    ruleset: str
    tables: Data = {}
    notes: list[str] = []
    events: list[Story] = []
    ledger: list[Account] = []
    view: Data
