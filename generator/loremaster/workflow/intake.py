"""Choosing which of the submitted files count. No earlier verdict on them is trusted."""

from dataclasses import dataclass, field, replace

from loremaster.core.errors import LoremasterError
from loremaster.core.names import fold
from loremaster.storage.campaign import Campaign
from loremaster.storage.order_sheet import Header, Sheet, read_sheet
from loremaster.storage.records import Secret, Submission, digest
from loremaster.storage.stamps import sent
from loremaster.storage.typed import MAX_BYTES

# Armor adds a third to the largest file, and each reader adds a line or two.
MAX_SEALED_BYTES = 2 * MAX_BYTES


@dataclass
class Intake:
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By faction, the orders that count."""
    seen: dict[str, list[Submission]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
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
            "Start from the orders file in the newest report."
        )
    if fold(given.password) != fold(expected.password):
        return "password", "The password is not this turn's. Copy it from the newest report."
    return None


def take_orders(campaign: Campaign) -> Intake:
    secret, record = campaign.secret(), campaign.record(campaign.turn)
    earlier = campaign.record(campaign.turns[-2]) if len(campaign.turns) > 1 else None
    intake = Intake()
    for faction in sorted(set(secret.passwords) - set(record.roster.out)):
        if record.locked is None:
            seen, sheet = _judge(campaign, secret, faction)
        else:
            seen = record.locked.get(faction, [])
            sheet = counted_sheet(campaign, record.turn, faction, seen)
        notes = [f"The file {each.file} was not used: {each.fault}" for each in seen if each.fault]
        notes += _late(campaign, record.turn, faction, seen, "closed")
        if earlier and earlier.result:
            in_time = earlier.result.orders.get(faction, [])
            notes += _late(campaign, earlier.turn, faction, in_time, "resolved")
        intake.sheets |= {faction: sheet} if sheet else {}
        intake.seen |= {faction: seen} if seen else {}
        intake.notes |= {faction: notes} if notes else {}
    return intake


def counted_sheet(
    campaign: Campaign, turn: int, faction: str, seen: list[Submission]
) -> Sheet | None:
    """The file that was recorded as counting, exactly as it was then."""
    for each in (each for each in seen if each.counted):
        path = f"{campaign.orders_folder(turn, faction)}/{each.file}"
        if digest(data := campaign.read(path)) != each.sha256:
            raise LoremasterError(f"{path} was changed after it counted. Restore it from git.")
        return read_sheet(campaign.vault.open_text(data))
    return None


def open_submission(campaign: Campaign, data: bytes, faction: str, name: str) -> Sheet:
    secret = campaign.secret()
    sheet = read_sheet(campaign.vault.open_text(data))
    expected = expected_header(secret, faction)
    if digest(data) in secret.accepted:
        expected = replace(expected, password=sheet.header.password)
    if fault := header_fault(sheet.header, expected):
        raise LoremasterError(fault[1])
    sent(sheet.text, name)
    return sheet


def _judge(
    campaign: Campaign, secret: Secret, faction: str
) -> tuple[list[Submission], Sheet | None]:
    folder = campaign.orders_folder(secret.turn, faction)
    digests: dict[str, str] = {}
    faults: dict[str, str] = {}
    good: dict[str, Sheet] = {}
    for name in campaign.order_files(secret.turn, faction):
        digests[name] = digest(b"")
        try:
            data = campaign.read_untrusted(f"{folder}/{name}", MAX_SEALED_BYTES)
            digests[name] = digest(data)
            good[name] = open_submission(campaign, data, faction, name)
        except LoremasterError as error:
            faults[name] = str(error)
    times = {name: sent(sheet.text, name) for name, sheet in good.items()}
    counted = max(good, key=lambda name: (times[name], name), default="")
    for name in (name for name in good if times[counted] and not times[name]):
        faults[name] = f"It does not say when it was sent, and {counted} does."
    seen = [
        Submission(file=name, sha256=sha256, counted=name == counted, fault=faults.get(name, ""))
        for name, sha256 in digests.items()
    ]
    return seen, good.get(counted)


def _late(
    campaign: Campaign, turn: int, faction: str, seen: list[Submission], what: str
) -> list[str]:
    in_time = {each.file for each in seen}
    return [
        f"The file {name} came too late: turn {turn} had already been {what}."
        for name in campaign.order_files(turn, faction)
        if name not in in_time
    ]
