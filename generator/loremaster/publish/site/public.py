"""All that the site is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Protocol

from markupsafe import Markup

from loremaster.core.ledger import Account
from loremaster.core.model import Faction
from loremaster.core.presentation import Presentation
from loremaster.core.snapshot import Snapshot, Unveiled
from loremaster.core.story import Story


class Conquest(Protocol):
    @property
    def site(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def cell(self) -> str: ...
    @property
    def before(self) -> str | None: ...
    @property
    def after(self) -> str | None: ...


@dataclass(frozen=True)
class Secrets:
    """One turn's, once they are no longer secret."""

    covert_seed: str
    orders: Mapping[str, str]
    stories: Mapping[str, Sequence[Story]]
    gm_stories: Sequence[Story]
    rulings: Sequence[str]
    ledger: Sequence[Account]
    unveiled: Unveiled


@dataclass(frozen=True)
class PastTurn:
    number: int
    resolved: datetime
    opening: Snapshot
    stories: Sequence[Story]
    changes: Sequence[Conquest]
    record: object
    """Its `turn.yaml`, for the seeds, rolls and edits."""
    secrets: Secrets | None = None

    @cached_property
    def battles(self) -> list[Story]:
        return [story for story in self.stories if story.page]


@dataclass(frozen=True)
class Post:
    faction: str
    anchor: str
    turn: int | None
    title: str
    body: Markup
    summary: str


@dataclass(frozen=True)
class Writing:
    """What the players have published."""

    posts: Sequence[Post] = ()
    descriptions: Mapping[str, Markup] = field(default_factory=dict)
    crests: Mapping[str, bytes] = field(default_factory=dict)
    """As PNG."""


@dataclass(frozen=True)
class Public:
    id: str
    name: str
    game: str
    sealed: bool
    address: str
    """Of the site, with a final slash, if the campaign has given it."""
    repository: str
    """Its address on the web, if it has one."""
    turn: int
    opened: datetime
    deadline: datetime
    ended: bool
    record: object
    """The open turn's `turn.yaml`."""
    schedule: object
    factions: Mapping[str, Faction]
    submitted: Sequence[str]
    players: Mapping[str, Sequence[str]]
    played_by: Mapping[str, str]
    presentation: Presentation
    history: Sequence[PastTurn]
    """Oldest first."""
    writing: Writing
    rules: Mapping[str, str]
    """By rule id, its address within the site."""

    @cached_property
    def moments(self) -> dict[int, Snapshot]:
        """The map after each turn, starting with the one before the first."""
        past = {turn.number - 1: turn.opening for turn in self.history}
        return past | {self.turn - 1: Snapshot.of(self.presentation)}
