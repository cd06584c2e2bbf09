"""Opening a turn: its seeds and passwords, and the files that hold the new position."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from loremaster.core.dice import commitment
from loremaster.core.events import PUBLIC
from loremaster.core.model import Position, factions_of
from loremaster.storage import documents, yaml
from loremaster.storage.campaign import FOLDER, Campaign, Files, record_file
from loremaster.storage.records import GmInput, Pair, Secret, TurnRecord, state_digest
from loremaster.workflow.engine import Engine
from loremaster.workflow.entropy import Entropy


@dataclass(frozen=True)
class Opened:
    secret: Secret
    record: TurnRecord
    files: Files


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def open_turn(
    campaign: Campaign,
    engine: Engine,
    state: Position,
    entropy: Entropy,
    old_public: Mapping[str, bytes],
) -> Opened:
    settings, turn = campaign.settings, state.turn
    seeds = {which: entropy.seed(f"{which} {turn}") for which in Pair.model_fields}
    public = documents.as_files(engine.ruleset.view(engine.rules, state, PUBLIC))
    stored = yaml.plain(state)
    secret = Secret(
        campaign=settings.id,
        turn=turn,
        seeds=Pair(**{which: seed.hex() for which, seed in seeds.items()}),
        gm_password=entropy.password(f"gm {turn}"),
        passwords={id_: entropy.password(f"faction {id_} {turn}") for id_ in factions_of(state)},
        state=stored,
        state_digest=state_digest(stored),
        published=documents.fingerprints(public),
    )
    last_day = now() + timedelta(days=settings.schedule.days_per_turn)
    record = TurnRecord(
        turn=turn,
        opened=now(),
        deadline=last_day.replace(hour=23, minute=59, second=0),
        commitments=Pair(**{which: commitment(seed) for which, seed in seeds.items()}),
    )
    changed = (
        path for path in {**old_public, **public} if old_public.get(path) != public.get(path)
    )
    files: Files = {f"{FOLDER}/{path}": public.get(path) for path in changed}
    files |= record_file(record) | campaign.secret_file(secret)
    # Written even when empty, so that its presence does not show that the GM has ruled.
    files |= campaign.gm_file(GmInput(campaign=settings.id, turn=turn, password=secret.gm_password))
    return Opened(secret, record, files)
