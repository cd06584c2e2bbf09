"""Checking past turns: what anyone can check, and with a GM's key, the rest."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from pydantic import JsonValue

from loremaster.core.dice import Roll, commitment, faces
from loremaster.core.errors import LoremasterError
from loremaster.core.events import PUBLIC
from loremaster.core.story import Story
from loremaster.storage import yaml
from loremaster.storage.campaign import Campaign, load_model, record_path
from loremaster.storage.git import Repository
from loremaster.storage.records import Log, Result, TurnRecord, digest, state_digest
from loremaster.storage.remotes import TURN_TAGS
from loremaster.storage.text import decode
from loremaster.workflow.corrections import correct
from loremaster.workflow.engine import engine_version, load_engine
from loremaster.workflow.intake import counted_sheet
from loremaster.workflow.play import play
from loremaster.workflow.position import load_truth
from loremaster.workflow.templates import event_templates
from loremaster.workflow.trial import turn_inputs


@dataclass
class Verified:
    turn: int
    checked: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """None of these names anything secret."""


def verify(campaign: Campaign, *, as_gm: bool) -> Iterator[Verified]:
    earlier: tuple[Log, Result] | None = None
    for turn in campaign.turns:
        verified = Verified(turn)
        previous, earlier = earlier, None
        try:
            record = campaign.record(turn)
            _check_history(campaign, record, verified)
            if record.result:
                _check_public(campaign, record, record.result, verified)
                if as_gm:
                    earlier = campaign.log(turn), record.result
                    _check_log(record, *earlier, previous, verified)
                    _replay(campaign, *earlier, verified)
            elif turn != campaign.turn:
                verified.faults.append("It has no result, although a later turn is open.")
            elif as_gm:
                _check_open_turn(campaign, previous, verified)
        except LoremasterError as error:
            verified.faults.append(str(error))
        yield verified


def _check_history(campaign: Campaign, record: TurnRecord, verified: Verified) -> None:
    """A GM who swapped a seed would have to swap its commitment too, which git remembers."""
    repository, path = Repository(campaign.root), record_path(record.turn)
    tags = repository.refs() if repository.exists else {}
    if not any(tag.startswith(TURN_TAGS) for tag in tags):
        if record.result:
            verified.notes.append("This copy has no turn tags, so git's history was not compared.")
        return
    commits = repository.run("log", "--format=%H", "--", path).split()
    blobs = repository.blobs([f"{commit}:{path}" for commit in commits])
    if any(campaign.record(turn).rollbacks for turn in campaign.turns if turn < record.turn):
        # Rolling back an earlier turn removed this one, which then began afresh.
        blobs = list(takewhile(bool, blobs))
    versions = [record]
    for blob in filter(None, blobs):
        with suppress(LoremasterError):  # a slip of the GM's hand, which was mended
            versions.append(load_model(path, decode(blob), TurnRecord))
    if len({each.commitments for each in versions}) > 1 + record.redraws:
        verified.faults.append("Its commitments were changed after they were published.")
    elif any(
        e.attempt == record.attempt and e.result not in (None, record.result) for e in versions
    ):
        verified.faults.append("Its result was changed after it was resolved.")
    if record.redraws:
        verified.notes.append(
            f"Times that its seeds were redrawn, on the record: {record.redraws}."
        )
    if record.rollbacks:
        verified.notes.append(f"Times that it was rolled back: {len(record.rollbacks)}.")


def _check_public(
    campaign: Campaign, record: TurnRecord, result: Result, verified: Verified
) -> None:
    if commitment(bytes.fromhex(result.open_seed)) != record.commitments.open:
        verified.faults.append("The open seed is not the one that was committed to.")
    for roll in _wrong_rolls(result.open_seed, result.rolls):
        verified.faults.append(f"This roll does not follow from the seed: {tuple(roll.key)}.")
    listed = [roll.model_dump(mode="json") for roll in result.rolls]
    shown = [roll for story in result.events for roll in _rolls_in(story.data)]
    if any(roll not in listed for roll in shown):
        verified.faults.append("An event shows a roll that is not among the turn's public rolls.")
    for faction, submissions in result.orders.items():
        folder = campaign.orders_folder(record.turn, faction)
        for each in (each for each in submissions if each.counted):
            if digest(campaign.read(f"{folder}/{each.file}")) != each.sha256:
                verified.faults.append(f"The orders of {faction} were changed after they counted.")
    verified.checked.append(f"the seed and {len(result.rolls)} public rolls")
    if forced := sum(roll.forced is not None for roll in result.rolls) + result.hidden_overrides:
        verified.notes.append(f"Rolls that the GM overrode, on the record: {forced}.")


def _check_log(
    record: TurnRecord,
    log: Log,
    result: Result,
    previous: tuple[Log, Result] | None,
    verified: Verified,
) -> None:
    fault = verified.faults.append
    covert_commitment = commitment(bytes.fromhex(log.seeds.covert))
    if (log.seeds.open, covert_commitment) != (result.open_seed, record.commitments.covert):
        fault("The seeds in the log are not the ones that were committed to.")
    if _wrong_rolls(log.seeds.covert, log.covert_rolls):
        fault("A secret roll does not follow from the covert seed.")
    if sum(roll.forced is not None for roll in log.covert_rolls) != result.hidden_overrides:
        fault("The public count of overridden secret rolls is wrong.")
    if not all(account.balances for account in log.ledger):
        fault("A ledger does not balance.")
    if previous and not (result.edits or result.hidden_edits):
        closed = {(each.faction, each.resource): each.closing for each in previous[0].ledger}
        if not previous[0].gm.corrections and any(
            closed.get((a.faction, a.resource), a.opening) != a.opening for a in log.ledger
        ):
            fault("A ledger does not open where the last turn's closed.")
        # Another engine may store the same state differently.
        same_engine = previous[1].engine == result.engine
        if same_engine and state_digest(log.opening) != previous[0].closing_digest:
            fault("It did not start from the state that the last turn left, and lists no edit.")
    verified.checked += [f"{len(log.covert_rolls)} secret rolls", f"{len(log.ledger)} ledgers"]


def _replay(campaign: Campaign, log: Log, result: Result, verified: Verified) -> None:
    if result.engine != engine_version(campaign.settings.ruleset):
        verified.notes.append(f"Not replayed: that needs the engine {result.engine}.")
        return
    found = {
        id_: counted_sheet(campaign, log.turn, id_, seen) for id_, seen in result.orders.items()
    }
    sheets = {faction: sheet for faction, sheet in found.items() if sheet}
    engine = load_engine(campaign.settings.ruleset, log.tables)
    played = play(
        engine,
        engine.ruleset.state_model.model_validate(log.opening),
        turn_inputs(engine, sheets, log.seeds, log.gm, log.days_late),
        event_templates(engine.ruleset, campaign.root),
    )
    outcomes = {
        "state": (
            state_digest(yaml.plain(correct(engine, played.state, log.gm.corrections).state)),
            log.closing_digest,
        ),
        "ledger": (list(played.ledger), log.ledger),
        "set of public rolls": (list(played.open_rolls), result.rolls),
        # A GM may have reworded a template since, so the facts are compared and not the prose.
        "public record": (_facts(played.stories.get(PUBLIC, ())), _facts(result.events)),
    }
    different = [what for what, (replayed, recorded) in outcomes.items() if replayed != recorded]
    verified.faults += [f"A replay gives a different {what}." for what in different]
    verified.checked.append("a full replay")


def _check_open_turn(
    campaign: Campaign, previous: tuple[Log, Result] | None, verified: Verified
) -> None:
    truth = load_truth(campaign)
    edited = truth.record.edits or truth.record.hidden_edits
    if previous and not edited and truth.secret.state_digest != previous[0].closing_digest:
        verified.faults.append("The hidden state is not the one that the last turn left.")
    if edited or truth.edits or truth.hidden_edits:
        verified.notes.append("The GM has made edits, which will be listed when it is resolved.")
    verified.checked.append("the open turn's seeds and state")


def _wrong_rolls(seed: str, rolls: Iterable[Roll]) -> list[Roll]:
    return [
        roll
        for roll in rolls
        if roll.sides < 1
        or roll.faces != faces(bytes.fromhex(seed), roll.key, len(roll.faces), roll.sides)
    ]


def _rolls_in(data: JsonValue) -> Iterator[JsonValue]:
    if isinstance(data, dict) and {"purpose", "faces"} <= data.keys():
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _rolls_in(item)


def _facts(stories: Iterable[Story]) -> list[object]:
    return [(story.kind, story.place, story.factions, story.data) for story in stories]
