"""Closing and resolving the open turn. It lands as one commit, with its tag and its reports."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from loremaster.core.errors import LoremasterError
from loremaster.storage.campaign import Campaign, record_path
from loremaster.storage.git import MAIN
from loremaster.workflow import opening
from loremaster.workflow.bots import add_bot_orders
from loremaster.workflow.conclusion import Conclusion, conclude
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import take_orders
from loremaster.workflow.opening import turn_tag
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.transaction import Sync, Transaction, transaction
from loremaster.workflow.trial import Progress, Trial, try_turn


@dataclass(frozen=True)
class Resolution:
    turn: int
    trial: Trial
    conclusion: Conclusion | None
    """None if the turn is held."""

    @property
    def held_for(self) -> list[str]:
        """All that the public is told."""
        return sorted({question.public_name or "a ruling" for question in self.trial.waiting})


def resolve(
    campaign: Campaign,
    sync: Sync,
    entropy: Entropy | None = None,
    progress: Progress = lambda _: None,
) -> Resolution:
    with transaction(campaign, sync, same_turn=True) as change:
        if sync.push and _awaits_push(change):
            turn = change.campaign.turn
            raise LoremasterError(
                f"Turn {turn - 1} is resolved here and not pushed, and turn {turn} has no orders. "
                "To publish the turn that you resolved, run `loremaster push`."
            )
        follow_keys(change)
        return resolve_within(change, entropy or Entropy(), progress)


def resolve_within(change: Transaction, entropy: Entropy, progress: Progress) -> Resolution:
    turn, attempt = change.record.turn, change.record.attempt
    progress(f"Resolving turn {turn}")
    add_bot_orders(change)
    trial = try_turn(change.campaign, change.truth)
    while _stop_waiting(change, trial):
        trial = try_turn(change.campaign, change.truth)
    if trial.waiting:
        resolution = Resolution(turn, trial, None)
        _hold(change, resolution)
        return resolution
    progress("Writing and sealing the reports")
    conclusion = conclude(change.campaign, change.truth, trial, entropy)
    change.write(conclusion.files)
    change.commit(f"Resolve turn {turn}", reports=conclusion.reports, tag=turn_tag(turn, attempt))
    return Resolution(turn, trial, conclusion)


def dry_run(campaign: Campaign) -> Resolution:
    """From this copy's files as they are, with every open question at its default."""
    change = Transaction(campaign, Sync())
    follow_keys(change)
    add_bot_orders(change)
    trial = try_turn(change.campaign, change.truth)
    return Resolution(
        campaign.turn, trial, conclude(change.campaign, change.truth, trial, Entropy())
    )


def rehearse(change: Transaction) -> Trial:
    """On a copy, so that the bots' orders are not committed yet."""
    copy = Transaction(change.campaign, Sync())
    add_bot_orders(copy)
    return try_turn(copy.campaign, copy.truth)


def close(campaign: Campaign, sync: Sync) -> list[str]:
    """Take no more orders, and make the turn due. Returns the factions that have none."""
    with transaction(campaign, sync, same_turn=True) as change:
        follow_keys(change)
        add_bot_orders(change)
        intake = take_orders(change.campaign)
        absent = sorted(set(change.truth.active) - set(intake.sheets))
        if not change.record.closed:
            change.update_record(locked=intake.seen, closed=True, paused=False)
        if change.files:
            change.commit(f"Close turn {change.record.turn}")
    return absent


def _stop_waiting(change: Transaction, trial: Trial) -> bool:
    """Questions that are out of time take their defaults, as rulings, so that a replay agrees."""
    since, gm = change.campaign.secret().waiting_since, trial.gm
    overdue = [
        question
        for question in trial.waiting
        if question.wait_days is not None
        and question.key in since
        and opening.now() >= since[question.key] + timedelta(days=question.wait_days)
    ]
    if overdue:
        answers = gm.answers | {each.key: each.default for each in overdue}
        reasons = gm.reasons | {each.key: "no answer came in time" for each in overdue}
        ruled = gm.model_copy(update={"answers": answers, "reasons": reasons})
        change.write(change.campaign.gm_file(ruled))
    return bool(overdue)


def _hold(change: Transaction, resolution: Resolution) -> None:
    """Publish only the wait and the sealed briefings. The answer reruns it with the same dice."""
    briefings: dict[str, list[str]] = defaultdict(list)
    for question in resolution.trial.waiting:
        for faction, text in question.briefings.items():
            briefings[faction].append(text)
    since = change.campaign.secret().waiting_since
    timed = (each.key for each in resolution.trial.waiting if each.wait_days is not None)
    if (clocks := {key: since.get(key, opening.now()) for key in timed}) != since:
        change.update_secret(waiting_since=clocks)
    told = change.campaign.secret().briefings
    if briefings != told:
        change.update_secret(briefings=dict(briefings))
        # Everyone's, since a new report for some alone would show who is involved.
        change.reissue |= set(change.truth.active)
    if change.record.held != resolution.held_for:
        seen = resolution.trial.intake.seen
        change.update_record(locked=seen, closed=True, paused=False, held=resolution.held_for)
    if change.files:
        change.commit(f"Hold turn {resolution.turn} for a ruling")


def _awaits_push(change: Transaction) -> bool:
    """Whether `resolve --push` is more likely a second try at the last turn than meant for this."""
    campaign, repository = change.campaign, change.repository
    if len(campaign.turns) < 2 or campaign.names(f"turns/{campaign.turn:04}/orders"):
        return False
    theirs = f"refs/remotes/{repository.home}/{MAIN}:{record_path(campaign.turn)}"
    return repository.has_remote and repository.blobs([theirs]) == [None]
