"""A player's commands."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import FILE, PATH, Where, in_campaign, pushing, should_push
from loremaster.cli.output import count, quoted

if TYPE_CHECKING:
    from loremaster.workflow.check import CheckedFile


@click.command()
@click.option("--out", type=FILE, help="Where to save it. By default, in your config folder.")
@in_campaign
def keygen(where: Where, out: Path | None) -> None:
    """Make your key for a campaign, and print its public half."""
    from loremaster.storage.keys import key_folder, own_key

    campaign = where.campaign_if_any()
    name = campaign.settings.id if campaign else "loremaster"
    path = out or where.key or key_folder() / f"{name}.key"
    had_one = path.exists()
    key = own_key(path, f"A key for {name}")
    click.echo(
        f"{'You already have a' if had_one else 'Your new'} key{'' if had_one else ' is'} in "
        f"{path}. Keep it secret, and keep a copy.\nSend your GM this public half:",
        err=True,
    )
    click.echo(key.public)


@click.command()
@click.option("--faction", required=True, metavar="F", help="Its id or its name.")
@click.option("--turn", type=int, help="The turn reported on. By default, the newest.")
@click.option("--out", type=PATH, metavar="DIR", help="By default, report-FACTION-TURN here.")
@in_campaign
def report(where: Where, faction: str, turn: int | None, out: Path | None) -> None:
    """Open your faction's report, with the orders file to fill in."""
    from loremaster.workflow.position import faction_named
    from loremaster.workflow.reporting import catch_up_if_possible, open_report, save_report

    campaign = catch_up_if_possible(where.campaign())
    faction = faction_named(faction, campaign.faction_names)
    turn = campaign.turn - 1 if turn is None else turn
    out = out or Path(f"report-{faction}-{turn:04}")
    is_fresh = save_report(campaign, open_report(campaign, faction, turn), out)
    click.echo(f"Read {out / 'report.html'} in a browser.")
    if is_fresh:
        click.echo(f"Orders for turn {turn + 1} go in {out / 'orders.yaml'}.")
    else:
        click.echo(f"Your own orders.yaml was kept. The new one is {out / 'blank-orders.yaml'}.")


@click.command()
@click.argument("file", type=FILE)
@in_campaign
def check(where: Where, file: Path) -> None:
    """Find every mistake in your orders, and show their budget."""
    from loremaster.workflow.check import check_file

    checked = check_file(file, where.campaign_if_any())
    _show(file, checked)
    click.get_current_context().exit(1 if checked.errors else 0)


@click.command()
@click.argument("file", type=FILE)
@click.option("--anyway", is_flag=True, help="Send them despite errors. Those orders are dropped.")
@pushing
@in_campaign
def submit(where: Where, file: Path, anyway: bool, push: bool | None, offline: bool) -> None:
    """Check your orders, seal them, and commit them for the GM to merge."""
    from loremaster.storage.git import MAIN, REMOTE
    from loremaster.workflow.submit import submit as send

    campaign = where.campaign()
    push = should_push(campaign, push, offline)
    submitted = send(campaign, file, anyway=anyway, push=push, offline=offline)
    _show(file, submitted.checked)
    branch = submitted.branch
    if branch is None:
        click.echo("Nothing was sent. Correct the errors, or add --anyway to send the rest.")
        click.get_current_context().exit(1)
    elif branch == MAIN:
        click.echo(f"Your orders are in: there is no remote, so they were committed to {MAIN}.")
    else:
        git = f"git -C {quoted(campaign.root)}"
        click.echo(f"Your orders are on the branch {branch}. They count once the GM merges it.")
        if not push:
            click.echo(f"Push it:  {git} push {REMOTE} {branch}")
        click.echo(f"Then open a pull request. Or, if you are the GM:  {git} merge {branch}")


def _show(file: Path, checked: "CheckedFile") -> None:
    from loremaster.core.amounts import show

    for line, error, message in checked.findings:
        kind = click.style("error", fg="red") if error else click.style("warning", fg="yellow")
        click.echo(f"{file}{f':{line}' if line else ''}: {kind}: {message}")
    rows = [
        (b.resource, *map(show, (b.available, b.asked, b.spent, b.available - b.spent)))
        for b in checked.budget
    ]
    if rows:
        click.echo("")
        output.table(("Budget", "Available", "Asked for", "Spent", "Left"), rows, numbers=True)
    warnings = count(len(checked.findings) - checked.errors, "warning")
    click.echo(f"\n{count(checked.orders, 'order')}, {count(checked.errors, 'error')}, {warnings}.")


COMMANDS = (keygen, report, check, submit)
