"""The GM's changes to the true state between turns."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.core.explain import explain
from loremaster.core.model import Position, factions_of
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.storage import documents, typed, yaml
from loremaster.storage.campaign import Campaign
from loremaster.storage.changing import scratch_folder
from loremaster.storage.numbers import validate_bounded
from loremaster.workflow.opening import position_files
from loremaster.workflow.patching import differences
from loremaster.workflow.position import public_documents
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.transaction import Sync, Transaction, transaction

Editor = Callable[[Path, str | None], bool]
"""Given a file, and what was wrong with it last time. Returns False to give up."""

_HEADING = "Secret. Save and close this file to apply it. It is then deleted."


def store_state(change: Transaction, state: Position, *, summary: str = "") -> None:
    """The record gets `summary`, else the public differences and a count of hidden ones."""
    truth = change.truth
    engine, old = truth.engine, truth.state
    before, after = public_documents(engine, old), public_documents(engine, state)
    shown = differences(before, after)
    hidden = differences(documents.documents(old), documents.documents(state)) != shown
    files, held = position_files(engine, state, truth.public_files)
    change.write(files)
    change.update_secret(**held)
    change.update_record(
        edits=[*truth.record.edits, *truth.edits, *([summary] if summary else shown)],
        hidden_edits=truth.record.hidden_edits + truth.hidden_edits + (hidden and not summary),
    )
    follow_keys(change)
    views = (
        [engine.ruleset.view(engine.rules, each, Audience(id_)) for id_ in factions_of(old)]
        for each in (old, state)
    )
    if next(views) != next(views):
        # Everyone's, since a new report for one alone would show whose state was edited.
        change.reissue |= set(factions_of(state))


def edit(campaign: Campaign, what: str, editor: Editor, sync: Sync) -> bool:
    """Edit one document of the true state. Returns whether anything changed."""
    with transaction(campaign, sync, same_turn=True) as change:
        state = change.truth.state
        split = documents.documents(state)
        path = _document(what, split, change.campaign)
        # The folder goes too, with any backup or swap file that the editor made in it.
        with scratch_folder(change.repository) as folder:
            file = Path(folder, Path(path).name)
            file.write_bytes(yaml.dump(split.get(path, {}), _HEADING).encode())
            fault = None
            while editor(file, fault):
                try:
                    edited = read_edit(type(state), state.turn, split, path, file)
                    break
                except LoremasterError as error:
                    fault = str(error)
            else:
                raise LoremasterError("The edit was dropped, and nothing was changed.")
        if documents.documents(edited) == split:
            return False
        store_state(change, edited)
        change.commit("Edit the state")
    return True


def _document(what: str, split: dict[str, Any], campaign: Campaign) -> str:
    paths = dict.fromkeys([*split, documents.REST])
    names = {f"factions/{id_}.yaml": name for id_, name in campaign.faction_names.items()}
    wanted = fold(what.removesuffix(".yaml"))
    found = [
        path
        for path in paths
        if wanted in map(fold, (path.removesuffix(".yaml"), Path(path).stem, names.get(path, "")))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise LoremasterError(f"“{what}” could be {listing(found, 'or')}. Name one of those.")
    hint = did_you_mean(what, [*(Path(path).stem for path in paths), *names.values()])
    raise LoremasterError(f"There is no “{what}”. Name a faction, a place's file, or game.{hint}")


def read_edit(
    kind: type[Position], turn: int, split: dict[str, Any], path: str, file: Path
) -> Position:
    parsed = typed.parse_file(file.name, file.read_bytes(), typed.GENERATED)
    if not isinstance(parsed.data or {}, dict):
        raise LoremasterError(f"{file.name}:1: This should be a set of “name: value” lines.")
    try:
        return validate_bounded(
            kind, documents.assemble(kind, turn, {**split, path: parsed.data or {}})
        )
    except ValidationError as error:
        faults = [fault for _, fault in documents.by_file(explain(error, kind), kind)]
        raise LoremasterError(parsed.locate(file.name, faults)) from None
