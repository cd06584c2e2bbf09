"""Loading a campaign's position: the public one, or with a GM's key the true one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from loremaster.core.dice import commitment
from loremaster.core.errors import LoremasterError
from loremaster.core.events import PUBLIC
from loremaster.core.model import Position, factions_of
from loremaster.core.names import NameIndex, did_you_mean, listing
from loremaster.storage import documents
from loremaster.storage.campaign import FOLDER, Campaign, record_path
from loremaster.storage.keys import KEY_VARIABLE
from loremaster.storage.records import Secret, TurnRecord, state_digest
from loremaster.storage.vault import LockedError
from loremaster.workflow.engine import Engine, load_engine
from loremaster.workflow.patching import differences, patched


@dataclass(frozen=True)
class Truth:
    engine: Engine
    state: Position
    secret: Secret
    record: TurnRecord
    public_files: Mapping[str, bytes]
    edits: list[str]
    """The GM's changes to the public files, which `state` includes."""

    @property
    def hidden_edits(self) -> int:
        """Changes to the hidden state that were not made through a command."""
        return int(state_digest(self.secret.state) != self.secret.state_digest)

    @property
    def active(self) -> list[str]:
        return sorted(set(factions_of(self.state)) - set(self.record.roster.out))


def engine_of(campaign: Campaign) -> Engine:
    return load_engine(campaign.settings.ruleset, campaign.settings.overrides)


def public_documents(engine: Engine, state: Position) -> dict[str, Any]:
    return documents.documents(engine.ruleset.view(engine.rules, state, PUBLIC))


def public_view(campaign: Campaign, engine: Engine) -> Position:
    kind: type[Position] = engine.ruleset.view_model
    return documents.load_public(kind, campaign.turn, documents.public_files(campaign, kind))


def load_truth(campaign: Campaign) -> Truth:
    engine, secret, record = engine_of(campaign), campaign.secret(), campaign.record(campaign.turn)
    _require_match(campaign, secret, record)
    state = validate_state(engine, secret.state, "The hidden state")
    files = documents.public_files(campaign, engine.ruleset.view_model)
    prints = documents.fingerprints(files)
    edited = sorted(
        p for p in {*prints, *secret.published} if prints.get(p) != secret.published.get(p)
    )
    edits: list[str] = []
    if edited:
        state = _with_edits(engine, state, files, edited, edits)
    return Truth(engine, state, secret, record, files, edits)


def require_key(campaign: Campaign) -> None:
    """For the commands that CI runs."""
    try:
        campaign.secret()
    except LockedError as error:
        raise LoremasterError(
            f"{error}\nNothing was changed. In CI, the campaign's key belongs in the secret "
            f"{KEY_VARIABLE} of the environment “campaign” (on GitHub: Settings, Environments). "
            "After `rekey`, it needs the new key. "
            "`loremaster doctor --fix` on a GM's machine sets it."
        ) from None


def faction_named(text: str, names: Mapping[str, str]) -> str:
    """The id of the faction that `text` names, given each id's name."""
    if text in names:
        return text
    index: NameIndex[str] = NameIndex()
    for id_, name in names.items():
        index.add(id_, name, id_)
    if len(found := index.find(text)) == 1:
        return found[0]
    hint = did_you_mean(text, [*names, *names.values()]) or f" Use {listing(sorted(names), 'or')}."
    raise LoremasterError(f"There is no faction “{text}”.{hint}")


def _require_match(campaign: Campaign, secret: Secret, record: TurnRecord) -> None:
    path = f"{FOLDER}/secret{campaign.vault.suffix}"
    ours = (campaign.settings.id, record.turn, record.attempt)
    if (secret.campaign, secret.turn, secret.attempt) != ours or record.result:
        raise LoremasterError(
            f"{path} is for turn {secret.turn} (attempt {secret.attempt}) of {secret.campaign}, "
            f"but the last turn here is {record.turn} (attempt {record.attempt}) of {ours[0]}. "
            "Restore the changed file from git."
        )
    for which, seed in secret.seeds:
        if commitment(bytes.fromhex(seed)) != getattr(record.commitments, which):
            raise LoremasterError(
                f"The {which} seed in {path} is not the one that {record_path(record.turn)} "
                "commits to. Restore the changed file from git."
            )


def validate_state(engine: Engine, data: Any, subject: str) -> Position:
    try:
        state: Position = engine.ruleset.state_model.model_validate(data)
    except ValidationError as error:
        # The first two parts are a public file's name. The rest, and the values, may be secret.
        places = sorted({"/".join(map(str, each["loc"][:2])) for each in error.errors()} - {""})
        fault = f"check {listing(places)}" if places else "something hidden depends on what is gone"
        raise LoremasterError(f"{subject} is not valid: {fault}.") from None
    return state


def _with_edits(
    engine: Engine, state: Position, files: Mapping[str, bytes], paths: list[str], edits: list[str]
) -> Position:
    ruleset = engine.ruleset
    published = public_documents(engine, state)
    wanted = documents.documents(documents.load_public(ruleset.view_model, state.turn, files))
    true = documents.documents(state)
    for path in paths:
        if path.startswith("factions/") and path not in files:
            raise LoremasterError(
                f"{FOLDER}/{path} was deleted, which would lose that faction's hidden state. "
                "Restore it from git."
            )
        before, after = published.get(path, {}), wanted.get(path, {})
        edits += differences({path: before}, {path: after})
        true[path] = patched(true.get(path, {}), before, after)
        if not true[path] and path not in files:
            del true[path]
    edited = documents.assemble(ruleset.state_model, state.turn, true)
    return validate_state(engine, edited, f"After the edits to {listing(paths)}, the hidden state")
