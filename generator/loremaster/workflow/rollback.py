"""Undoing the last turn with a new commit. History stays, and so do changes of keys and seats."""

from loremaster.core.errors import LoremasterError
from loremaster.core.model import factions_of
from loremaster.storage.campaign import Campaign, Files, record_file, seat_file, turn_folder
from loremaster.storage.git import MAIN_REF
from loremaster.storage.records import Result, Rollback, TurnRecord
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.opening import draw_seeds, next_deadline, now, position_files
from loremaster.workflow.position import validate_state
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.transaction import Sync, Transaction, transaction
from loremaster.workflow.trial import gm_input


def rollback(
    campaign: Campaign, reason: str, sync: Sync, *, reopen: bool = False, anyway: bool = False
) -> int:
    """Returns the turn that is open again."""
    with transaction(campaign, sync, same_turn=True) as change:
        follow_keys(change)
        campaign, current = change.campaign, change.record
        if current.paused and reopen:
            _reopen(change, reason)
            return current.turn
        if current.paused and not anyway:
            raise LoremasterError(
                f"Turn {current.turn} is rolled back already. Add --reopen to take new orders for "
                f"it, or --anyway to drop its orders and undo turn {current.turn - 1} as well."
            )
        old = campaign.record(campaign.turns[-2]) if len(campaign.turns) > 1 else None
        if not (old and old.result):
            raise LoremasterError("No turn has been resolved, so there is none to roll back.")
        if not anyway:
            _require_nothing_lost(change)
        _restore(change, old, old.result, reason)
        if reopen:
            _reopen(change, reason)
        else:
            change.commit(f"Roll back turn {old.turn}\n\n{reason}")
    return old.turn


def _restore(change: Transaction, old: TurnRecord, result: Result, reason: str) -> None:
    campaign, truth, current = change.campaign, change.truth, change.record
    log, entropy = campaign.log(old.turn), Entropy()
    state = validate_state(truth.engine, log.opening, f"The state before turn {old.turn}")
    factions = factions_of(state)
    files, held = position_files(truth.engine, state, truth.public_files)
    record = old.model_copy(
        update={
            "attempt": old.attempt + 1,
            "result": None,
            "locked": result.orders,
            "paused": True,
            "rollbacks": [*old.rollbacks, Rollback(attempt=old.attempt, when=now(), reason=reason)],
            "edits": result.edits,
            "hidden_edits": result.hidden_edits,
            "roster": old.roster.model_copy(update={"bots": current.roster.bots}),
        }
    )
    secret = truth.secret.model_copy(
        update={
            "turn": old.turn,
            "attempt": record.attempt,
            "seeds": log.seeds,
            "gm_password": entropy.password("gm"),
            "passwords": {id_: entropy.password(id_) for id_ in factions},
            "accepted": [],
            "briefings": {},
            **held,
        }
    )
    files |= _removing(change, f"{turn_folder(current.turn)}/", f"{turn_folder(old.turn)}/log.")
    # A faction founded since then is gone, and its seats go with it.
    for name in (name for name, seat in campaign.seats.items() if seat.faction not in factions):
        files |= seat_file(name, None)
    files |= record_file(record) | campaign.secret_file(secret)
    files |= campaign.gm_file(log.gm.model_copy(update={"password": secret.gm_password}))
    change.write(files)
    change.reissue |= set(factions)


def _reopen(change: Transaction, reason: str) -> None:
    """The open seed has been published, so new orders need new dice."""
    record, entropy = change.record, Entropy()
    seeds, commitments = draw_seeds(entropy, record.turn)
    passwords = {id_: entropy.password(id_) for id_ in change.campaign.secret().passwords}
    *earlier, last = record.rollbacks
    change.write(_removing(change, f"{turn_folder(record.turn)}/orders/"))
    change.update_secret(seeds=seeds, passwords=passwords, accepted=[])
    change.update_record(
        commitments=commitments,
        redraws=record.redraws + 1,
        deadline=next_deadline(change.campaign),
        locked=None,
        rollbacks=[*earlier, last.model_copy(update={"reopened": True, "reason": reason})],
    )
    change.reissue |= set(passwords)
    change.commit(f"Roll back turn {record.turn}, for new orders\n\n{reason}")


def _removing(change: Transaction, *starts: str) -> Files:
    paths = {*change.repository.paths(MAIN_REF), *change.files}
    return {path: None for path in paths if path.startswith(starts)}


def _require_nothing_lost(change: Transaction) -> None:
    """Orders for the later turn lapse, as they must. The GM's own work needs their consent."""
    truth, gm = change.truth, gm_input(change.campaign)
    edited = truth.edits or truth.hidden_edits or truth.record.edits or truth.record.hidden_edits
    if edited or gm.answers or gm.overrides or gm.corrections or gm.messages:
        raise LoremasterError(
            f"You have made edits or rulings in turn {truth.record.turn}, which a rollback would "
            "drop. To go on regardless, add --anyway."
        )
