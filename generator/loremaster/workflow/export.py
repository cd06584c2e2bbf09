"""Secrets written out in plain, for a GM to read."""

import re
from collections.abc import Mapping
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import documents, reports, yaml
from loremaster.storage.campaign import FOLDER, Campaign
from loremaster.storage.git import GitError, Repository
from loremaster.storage.staging import staged
from loremaster.workflow.conclusion import Conclusion
from loremaster.workflow.position import load_truth


def export(campaign: Campaign, out: Path) -> int:
    """The true state, which holds no seed, password or key. Returns the number of files."""
    state = load_truth(campaign).state
    split = documents.documents(state)
    split[documents.REST] = {"turn": state.turn, **split.get(documents.REST, {})}
    _write(campaign, out, {path: yaml.dump(document) for path, document in split.items()})
    return len(split)


def export_workbook(campaign: Campaign, file: Path) -> str | None:
    """The true state as `init` reads it. Returns a warning, if it would not come back the same."""
    from loremaster.storage.state_book.game import Game
    from loremaster.workflow.moving_in import full_workbook

    _require_outside(campaign, file)
    _require_new(file)
    truth, settings = load_truth(campaign), campaign.settings
    game = Game(settings.ruleset.strip().lower(), truth.state.turn, settings.overrides)
    data, warning = full_workbook(truth.engine, game, truth.state)
    _write_workbook(file, data)
    return warning


def export_blank(ruleset: str, file: Path) -> None:
    from loremaster.workflow.moving_in import blank_workbook

    _require_new(file)
    _write_workbook(file, blank_workbook(ruleset))


def export_preview(campaign: Campaign, conclusion: Conclusion, out: Path) -> None:
    """A dry run's reports, and its rolls with the keys that would force them."""
    rolls = {"public": conclusion.result.rolls, "secret": conclusion.log.covert_rolls}
    files = {
        f"{faction}.html": bundle[reports.PAGE] for faction, bundle in conclusion.reports.items()
    }
    files["rolls.yaml"] = yaml.dump(
        {name: list(map(yaml.plain, each)) for name, each in rolls.items()}
    )
    _write(campaign, out, files)


def _require_outside(campaign: Campaign, out: Path) -> None:
    if out.resolve().is_relative_to(campaign.root / FOLDER):
        raise LoremasterError(f"These are secret, and must not be written inside {FOLDER}/.")


def _require_new(file: Path) -> None:
    if file.suffix.lower() != ".xlsx":
        raise LoremasterError(f"A workbook's name must end in .xlsx, as in {file.stem}.xlsx.")
    if file.exists():
        raise LoremasterError(f"{file} exists. Choose a new name.")


def _write_workbook(file: Path, data: bytes) -> None:
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    _keep_from_git(file)
    try:
        file.write_bytes(data)
    except OSError:
        file.unlink(missing_ok=True)
        raise


def _keep_from_git(file: Path) -> None:
    """In case it is inside a repository. The list that is changed is never committed."""
    try:
        listed = Repository(file.parent).run("rev-parse", "--git-path", "info/exclude")
    except GitError:
        return
    exclude = file.parent / listed
    exclude.parent.mkdir(exist_ok=True)
    pattern = re.sub(r"[\\*?\[#!]", r"\\\g<0>", file.name)
    with exclude.open("ab") as lines:
        lines.write(f"\n{pattern}\n".encode())


def _write(campaign: Campaign, out: Path, files: Mapping[str, str]) -> None:
    _require_outside(campaign, out)
    with staged(out) as scratch:
        # In case this folder is inside a repository.
        for path, text in {".gitignore": "*\n", **files}.items():
            (scratch / path).parent.mkdir(exist_ok=True)
            (scratch / path).write_bytes(text.encode())
