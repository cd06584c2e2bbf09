"""Secrets written out in plain, for a GM to read."""

from collections.abc import Mapping
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import documents, reports, yaml
from loremaster.storage.campaign import FOLDER, Campaign
from loremaster.workflow.create import staged
from loremaster.workflow.outcome import Outcome
from loremaster.workflow.position import load_truth


def export(campaign: Campaign, out: Path) -> int:
    """The true state, which holds no seed, password or key. Returns the number of files."""
    state = load_truth(campaign).state
    split = documents.documents(state)
    split[documents.REST] = {"turn": state.turn, **split.get(documents.REST, {})}
    _write(campaign, out, {path: yaml.dump(document) for path, document in split.items()})
    return len(split)


def export_preview(campaign: Campaign, outcome: Outcome, out: Path) -> None:
    """A dry run's reports, and its rolls with the keys that would force them."""
    rolls = {"public": outcome.result.rolls, "secret": outcome.log.covert_rolls}
    files = {f"{faction}.html": bundle[reports.PAGE] for faction, bundle in outcome.reports.items()}
    files["rolls.yaml"] = yaml.dump(
        {name: list(map(yaml.plain, each)) for name, each in rolls.items()}
    )
    _write(campaign, out, files)


def _write(campaign: Campaign, out: Path, files: Mapping[str, str]) -> None:
    if out.resolve().is_relative_to(campaign.root / FOLDER):
        raise LoremasterError(f"These are secret, and must not be written inside {FOLDER}/.")
    with staged(out) as scratch:
        # In case this folder is inside a repository.
        for path, text in {".gitignore": "*\n", **files}.items():
            (scratch / path).parent.mkdir(exist_ok=True)
            (scratch / path).write_bytes(text.encode())
