"""A player's commands."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import FILE, PATH, Where, changing_campaign, in_campaign
from loremaster.cli.output import quoted

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.check import CheckedFile
    from loremaster.workflow.propose import Sent
    from loremaster.workflow.transaction import Sync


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
        f"{path}. Keep it secret, and keep a copy.\nThis is its public half:",
        err=True,
    )
    click.echo(key.public)


@click.command()
@click.option("--faction", required=True, metavar="F", help="Its id or its name.")
@click.option("--turn", type=int, help="The turn reported on. By default, the newest.")
@click.option("--out", type=PATH, metavar="DIR", help="By default, report-FACTION-TURN here.")
@click.option("--xlsx", is_flag=True, help="Also write a workbook to give your orders in.")
@in_campaign
def report(where: Where, faction: str, turn: int | None, out: Path | None, xlsx: bool) -> None:
    """Open your faction's report, with the orders file to fill in."""
    from loremaster.workflow.position import faction_named
    from loremaster.workflow.report_files import (
        catch_up,
        newest_report_turn,
        open_report,
        save_report,
    )

    if why_not := catch_up(where.campaign()):
        click.echo(f"Warning: there may be a newer report. {why_not}", err=True)
    campaign = where.campaign()
    faction = faction_named(faction, campaign.faction_names)
    turn = newest_report_turn(campaign, faction) if turn is None else turn
    out = out or Path(f"report-{faction}-{turn:04}")
    bundle = open_report(campaign, faction, turn)
    is_fresh = save_report(campaign, bundle, out)
    click.echo(f"Read {out / 'report.html'} in a browser.")
    if faction in campaign.record(campaign.turn).roster.out:
        click.echo("That faction is out of the war.")
    elif is_fresh:
        click.echo(f"Orders for turn {turn + 1} go in {out / 'orders.yaml'}.")
    else:
        click.echo(f"Your own orders.yaml was kept. The new one is {out / 'blank-orders.yaml'}.")
    if xlsx:
        from loremaster.storage.order_book.form import FILE as BOOK
        from loremaster.storage.reports import DATA
        from loremaster.workflow.order_book import save_order_book

        book = save_order_book(campaign.settings.name, bundle[DATA], out)
        if book.name == BOOK:
            click.echo(f"To use a spreadsheet instead, fill in, check and submit {book}.")
        else:
            click.echo(f"Your own {BOOK} was kept. The new one is {book}.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--reply", is_flag=True, help="FILE is a pull request's comment: open its check.")
@in_campaign
def check(where: Where, file: Path, reply: bool) -> None:
    """Find every mistake in your orders, YAML or XLSX, and show their budget."""
    from loremaster.workflow.check import check_file, read_reply

    if reply:
        click.echo(read_reply(file, where.campaign()))
        return
    checked = check_file(file, where.campaign_if_any())
    _show(file, checked)
    click.get_current_context().exit(1 if checked.errors else 0)


@click.command()
@click.argument("file", type=FILE)
@click.option("--anyway", is_flag=True, help="Send them despite errors. Those orders are dropped.")
@click.option("--for", "player", metavar="F", help="As a GM, enter the file of that faction.")
@changing_campaign
def submit(
    campaign: "Campaign", sync: "Sync", file: Path, anyway: bool, player: str | None
) -> None:
    """Check your orders, seal them, and send them as a pull request."""
    from loremaster.workflow.submit import submit as send

    submitted = send(campaign, file, sync, anyway=anyway, for_faction=player or "")
    _show(file, submitted.checked)
    if not submitted.sent:
        click.echo("Nothing was sent. Correct the errors, or add --anyway to send the rest.")
        click.get_current_context().exit(1)
    _say_where(campaign, sync, submitted.sent)


@click.command()
@click.argument("faction")
@click.option("--login", metavar="NAME", help="Your name on the forge, if it cannot be found.")
@click.option("--discord", metavar="ID", help="Your Discord user id, to be pinged by reminders.")
@click.option("--for", "player", metavar="NAME", help="As a GM, seat this person at once.")
@click.option("--public-key", metavar="KEY", help="With --for: their key, if they have one.")
@changing_campaign
def join(
    campaign: "Campaign",
    sync: "Sync",
    faction: str,
    login: str | None,
    discord: str | None,
    player: str | None,
    public_key: str | None,
) -> None:
    """Ask for a seat at a faction. Your key is made if you have none."""
    from loremaster.workflow import seats

    if player:
        name = seats.seat_for(
            campaign, player, faction, sync, login=login, discord=discord, key=public_key
        )
        click.echo(f"{name} has the seat.")
        output.committed(campaign, sync)
        return
    if public_key:
        raise click.UsageError("--public-key needs --for. Your own key is given with --key.")
    key = None
    if campaign.settings.key:
        file, key = campaign.personal_key()
        click.echo(f"Your key is in {file}. Keep it secret, and keep a copy.")
    _say_where(
        campaign, sync, seats.join(campaign, faction, sync, login=login, discord=discord, key=key)
    )


@click.command()
@click.argument("file", type=FILE)
@click.option("--faction", required=True, metavar="F", help="Its id or its name.")
@click.option("--description", is_flag=True, help="This is the faction's description.")
@changing_campaign
def post(campaign: "Campaign", sync: "Sync", file: Path, faction: str, description: bool) -> None:
    """Send a public post in Markdown, or a picture as your crest."""
    from loremaster.workflow.posts import post as send

    _say_where(campaign, sync, send(campaign, file, faction, sync, description=description))


def _show(file: Path, checked: "CheckedFile") -> None:
    for line in checked.lines(str(file)):
        colour = "red" if ": error: " in line else "yellow" if ": warning: " in line else None
        click.secho(line, fg=colour)


def _say_where(campaign: "Campaign", sync: "Sync", sent: "Sent") -> None:
    from loremaster.storage.git import MAIN, REMOTE

    if sent.branch == MAIN:
        click.echo(f"That was committed to {MAIN}.")
        output.committed(campaign, sync)
    elif sent.opened:
        click.echo(f"Sent. It counts once the GM merges your pull request:\n  {sent.link}")
    elif sent.link:
        if not sync.push:
            click.echo(f"Push it:  git -C {quoted(campaign.root)} push {REMOTE} {sent.branch}")
        click.echo(f"To send it, open this page and create the pull request:\n  {sent.link}")
    else:
        click.echo(f"It counts once the GM merges the branch {sent.branch}")


COMMANDS = (keygen, join, report, check, submit, post)
