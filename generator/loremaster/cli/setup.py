"""The GM's commands for starting, keeping up and ending a campaign."""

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
    from loremaster.workflow.rekey import Rotated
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
    from loremaster.workflow import github
    from loremaster.workflow.create import (
        create_campaign,
        draft,
        draft_from_workbook,
        require_empty,
    )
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


@click.command()
@click.option("--player", metavar="NAME", help="Whose key to replace, or whom to remove.")
@click.option("--gm", metavar="NAME", help="Which GM to add, to give a new key, or to remove.")
@click.option("--new-key", metavar="KEY", help="Their new public key, from `keygen`.")
@click.option("--login", metavar="NAME", help="With --gm: their name on the forge.")
@click.option("--remove", is_flag=True, help="Take their seat away.")
@changing_campaign
def rekey(
    campaign: "Campaign",
    sync: "Sync",
    player: str | None,
    gm: str | None,
    new_key: str | None,
    login: str | None,
    remove: bool,
) -> None:
    """Replace or remove someone's key or, with no options, the campaign's own."""
    from loremaster.workflow import rekey as keys

    if (player and gm) or (bool(new_key) + remove) != bool(player or gm):
        raise click.UsageError("Give one of --player and --gm, with one of --new-key and --remove.")
    if player:
        faction = keys.change_player(campaign, player, new_key, sync)
        click.echo(f"{faction} has a new password and report. Its orders that are in still count.")
    elif (
        rotated := keys.change_gm(campaign, gm, new_key, login, sync)
        if gm
        else keys.rotate(campaign, sync)
    ):
        _hand_to_ci(campaign.reloaded(), sync, rotated)
    else:
        click.echo(f"{gm} is now a GM, and can open every turn.")
    output.committed(campaign, sync)


@click.command()
@changing_campaign
def reissue(campaign: "Campaign", sync: "Sync") -> None:
    """Make and seal every faction's newest report again."""
    from loremaster.workflow.rekey import reissue as reissue_reports

    reissue_reports(campaign, sync)
    click.echo("The reports are on their branches.")
    output.committed(campaign, sync)


@click.command()
@click.confirmation_option(prompt="End the campaign, and publish every secret for good?")
@changing_campaign
def reveal(campaign: "Campaign", sync: "Sync") -> None:
    """End the campaign, and publish its keys so that anyone can verify every turn."""
    from loremaster.workflow.rekey import reveal as reveal_keys

    reveal_keys(campaign, sync)
    click.echo("The campaign has ended. Anyone can now run `verify`, `report` and `export`.")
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


def _hand_to_ci(campaign: "Campaign", sync: "Sync", rotated: "Rotated") -> None:
    from loremaster.workflow import github

    click.echo(
        f"The campaign has a new key, in {rotated.file}. Back it up.\n"
        "This turn's seeds and all passwords are redrawn. Orders that are in still count."
    )
    try:
        if sync.push and (slug := github.slug_of(campaign)):
            github.store_key(campaign, slug)
            click.echo("GitHub has the new key.")
            return
    except LoremasterError as error:
        click.echo(str(error), err=True)
    click.echo("CI needs it as the secret LOREMASTER_KEY. On GitHub: `loremaster doctor --fix`.")


COMMANDS = (init, empty_workbook, doctor, upgrade, rekey, reissue, reveal)
