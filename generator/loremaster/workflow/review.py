"""Judging a pull request by what it changes and who sent it. Seats and keys come from main."""

import re
from dataclasses import dataclass, field

from loremaster.core.errors import LoremasterError
from loremaster.core.names import is_reserved
from loremaster.storage import proposal, typed
from loremaster.storage.campaign import FOLDER, Campaign, Files
from loremaster.storage.git import Repository
from loremaster.storage.order_sheet import Sheet
from loremaster.storage.proposal import ORDINARY, Proposed
from loremaster.storage.settings import Seat
from loremaster.workflow.intake import MAX_SEALED_BYTES, open_submission
from loremaster.workflow.posts import post_fault
from loremaster.workflow.submit import require_open

# Names are in lower case, since Windows could not tell two cases apart.
_ORDERS = re.compile(
    rf"{FOLDER}/turns/(\d{{4,6}})/orders/([a-z0-9-]+)/([a-z0-9][a-z0-9_-]{{0,79}}\.[a-z]+)",
    re.ASCII,
)
_POSTS = re.compile(rf"{FOLDER}/posts/([a-z0-9-]+)/([^/]+)")
_SEAT = re.compile(rf"{FOLDER}/players/([a-z0-9][a-z0-9._-]*)\.yaml")
_PRINTABLE_PATH = re.compile(r"[\w./-]{1,160}", re.ASCII)
_MAX_SEAT_BYTES = 2048


@dataclass
class Review:
    """`faults` and `accepted` are public: they tell of the envelope, never of what is in it."""

    faults: list[str] = field(default_factory=list)
    accepted: list[str] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By faction, the orders that it brings."""
    orders: Files = field(default_factory=dict)
    only_orders: bool = True
    ignored: bool = False

    @property
    def passes(self) -> bool:
        return not self.faults

    @property
    def mergeable(self) -> bool:
        """Whether it may be merged with no one looking at it."""
        return self.passes and self.only_orders and bool(self.orders)


def review(campaign: Campaign, head: str, author: str, *, is_gm: bool) -> Review:
    repository, found = Repository(campaign.root), Review()
    try:
        changes = proposal.changed_paths(repository, head)
        if campaign.settings.ignore_other_pull_requests and not any(
            path.startswith(f"{FOLDER}/") for path in changes
        ):
            return Review(ignored=True)
        if is_gm and not all(map(_ORDERS.fullmatch, changes)):
            return Review(
                accepted=["This is from a GM, who may change anything."], only_orders=False
            )
        files = proposal.describe(repository, head, changes)
    except LoremasterError as error:
        return Review(faults=[str(error)])
    reviewer = _Reviewer(campaign, author, is_gm, found)
    for file in files:
        try:
            found.accepted.append(reviewer.judge(file))
        except LoremasterError as error:
            name = (
                f"`{file.path}`" if _PRINTABLE_PATH.fullmatch(file.path) else "An oddly named file"
            )
            found.faults.append(f"{name}: {error}")
    if not files:
        found.accepted.append("There is nothing here that main does not have already.")
    return found


@dataclass
class _Reviewer:
    campaign: Campaign
    author: str
    is_gm: bool
    found: Review

    def judge(self, file: Proposed) -> str:
        """What the file is, if it is allowed."""
        if file.blob and file.mode != ORDINARY:
            raise LoremasterError("Only ordinary files are allowed: no link, program or submodule.")
        if is_reserved(file.path.rpartition("/")[2]):
            raise LoremasterError("Windows cannot store a file of this name.")
        if orders := _ORDERS.fullmatch(file.path):
            return self._orders(file, int(orders[1]), orders[2])
        self.found.only_orders = False
        if posts := _POSTS.fullmatch(file.path):
            self._require_seat(posts[1])
            if file.blob and (fault := post_fault(posts[2], self._read(file, MAX_SEALED_BYTES))):
                raise LoremasterError(fault)
            return f"Public writing for {posts[1]}{'' if file.blob else ', removed'}."
        if seat := _SEAT.fullmatch(file.path):
            return self._seat(file, seat[1])
        raise LoremasterError(
            "A player may add only their faction's orders and posts, or ask for their own seat."
        )

    def _orders(self, file: Proposed, turn: int, faction: str) -> str:
        campaign = self.campaign
        record, folder = campaign.record(campaign.turn), campaign.orders_folder(turn, faction)
        self._require_seat(faction)
        if turn != record.turn:
            raise LoremasterError(
                f"These orders are for turn {turn}, but turn {record.turn} is open."
            )
        require_open(record)
        if faction in record.roster.out or faction not in campaign.secret().passwords:
            raise LoremasterError(f"{faction} is not in play this turn.")
        if not (file.is_new and file.blob):
            raise LoremasterError("Orders are never changed or removed. Submit a new file instead.")
        if not (file.path.startswith(f"{folder}/") and file.path.endswith(campaign.vault.suffix)):
            raise LoremasterError(
                f"Orders go in {folder}/ and end in {campaign.vault.suffix}. Send them with "
                "`loremaster submit`. If this file is not sealed, anyone can read it: tell the GM."
            )
        data = self._read(file, MAX_SEALED_BYTES)
        self.found.sheets[faction] = open_submission(
            campaign, data, faction, file.path.rpartition("/")[2]
        )
        self.found.orders[file.path] = data
        return f"Orders of {faction} for turn {turn}, with the right password."

    def _seat(self, file: Proposed, name: str) -> str:
        old = self.campaign.seats.get(name)
        if not (old.has_login(self.author) if old else name == self.author.lower()):
            raise LoremasterError(
                f"A player may ask only for their own seat, {self.author.lower()}."
            )
        if not file.blob:
            return f"{self.author} gives up their seat."
        try:
            parsed = typed.parse_file("", self._read(file, _MAX_SEAT_BYTES))
            seat = typed.validate("", parsed, Seat)
        except LoremasterError:
            # Its own message would quote the file, and a stranger's words do not belong in ours.
            raise LoremasterError(
                "This is no valid seat. Make it with `loremaster join`."
            ) from None
        if not seat.has_login(self.author):
            raise LoremasterError("The seat's login is not that of this pull request's author.")
        out = self.campaign.record(self.campaign.turn).roster.out
        if seat.faction not in self.campaign.faction_names or seat.faction in out:
            raise LoremasterError(f"There is no faction {seat.faction} in play.")
        others = [each for each in self.campaign.players(seat.faction) if each != name]
        return (
            f"{self.author} asks for a seat at {seat.faction}"
            + (f", leaving {old.faction}" if old and old.faction != seat.faction else "")
            + (f", beside {', '.join(others)}" if others else "")
            + ". Merging this gives them that faction's secrets: it is for the GM to decide."
        )

    def _require_seat(self, faction: str) -> None:
        seats = self.campaign.seats.values()
        if not (
            self.is_gm or any(s.faction == faction and s.has_login(self.author) for s in seats)
        ):
            raise LoremasterError(f"{self.author} has no seat at {faction}.")

    def _read(self, file: Proposed, limit: int) -> bytes:
        if file.size > limit:
            raise LoremasterError(f"It is larger than the limit of {limit // 1024} KiB.")
        return Repository(self.campaign.root).blobs([str(file.blob)])[0] or b""
