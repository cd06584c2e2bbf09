"""Opening a turn: its seeds and passwords, and the files that hold the position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from loremaster.core.dice import commitment
from loremaster.core.events import PUBLIC
from loremaster.core.model import Position, factions_of
from loremaster.storage import documents, yaml
from loremaster.storage.campaign import FOLDER, Campaign, Files, record_file
from loremaster.storage.git import Repository
from loremaster.storage.records import GmInput, Pair, Roster, Secret, TurnRecord, state_digest
from loremaster.storage.remotes import TURN_TAGS
from loremaster.workflow.engine import Engine
from loremaster.workflow.entropy import Entropy


@dataclass(frozen=True)
class Opened:
    secret: Secret
    record: TurnRecord
    files: Files


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def next_deadline(campaign: Campaign) -> datetime:
    last_day = now() + timedelta(days=campaign.settings.schedule.days_per_turn)
    return last_day.replace(hour=23, minute=59, second=0)


def turn_tag(turn: int, attempt: int) -> str:
    return f"{TURN_TAGS}{turn:04}" + (f".{attempt}" if attempt > 1 else "")


def draw_seeds(entropy: Entropy, turn: int) -> tuple[Pair, Pair]:
    """The seeds, and their commitments."""
    seeds = {which: entropy.seed(f"{which} {turn}") for which in Pair.model_fields}
    return (
        Pair(**{which: seed.hex() for which, seed in seeds.items()}),
        Pair(**{which: commitment(seed) for which, seed in seeds.items()}),
    )


def position_files(
    engine: Engine, state: Position, old_public: Mapping[str, bytes]
) -> tuple[Files, dict[str, Any]]:
    """The public files that change, and the fields of the secret that hold the state."""
    public = documents.as_files(engine.ruleset.view(engine.rules, state, PUBLIC))
    changed = (p for p in {**old_public, **public} if old_public.get(p) != public.get(p))
    stored = yaml.plain(state)
    return {f"{FOLDER}/{path}": public.get(path) for path in changed}, {
        "state": stored,
        "state_digest": state_digest(stored),
        "published": documents.fingerprints(public),
    }


def open_turn(
    campaign: Campaign,
    engine: Engine,
    state: Position,
    entropy: Entropy,
    *,
    campaign_keys: Sequence[str],
    old_public: Mapping[str, bytes] = {},
    roster: Roster | None = None,
    exposed: bool = False,
) -> Opened:
    settings, turn = campaign.settings, state.turn
    seeds, commitments = draw_seeds(entropy, turn)
    files, held = position_files(engine, state, old_public)
    campaign = campaign.changed(files)
    # A turn that was rolled past has been tagged before.
    tags, attempt = Repository(campaign.root).refs(), 1
    while turn_tag(turn, attempt) in tags:
        attempt += 1
    secret = Secret(
        campaign=settings.id,
        turn=turn,
        attempt=attempt,
        seeds=seeds,
        gm_password=entropy.password(f"gm {turn}"),
        passwords={id_: entropy.password(f"faction {id_} {turn}") for id_ in factions_of(state)},
        campaign_keys=list(campaign_keys),
        gm_keys=settings.gm_keys,
        player_keys={id_: campaign.player_keys(id_) for id_ in factions_of(state)},
        exposed=exposed,
        **held,
    )
    record = TurnRecord(
        turn=turn,
        attempt=attempt,
        opened=now(),
        deadline=next_deadline(campaign),
        commitments=commitments,
        roster=roster or Roster(),
    )
    files |= record_file(record) | campaign.secret_file(secret)
    # Written even when empty, so that its presence does not show that the GM has ruled.
    files |= campaign.gm_file(GmInput(campaign=settings.id, turn=turn, password=secret.gm_password))
    return Opened(secret, record, files)
