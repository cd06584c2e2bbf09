"""Choosing which of the submitted files count. No earlier verdict on them is trusted."""

from collections import defaultdict
from dataclasses import dataclass, field

from loremaster.core.errors import LoremasterError
from loremaster.core.names import fold
from loremaster.storage.campaign import Campaign
from loremaster.storage.records import Secret, Submission, digest
from loremaster.storage.sheet import Header, Sheet, read_sheet
from loremaster.storage.stamps import sent
from loremaster.storage.typed import MAX_BYTES

# Armor adds a third to the largest file, and each reader adds a line or two.
MAX_SEALED_BYTES = 2 * MAX_BYTES


@dataclass
class Intake:
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By faction, the orders that count."""
    seen: dict[str, list[Submission]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By faction, what was wrong with its other files. No note quotes a file."""


def expected_header(secret: Secret, faction: str) -> Header:
    return Header(secret.campaign, faction, secret.turn, secret.passwords[faction])


def header_fault(given: Header, expected: Header) -> tuple[str, str] | None:
    """The first field that is wrong, and a sentence that repeats nothing but a turn's number."""
    if fold(given.campaign) != fold(expected.campaign):
        return "campaign", f"These orders are not for this campaign, “{expected.campaign}”."
    if fold(given.faction) != fold(expected.faction):
        return "faction", f"These orders are not those of “{expected.faction}”."
    if given.turn != expected.turn:
        return "turn", (
            f"These orders are for turn {given.turn}, but turn {expected.turn} is open. "
            "Start from the orders.yaml in the newest report."
        )
    if fold(given.password) != fold(expected.password):
        return "password", "The password is not this turn's. Copy it from the newest report."
    return None


def take_orders(campaign: Campaign, secret: Secret) -> Intake:
    intake = Intake()
    for faction in sorted(secret.passwords):
        _take(campaign, expected_header(secret, faction), intake)
    if len(campaign.turns) > 1:
        _note_late_files(campaign, campaign.turns[-2], sorted(secret.passwords), intake)
    intake.notes = {faction: notes for faction, notes in intake.notes.items() if notes}
    return intake


def open_submission(campaign: Campaign, data: bytes, expected: Header) -> Sheet:
    sheet = read_sheet(campaign.vault.open_text(data))
    if fault := header_fault(sheet.header, expected):
        raise LoremasterError(fault[1])
    return sheet


def _take(campaign: Campaign, expected: Header, intake: Intake) -> None:
    faction = expected.faction
    folder = campaign.orders_folder(expected.turn, faction)
    digests: dict[str, str] = {}
    good: dict[str, Sheet] = {}
    for name in campaign.order_files(expected.turn, faction):
        digests[name] = digest(b"")
        try:
            data = campaign.read_untrusted(f"{folder}/{name}", MAX_SEALED_BYTES)
            digests[name] = digest(data)
            good[name] = open_submission(campaign, data, expected)
        except LoremasterError as error:
            intake.notes[faction].append(f"The file {name} was not used: {error}")
    counted = max(good, key=lambda name: (sent(good[name].text, name), name), default=None)
    if counted:
        intake.sheets[faction] = good[counted]
        intake.notes[faction] += [
            f"The file {name} was not used: it does not say when it was sent, and {counted} does."
            for name, sheet in good.items()
            if not sent(sheet.text, name) and sent(good[counted].text, counted)
        ]
    if digests:
        intake.seen[faction] = [
            Submission(file=name, sha256=sha256, counted=name == counted)
            for name, sha256 in digests.items()
        ]


def _note_late_files(campaign: Campaign, turn: int, factions: list[str], intake: Intake) -> None:
    result = campaign.record(turn).result
    for faction in factions:
        in_time = {each.file for each in result.orders.get(faction, ())} if result else set()
        for name in campaign.order_files(turn, faction):
            if name not in in_time:
                intake.notes[faction].append(
                    f"The file {name} came too late: turn {turn} had already been resolved."
                )
