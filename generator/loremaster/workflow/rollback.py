"""Undoing the last turn with a new commit. History stays, and so do changes of keys and seats."""

from loremaster.core.errors import LoremasterError
from loremaster.core.model import factions_of
from loremaster.storage.campaign import Campaign, record_file, turn_folder
from loremaster.storage.git import MAIN_REF
from loremaster.storage.records import Rollback
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.opening import draw_seeds, next_deadline, now, position_files
from loremaster.workflow.outcome import gm_input
from loremaster.workflow.position import validate_state
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.transaction import Sync, Transaction, transaction


def rollback(
    campaign: Campaign, reason: str, sync: Sync, *, reopen: bool = False, anyway: bool = False
) -> int:
    """Returns the turn that is open again."""
    with transaction(campaign, sync, same_turn=True) as change:
        follow_keys(change)
        campaign, truth, current = change.campaign, change.truth, change.record
        old = campaign.record(campaign.turns[-2]) if len(campaign.turns) > 1 else None
        if not (old and old.result):
            raise LoremasterError("No turn has been resolved, so there is none to roll back.")
        if not anyway:
            _require_nothing_lost(change)
        log, entropy = campaign.log(old.turn), Entropy()
        state = validate_state(truth.engine, log.opening, f"The state before turn {old.turn}")
        files, held = position_files(truth.engine, state, truth.public_files)
        seeds, commitments = (
            draw_seeds(entropy, old.turn) if reopen else (log.seeds, old.commitments)
        )
        note = Rollback(attempt=old.attempt, when=now(), reason=reason, reopened=reopen)
        record = old.model_copy(
            update={
                "attempt": old.attempt + 1,
                "result": None,
                "commitments": commitments,
                "redraws": old.redraws + reopen,
                "deadline": next_deadline(campaign) if reopen else old.deadline,
                "locked": None if reopen else old.result.orders,
                "paused": True,
                "rollbacks": [*old.rollbacks, note],
                "edits": old.result.edits,
                "hidden_edits": old.result.hidden_edits,
                "roster": old.roster.model_copy(update={"bots": current.roster.bots}),
            }
        )
        secret = truth.secret.model_copy(
            update={
                "turn": old.turn,
                "attempt": record.attempt,
                "seeds": seeds,
                "gm_password": entropy.password("gm"),
                "passwords": {id_: entropy.password(id_) for id_ in factions_of(state)},
                "accepted": [],
                "briefings": {},
                **held,
            }
        )
        played = turn_folder(old.turn)
        void = (f"{turn_folder(current.turn)}/", f"{played}/log.")
        void_too = (f"{played}/orders/",) if reopen else ()
        paths = {*change.repository.paths(MAIN_REF), *change.files}
        files |= {path: None for path in paths if path.startswith((*void, *void_too))}
        files |= record_file(record) | campaign.secret_file(secret)
        files |= campaign.gm_file(log.gm.model_copy(update={"password": secret.gm_password}))
        change.write(files)
        change.reissue |= set(factions_of(state))
        change.commit(f"Roll back turn {old.turn}\n\n{reason}")
    return old.turn


def _require_nothing_lost(change: Transaction) -> None:
    """Orders for the later turn lapse, as they must. The GM's own work needs their consent."""
    truth, gm = change.truth, gm_input(change.campaign)
    edited = truth.edits or truth.hidden_edits or truth.record.edits or truth.record.hidden_edits
    if edited or gm.answers or gm.overrides or gm.corrections or gm.messages:
        raise LoremasterError(
            f"You have made edits or rulings in turn {truth.record.turn}, which a rollback would "
            "drop. To go on regardless, add --anyway."
        )
