"""The GM's commands that read or change the true state."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import FILE, PATH, Where, changing_campaign, in_campaign
from loremaster.core.names import counted

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.transaction import Sync

colour_option = click.option("--colour", metavar="#RRGGBB", help="By default, one that stands out.")


@click.command()
@click.option("--out", type=PATH, metavar="DIR", help="A new or empty folder, for YAML files.")
@click.option("--xlsx", type=FILE, help="A new Excel workbook, which `init --workbook` can read.")
@in_campaign
def export(where: Where, out: Path | None, xlsx: Path | None) -> None:
    """Write the whole true state as plain YAML, or as a workbook."""
    from loremaster.workflow.export import export as export_state
    from loremaster.workflow.export import export_workbook

    if not (out or xlsx):
        raise click.UsageError("Give --out DIR or --xlsx FILE.")
    campaign = where.campaign()
    if out:
        written = counted(export_state(campaign, out), "file")
        click.echo(f"Wrote {written} to {out}. They hold every secret: share none.")
    if xlsx:
        with output.progress("Writing the workbook"):
            warning = export_workbook(campaign, xlsx)
        click.echo(f"Wrote {xlsx}. It holds every secret: do not share it.")
        if warning:
            click.echo(f"Warning: {warning}", err=True)


@click.command()
@click.argument("what")
@changing_campaign
def edit(campaign: "Campaign", sync: "Sync", what: str) -> None:
    """Change the true state of a faction, a hex or `game` in your editor."""
    from loremaster.workflow.amend import edit as edit_state

    def editor(file: Path, fault: str | None) -> bool:
        if fault and not click.confirm(f"{fault}\nEdit it again?", default=True):
            return False
        click.edit(filename=str(file))
        return True

    if edit_state(campaign, what, editor, sync):
        click.echo("The edit is made, and on the record.")
        output.committed(campaign, sync)
    else:
        click.echo(
            "Nothing was changed. If your editor left at once, set EDITOR to one that waits."
        )


@click.group()
def faction() -> None:
    """Add, split or retire a faction, or hand it to a bot."""


@faction.command()
@click.argument("name")
@click.argument("places", nargs=-1)
@colour_option
@changing_campaign
def add(
    campaign: "Campaign", sync: "Sync", name: str, places: tuple[str, ...], colour: str | None
) -> None:
    """Found a faction, holding these worlds or hexes."""
    from loremaster.workflow.factions import add_faction

    click.echo(
        f"{name} is in the war, as {add_faction(campaign, name, places, sync, colour=colour)}."
    )
    output.committed(campaign, sync)


@faction.command()
@click.argument("parent", metavar="FACTION")
@click.argument("name")
@click.argument("places", nargs=-1, required=True)
@colour_option
@changing_campaign
def split(
    campaign: "Campaign",
    sync: "Sync",
    parent: str,
    name: str,
    places: tuple[str, ...],
    colour: str | None,
) -> None:
    """Make a new faction of some of another's worlds or hexes, with its forces there."""
    from loremaster.workflow.factions import add_faction

    id_ = add_faction(campaign, name, places, sync, colour=colour, parent=parent)
    click.echo(f"{name} is in the war, as {id_}.")
    output.committed(campaign, sync)


@faction.command()
@click.argument("name", metavar="FACTION")
@click.option(
    "--to", "heir", metavar="F", help="Who gets its realm. Else it stays, and only defends."
)
@changing_campaign
def retire(campaign: "Campaign", sync: "Sync", name: str, heir: str | None) -> None:
    """Take a faction out of play."""
    from loremaster.workflow.factions import retire_faction

    click.echo(f"{retire_faction(campaign, name, heir, sync)} is out of the war.")
    output.committed(campaign, sync)


@faction.command()
@click.argument("name", metavar="FACTION")
@click.option("--off", is_flag=True, help="Take it back from the bot.")
@changing_campaign
def bot(campaign: "Campaign", sync: "Sync", name: str, off: bool) -> None:
    """Let a bot play a faction in every turn that its players send nothing."""
    from loremaster.workflow.factions import set_bot

    id_ = set_bot(campaign, name, sync, on=not off)
    click.echo(f"{id_} is {'no longer ' if off else ''}handed to a bot.")
    output.committed(campaign, sync)


COMMANDS = (edit, faction, export)
