"""What CI does on each merge, and on a schedule. It is always safe to do again."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from loremaster.core.errors import LoremasterError
from loremaster.core.names import listing
from loremaster.storage import discord
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import Repository
from loremaster.storage.remotes import PushError, has_unpushed
from loremaster.storage.settings import Trigger
from loremaster.workflow import notices, opening
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import take_orders
from loremaster.workflow.position import require_key
from loremaster.workflow.private_reports import deliver_private_reports
from loremaster.workflow.pulls import Reviewed, reviews
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.resolve import Resolution, resolve_within
from loremaster.workflow.roster import awaited_factions
from loremaster.workflow.transaction import Sync, Transaction, push_pending, transaction

ATTEMPTS = 4
Say = Callable[[str], None]


@dataclass(frozen=True)
class Due:
    now: bool
    reason: str


def advance(campaign: Campaign, say: Say, *, now: int | None = None) -> Resolution | None:
    """`now` resolves that turn whether or not it is due. Once it is past, `now` does nothing."""
    sync = Sync(push=Repository(campaign.root).has_remote)
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with transaction(campaign, sync, after_the_end=True) as change:
                require_key(change.campaign)
                resolution = _step(change, say, now)
            break
        except PushError:
            if attempt == ATTEMPTS:
                raise
            say("The push was refused. Trying again from the newest main.")
    campaign = change.campaign
    for line in (
        *deliver_private_reports(campaign),
        *(notices.announce(campaign, resolution) if resolution else ()),
    ):
        say(line)
    return resolution


def _step(change: Transaction, say: Say, now: int | None) -> Resolution | None:
    record = change.record
    if record.ended:
        say("The campaign has ended.")
        return None
    follow_keys(change)
    if change.files:
        say(f"Keys have changed. Reissuing the reports of {listing(sorted(change.reissue))}.")
        change.commit("Reissue reports for changed keys")
    if now is not None and now != record.turn:
        say(f"Turn {now} is not the open one, which is turn {record.turn}.")
    sent = take_orders(change.campaign).sheets
    awaited = awaited_factions(change.campaign, record.roster)
    missing = [faction for faction in awaited if faction not in sent]
    due = (
        Due(True, "The GM asked for it.") if now == record.turn else _due(change, awaited, missing)
    )
    say(f"Turn {record.turn} is {'' if due.now else 'not '}due. {due.reason}")
    if due.now:
        return resolve_within(change, Entropy(), lambda _: None)
    _remind(change, missing, say)
    if change.sync.push and has_unpushed(change.repository):
        push_pending(change)
    return None


def _due(change: Transaction, awaited: list[str], missing: list[str]) -> Due:
    record, schedule = change.record, change.campaign.settings.schedule
    if schedule.resolve == Trigger.MANUAL:
        return Due(False, "This campaign resolves only when a GM asks.")
    if record.paused:
        return Due(False, "It was rolled back, and waits for `loremaster close`.")
    if record.closed:
        return Due(True, "It is closed.")
    if not awaited:
        return Due(False, "No faction has a player, so it waits for `loremaster close`.")
    if not missing and schedule.resolve == Trigger.COMPLETE:
        return Due(True, "All orders are in.")
    waiting = f"Waiting for {listing(missing) if missing else '`loremaster close`'}."
    if not schedule.at_deadline or opening.now() < record.deadline:
        return Due(False, waiting)
    return _at_deadline(change, len(missing) * 2 > len(awaited), waiting)


def _at_deadline(change: Transaction, most_missed: bool, waiting: str) -> Due:
    record, schedule = change.record, change.campaign.settings.schedule
    if most_missed:
        return Due(False, f"{waiting} Most factions missed the deadline, so it is left to the GM.")
    if opening.now() < record.deadline + timedelta(hours=schedule.grace_hours):
        passing = _passing(change)
        if passing is None:
            return Due(False, "The pull requests could not be listed, so the grace period applies.")
        if punctual := [each.name for each in passing if each.was_opened_by(record.deadline)]:
            return Due(False, f"It is in its grace period, for {listing(punctual)}.")
    return Due(True, "Its deadline has passed.")


def _remind(change: Transaction, missing: list[str], say: Say) -> None:
    record, hours = change.record, change.campaign.settings.schedule.remind_hours
    is_time = record.deadline - timedelta(hours=hours) <= opening.now() < record.deadline
    is_wanted = record.locked is None and record.reminded != record.deadline
    if not (missing and is_time and is_wanted and discord.is_set_up()):
        return
    # Those whose orders only await a merge have done their part.
    on_the_way = {faction for each in _passing(change) or () for faction in each.review.sheets}
    if missing := [faction for faction in missing if faction not in on_the_way]:
        # Recorded first, so that a run which loses a race to push does not ping twice.
        change.update_record(reminded=record.deadline)
        change.commit(f"Remind players of turn {record.turn}")
        say(
            f"Reminded {listing(missing)}."
            if notices.remind(change.campaign, missing)
            else notices.FAILED
        )


def _passing(change: Transaction) -> list[Reviewed] | None:
    try:
        return [
            each for each in reviews(change.campaign) if each.review.passes and each.review.sheets
        ]
    except LoremasterError:
        return None
