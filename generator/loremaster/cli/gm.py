"""A GM's commands. What they print may end up in a public log, so it holds no secret."""

from pathlib import Path

import click

from loremaster.cli import output
from loremaster.cli.options import (
    FILE,
    PATH,
    Where,
    choosing_a_map,
    in_campaign,
    pushing,
    should_push,
    starting_point,
)
from loremaster.cli.output import count, quoted


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--name", help="The campaign's title. By default, the folder's name.")
@choosing_a_map
@click.option("--scenario", metavar="NAME", help="A generated map: small, full or huge.")
@click.option("--forces", type=FILE, help="A force list, as CSV or XLSX. Else they are generated.")
@click.option("--open", "is_open", is_flag=True, help="Keep the secrets in plain YAML.")
@click.option(
    "--engine", metavar="URL@COMMIT", help="Where players and CI install Loremaster from."
)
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
    is_open: bool,
    engine: str | None,
) -> None:
    """Start a campaign in a new repository."""
    from loremaster.workflow.create import create_campaign, draft, require_empty
    from loremaster.workflow.entropy import Entropy

    game, start = starting_point(ruleset, scenario, systems, year, forces)
    folder, entropy = where.new_folder(folder), Entropy()
    require_empty(folder)
    with output.progress("Creating the campaign"):
        new = draft(name or folder.resolve().name, game, start, entropy, engine)
        saved = create_campaign(folder, new, entropy, sealed=not is_open, gm_key=where.key)
    for note in new.notes:
        click.echo(note)
    if new.pin_warning:
        click.echo(f"Warning: {new.pin_warning}", err=True)
    click.echo(f"\nCreated {new.name} in {folder}, with {count(len(new.factions), 'faction')}.")
    if saved:
        click.echo(
            f"Your key:           {saved.gm}\nThe campaign's key: {saved.campaign}\n"
            "Back up both now. If both are lost, no one can ever resolve another turn."
        )
    else:
        click.echo("It is open: anyone who can read the repository can read every secret.")
    click.echo(f"To see it:  loremaster site serve -C {quoted(folder)}")


@click.command()
@click.option("--faction", multiple=True, metavar="F", help="Only this one. May be repeated.")
@pushing
@in_campaign
def bots(where: Where, faction: tuple[str, ...], push: bool | None, offline: bool) -> None:
    """Write and commit orders for the factions that have none."""
    from loremaster.workflow.bots import play_bots

    campaign = where.campaign()
    push = should_push(campaign, push, offline)
    with output.progress("The bots are writing their orders"):
        played = play_bots(campaign, faction, push=push, offline=offline)
    if played:
        click.echo(f"Bots gave orders for {', '.join(played)}.")
        output.after_commit(campaign, push)
    else:
        click.echo("Every faction has orders already.")


@click.command()
@click.option("--dry-run", is_flag=True, help="Show the outcome and change nothing.")
@pushing
@in_campaign
def resolve(where: Where, dry_run: bool, push: bool | None, offline: bool) -> None:
    """Resolve the open turn now."""
    from loremaster.workflow.resolve import resolve as resolve_turn

    campaign = where.campaign()
    push = not dry_run and should_push(campaign, push, offline)
    with output.progress("Catching up") as doing:
        done = resolve_turn(campaign, dry_run=dry_run, push=push, offline=offline, progress=doing)
    click.echo(output.headline(done))
    for change in done.result.changes:
        taker = done.names.get(change.after or "", "no one")
        click.echo(f"  {change.name} is now held by {taker}.")
    for edit in done.result.edits:
        click.echo(f"Edited by hand: {edit}")
    for faction, notes in done.notes.items():
        click.echo("\n".join(f"{faction}: {note}" for note in notes))
    if done.absent:
        click.echo(f"No orders counted for {', '.join(done.absent)}.")
    unanswered = [question for question in done.questions if question.answer is None]
    if done.unused:
        which = ", ".join(done.unused) if dry_run else len(done.unused)
        click.echo(f"Warning: rulings that matched nothing in this turn: {which}.")
    if dry_run:
        for question in unanswered:
            choices = f" Choices: {', '.join(question.choices)}." if question.choices else ""
            click.echo(f"Question {question.key}: {question.text}{choices}")
            click.echo(
                "  The turn waits." if question.blocking else f"  Default: {question.default}"
            )
        click.echo("This was a dry run, for your eyes only. Nothing was changed.")
    else:
        click.echo(f"Turn {done.turn + 1} is open, and the reports are on their branches.")
        output.after_commit(campaign, push)


@click.command()
@click.option("--out", type=PATH, metavar="DIR", required=True, help="A new or empty folder.")
@in_campaign
def export(where: Where, out: Path) -> None:
    """Write the whole true state as plain YAML."""
    from loremaster.workflow.export import export as export_state

    written = export_state(where.campaign(), out)
    click.echo(f"Wrote {count(written, 'file')} to {out}. They hold every secret: share none.")


@click.command()
@in_campaign
def push(where: Where) -> None:
    """Push what was committed here: main, turn tags and reports, all or none."""
    from loremaster.storage.git import Repository
    from loremaster.storage.landing import changing, push_all

    repository = Repository(where.campaign().root)
    with changing(repository):
        push_all(repository)
    click.echo("Pushed.")


COMMANDS = (init, bots, resolve, push, export)
