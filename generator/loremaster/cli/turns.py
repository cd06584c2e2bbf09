"""The GM's commands for each turn. All but a dry run print only what a public log may hold."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import PATH, Where, changing_campaign, in_campaign, reason_option
from loremaster.core.names import counted, listing

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.pulls import Reviewed
    from loremaster.workflow.resolve import Resolution
    from loremaster.workflow.transaction import Sync


@click.command()
@click.option("--head", default="", metavar="COMMIT", help="Only pull requests at this commit.")
@click.option("--post", is_flag=True, help="Set each one's status, and write its comment.")
@in_campaign
def review(where: Where, head: str, post: bool) -> None:
    """Check the open pull requests. CI runs this."""
    from loremaster.workflow.pulls import review_all

    _list(review_all(where.campaign(), head, post=post), "passes")


@click.command()
@changing_campaign
def merge(campaign: "Campaign", sync: "Sync") -> None:
    """Merge every pull request of orders that passes."""
    from loremaster.workflow.pulls import merge_all

    with output.progress("Checking the pull requests"):
        found = merge_all(campaign, sync)
    _list(found, "merged")
    if any(each.review.mergeable for each in found):
        output.committed(campaign, sync)


@click.command()
@click.option("--faction", multiple=True, metavar="F", help="Only this one. May be repeated.")
@changing_campaign
def bots(campaign: "Campaign", sync: "Sync", faction: tuple[str, ...]) -> None:
    """Write and commit orders for the factions that have none."""
    from loremaster.workflow.bots import play_bots

    with output.progress("The bots are writing their orders"):
        played = play_bots(campaign, faction, sync)
    if played:
        click.echo(f"Bots gave orders for {', '.join(played)}.")
        output.committed(campaign, sync)
    else:
        click.echo("Every faction has orders already.")


@click.command()
@changing_campaign
def close(campaign: "Campaign", sync: "Sync") -> None:
    """Take no more orders, and let the turn resolve with those that are in."""
    from loremaster.workflow.resolve import close as close_turn

    absent = close_turn(campaign, sync)
    click.echo(
        f"Turn {campaign.turn} is closed"
        + (f", with no orders from {listing(absent)}." if absent else ".")
    )
    if campaign.settings.schedule.resolve != "manually":
        click.echo("CI resolves it once this is pushed.")
    click.echo("To resolve it here, run `loremaster resolve`.")
    output.committed(campaign, sync)


@click.command()
@click.option("--dry-run", is_flag=True, help="Show the outcome and the questions; change nothing.")
@click.option("--out", type=PATH, metavar="DIR", help="With --dry-run: write each report there.")
@changing_campaign
def resolve(campaign: "Campaign", sync: "Sync", dry_run: bool, out: Path | None) -> None:
    """Resolve the open turn now."""
    from loremaster.cli.preview import preview
    from loremaster.workflow import notices
    from loremaster.workflow import resolve as resolving
    from loremaster.workflow.retry import Attempt

    if out and not dry_run:
        raise click.UsageError("--out needs --dry-run.")
    if dry_run:
        with output.progress("Trying the turn"):
            tried = resolving.dry_run(campaign)
        _tell(tried)
        preview(campaign, tried, out)
        return
    attempt = Attempt(campaign, sync)
    with output.progress("Catching up") as doing:
        done = attempt.resolve(doing)
    if done:
        _tell(done)
        _tell_what_next(done)
    else:
        click.echo(
            f"Turn {attempt.turn} had been resolved already, so the earlier run is now finished. "
            f"Turn {campaign.reloaded().turn} is open."
        )
    output.committed(campaign, sync)
    for line in notices.announce(campaign.reloaded(), done) if done and sync.push else ():
        click.echo(line)
    attempt.close()


@click.command()
@click.option("--now", default="", metavar="TURN", help="Resolve this turn even if it is not due.")
@in_campaign
def advance(where: Where, now: str) -> None:
    """Resolve the turn if it is due, and push. CI runs this, and it is safe to repeat."""
    from loremaster.workflow.advance import advance as advance_campaign

    if now.strip() and not now.strip().isdecimal():
        raise click.UsageError("--now takes the number of the open turn.")
    if done := advance_campaign(
        where.campaign(), click.echo, now=int(now) if now.strip() else None
    ):
        _tell(done)
        _tell_what_next(done)


@click.command()
@reason_option
@click.option("--reopen", is_flag=True, help="Take new orders, with new dice and passwords.")
@click.option("--anyway", is_flag=True, help="Even if that drops your edits and rulings since.")
@changing_campaign
def rollback(campaign: "Campaign", sync: "Sync", reason: str, reopen: bool, anyway: bool) -> None:
    """Undo the last turn, with a new commit. The site shows the reason."""
    from loremaster.workflow.rollback import rollback as roll_back

    turn = roll_back(campaign, reason, sync, reopen=reopen, anyway=anyway)
    kept = "takes new orders" if reopen else "keeps its orders, rulings and dice"
    click.echo(f"Turn {turn} is undone, and {kept}. Any orders for turn {turn + 1} have lapsed.")
    click.echo("It waits until you run `loremaster close` or `loremaster resolve`.")
    output.committed(campaign, sync)


@click.command()
@click.option("--set-aside", is_flag=True, help="Push nothing: shelve that work, and catch up.")
@in_campaign
def push(where: Where, set_aside: bool) -> None:
    """Push what was committed here: main, turn tags and reports, all or none."""
    from loremaster.storage import changing
    from loremaster.storage.git import Repository
    from loremaster.workflow.transaction import Sync, push_pending, transaction

    campaign, sync = where.campaign(), Sync(push=True)
    if set_aside:
        branch = changing.set_aside(Repository(campaign.root))
        click.echo(
            "This copy is up to date." + (f" Its own work is kept on {branch}." if branch else "")
        )
        return
    with transaction(campaign, sync, after_the_end=True) as change:
        push_pending(change)
    output.committed(campaign, sync)


def _list(found: "list[Reviewed]", verb: str) -> None:
    for each in found:
        review = each.review
        done = (
            verb if review.mergeable else "passes, and is left to you" if review.passes else "FAILS"
        )
        click.echo(f"{each.name}: {done}")
        for line in review.faults or review.accepted:
            click.echo(f"  {line}")
    if not found:
        click.echo("No pull request is waiting.")


def _tell(done: "Resolution") -> None:
    click.echo(output.headline(done))
    for faction, notes in done.trial.intake.notes.items():
        click.echo("\n".join(f"{faction}: {note}" for note in notes))
    if not (conclusion := done.conclusion):
        return
    for change in conclusion.result.changes:
        click.echo(
            f"  {change.name} is now held by {conclusion.names.get(change.after or '', 'no one')}."
        )
    for edit in (*conclusion.result.edits, *conclusion.result.corrections):
        click.echo(f"Changed by the GM: {edit}")
    if conclusion.absent:
        click.echo(f"No orders counted for {', '.join(conclusion.absent)}.")
    if conclusion.eliminated:
        click.echo(f"Eliminated: {', '.join(conclusion.eliminated)}.")


def _tell_what_next(done: "Resolution") -> None:
    if not done.conclusion:
        click.echo("`loremaster resolve --dry-run` lists the questions, and `rule` answers them.")
        return
    if done.trial.unused:
        click.echo(f"Warning: {counted(len(done.trial.unused), 'ruling')} matched nothing.")
    click.echo(f"Turn {done.turn + 1} is open, and the reports are on their branches.")


COMMANDS = (review, merge, bots, close, resolve, advance, rollback, push)
