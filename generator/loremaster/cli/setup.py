"""The GM's commands for starting and keeping up a campaign."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import (
    FILE,
    PATH,
    Where,
    changing_campaign,
    choosing_a_map,
    in_campaign,
    starting_point,
)
from loremaster.cli.output import quoted
from loremaster.core.errors import LoremasterError
from loremaster.core.names import counted, listing

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.transaction import Sync

engine_option = click.option(
    "--engine", metavar="URL@COMMIT", help="Where players and CI install Loremaster from."
)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--name", help="The campaign's title. By default, the folder's name.")
@choosing_a_map
@click.option("--scenario", metavar="NAME", help="A generated map: small, full or huge.")
@click.option("--forces", type=FILE, help="A force list, as CSV or XLSX. Else they are generated.")
@click.option(
    "--workbook", type=FILE, help="A running game, as XLSX. `workbook` makes an empty one."
)
@click.option("--turn", type=click.IntRange(1, 9000), metavar="N", help="The first turn to play.")
@click.option("--open", "is_open", is_flag=True, help="Keep the secrets in plain YAML.")
@engine_option
@click.option("--github", "slug", metavar="OWNER/REPO", help="Create it on GitHub too, with `gh`.")
@click.option("--login", metavar="NAME", help="Your name on the forge. --github finds it.")
@in_campaign
def init(
    where: Where,
    folder: Path,
    name: str | None,
    ruleset: str | None,
    systems: Path | None,
    year: str | None,
    scenario: str | None,
    forces: Path | None,
    workbook: Path | None,
    turn: int | None,
    is_open: bool,
    engine: str | None,
    slug: str | None,
    login: str | None,
) -> None:
    """Start a campaign in a new repository."""
    from loremaster.storage.staging import require_empty
    from loremaster.workflow import github
    from loremaster.workflow.create import create_campaign, draft, draft_from_workbook
    from loremaster.workflow.entropy import Entropy

    game, start = starting_point(ruleset, scenario, systems, year, forces)
    if workbook and (scenario or systems or forces):
        raise click.UsageError(
            "--workbook holds the whole game, so leave out --scenario, --systems and --forces."
        )
    if slug and is_open:
        raise click.UsageError("--github makes a public repository, so it needs a sealed campaign.")
    folder, entropy = where.new_folder(folder), Entropy()
    require_empty(folder)
    login = github.login_for(slug) if slug else login
    with output.progress("Creating the campaign"):
        name = name or folder.resolve().name
        if workbook:
            new = draft_from_workbook(name, workbook, ruleset, turn, entropy, engine)
        else:
            new = draft(name, game, replace(start, turn=turn or 1), entropy, engine)
        new = replace(new, login=login, site=slug and github.pages_address(slug))
        saved = create_campaign(folder, new, entropy, sealed=not is_open, gm_key=where.key)
    for note in new.notes:
        click.echo(note)
    if new.pin_warning:
        click.echo(f"Warning: {new.pin_warning}", err=True)
    click.echo(f"\nCreated {new.name} in {folder}, with {counted(len(new.factions), 'faction')}.")
    if not saved:
        click.echo("It is open: anyone who can read the repository can read every secret.")
    else:
        click.echo(
            f"Your key:           {saved.gm}\nThe campaign's key: {saved.campaign}\n"
            "Back up both now. If both are lost, no one can ever resolve another turn."
        )
    if slug and saved:
        _publish(Where(folder, saved.gm).campaign(), slug)
    click.echo(f"To see it here:  loremaster site serve -C {quoted(folder)}")


@click.command("workbook")
@click.argument("file", type=FILE)
@click.option("--ruleset", metavar="NAME", help="The game to play.")
@in_campaign
def empty_workbook(where: Where, file: Path, ruleset: str | None) -> None:
    """Write an empty Excel workbook, to move a running game in with."""
    from loremaster.workflow.engine import default_ruleset
    from loremaster.workflow.export import export_blank

    file = where.new_folder(file)
    export_blank(ruleset or default_ruleset(), file)
    click.echo(
        f"Wrote {file}. Its first sheet explains the others. When it is filled in:\n"
        f"  loremaster init DIR --turn N --workbook {quoted(file)}"
    )


@click.command()
@click.option("--fix", is_flag=True, help="Make the settings on GitHub, and set its key again.")
@in_campaign
def doctor(where: Where, fix: bool) -> None:
    """Check keys, files, branches, the engine and the forge, and say how to mend each."""
    from loremaster.workflow.doctor import examine

    faults = 0
    for finding in examine(where.campaign(), fix=fix):
        click.secho(
            "Not so:" if finding.fix else "Good:  ", fg="red" if finding.fix else "green", nl=False
        )
        click.echo(f" {finding.what}." + (f"\n    {finding.fix}" if finding.fix else ""))
        faults += bool(finding.fix)
    click.echo(f"{counted(faults, 'thing')} to mend." if faults else "All is well.")
    click.get_current_context().exit(1 if faults else 0)


@click.command()
@engine_option
@changing_campaign
def upgrade(campaign: "Campaign", sync: "Sync", engine: str | None) -> None:
    """Move the campaign to the engine that is installed here."""
    from loremaster.workflow.upgrade import upgrade as upgrade_campaign

    changed, warning = upgrade_campaign(campaign, engine, sync)
    if warning:
        click.echo(f"Warning: {warning}", err=True)
    if not changed:
        click.echo("The campaign is on this engine already.")
        return
    click.echo(f"Updated {listing(changed)}. Players need `pip install -r requirements.txt` again.")
    output.committed(campaign, sync)


def _publish(campaign: "Campaign", slug: str) -> None:
    from loremaster.workflow import github

    try:
        with output.progress("Setting up GitHub"):
            github.publish(campaign, slug)
    except LoremasterError as error:
        raise LoremasterError(
            f"{error}\nThe campaign is safe in {campaign.root}. To finish, run `loremaster push` "
            "and `loremaster doctor --fix` there, or follow the manual's steps by hand."
        ) from None
    click.echo(
        f"It is at https://github.com/{slug}, and its site will be at {campaign.settings.site}"
    )


COMMANDS = (init, empty_workbook, doctor, upgrade)
