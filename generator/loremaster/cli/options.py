"""Options that several commands share."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.scenario import Start

PATH = click.Path(path_type=Path)
FILE = click.Path(path_type=Path, dir_okay=False)
Callback = Callable[..., Any]


@dataclass(frozen=True)
class Where:
    folder: Path | None
    key: Path | None

    def campaign(self, *, wait: bool = True) -> "Campaign":
        from loremaster.storage.campaign import Campaign
        from loremaster.storage.git import Repository
        from loremaster.storage.landing import recover

        campaign = Campaign(self.folder or Path(), self.key)
        recover(Repository(campaign.root), wait=wait)
        return campaign

    def campaign_if_any(self) -> "Campaign | None":
        from loremaster.storage.campaign import find_root

        return self.campaign() if self.folder or find_root(Path()) else None

    def new_folder(self, folder: Path) -> Path:
        """For the commands that make a campaign, -C is where to make it."""
        return self.folder / folder if self.folder else folder


def in_campaign(callback: Callback) -> Callback:
    """Adds -C and --key, and passes them as the first argument."""

    @click.option("-C", "within", type=PATH, metavar="DIR", help="The campaign's repository.")
    @click.option("--key", type=FILE, help="Your key. Else LOREMASTER_KEY, else your saved keys.")
    @wraps(callback)
    def command(within: Path | None, key: Path | None, **others: Any) -> Any:
        return callback(Where(within, key), **others)

    return command


def changing_campaign(callback: Callback) -> Callback:
    """Adds -C, --key, --push and --offline. The callback gets the campaign and a `Sync` first."""

    @click.option("--push/--no-push", default=None, help="Push the change to the remote.")
    @click.option("--offline", is_flag=True, help="Do not catch up with the remote first.")
    @in_campaign
    @wraps(callback)
    def command(where: Where, push: bool | None, offline: bool, **others: Any) -> Any:
        from loremaster.storage.git import Repository
        from loremaster.workflow.transaction import Sync

        # After waiting for a landing, this would act on a turn that its user has not seen.
        campaign = where.campaign(wait=False)
        if push is None and sys.stdin.isatty() and not (offline or others.get("dry_run")):
            has_remote = Repository(campaign.root).has_remote
            push = has_remote and click.confirm("Push the result to the remote?", default=True)
        return callback(campaign, Sync(bool(push), offline), **others)

    return command


reason_option = click.option("--reason", required=True, help="Why, for the record.")


def choosing_a_map(callback: Callback) -> Callback:
    for option in (
        click.option(
            "--year", metavar="YEAR", help="Which of the star map's owner columns to use."
        ),
        click.option("--systems", type=FILE, help="A star map: the Sarna workbook, or a CSV."),
        click.option("--ruleset", metavar="NAME", help="The game to play."),
    ):
        callback = option(callback)
    return callback


def starting_point(
    ruleset: str | None,
    scenario: str | None,
    systems: Path | None,
    year: str | None,
    forces: Path | None = None,
) -> tuple[str, "Start"]:
    from loremaster.workflow.engine import default_ruleset
    from loremaster.workflow.scenario import Start

    if scenario and systems:
        raise click.UsageError("Choose either a generated map or --systems, not both.")
    if year and not systems:
        raise click.UsageError("--year needs --systems.")
    return ruleset or default_ruleset(), Start(scenario, systems, year, forces)
