"""`rule`: the GM's answers, overrides, messages and events for the open turn."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import Where, changing_campaign, in_campaign, reason_option

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.transaction import Sync

optional_reason = click.option("--reason", default="", help="Why, for the GMs' own record.")


@click.group()
def rule() -> None:
    """Record a ruling. It takes effect when the turn resolves."""


@rule.command()
@click.argument("question")
@click.argument("text", metavar="ANSWER", default="")
@click.option(
    "--file",
    "file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Text to add to the answer, such as a game's report.",
)
@reason_option
@changing_campaign
def answer(
    campaign: "Campaign", sync: "Sync", question: str, text: str, file: Path | None, reason: str
) -> None:
    """Answer a question, by the key that a dry run gives."""
    from loremaster.workflow import rulings

    if not (text or file):
        raise click.UsageError("Give the ANSWER, or --file.")
    if file:
        text = rulings.with_attachment(text, file)
    _recorded(campaign, sync, rulings.answer(campaign, question, text, reason, sync))


@rule.command()
@click.argument("purpose")
@click.argument("total", type=int)
@click.option("--place", help="Only at this world or hex, by id.")
@click.option("--round", "round_", type=int, help="Only in this round.")
@click.option("--role", help="Only this faction's roll, by id.")
@click.option("--count", type=int, help="Only this one of like rolls, from 0.")
@reason_option
@changing_campaign
def roll(
    campaign: "Campaign",
    sync: "Sync",
    purpose: str,
    total: int,
    place: str | None,
    round_: int | None,
    role: str | None,
    count: int | None,
    reason: str,
) -> None:
    """Force a roll. A public one shows the natural roll and the reason too."""
    from loremaster.core.dice import Override
    from loremaster.workflow import rulings

    override = Override(
        purpose=purpose,
        place=place,
        round=round_,
        role=role,
        count=count,
        roll=total,
        reason=reason,
    )
    _recorded(campaign, sync, rulings.force_roll(campaign, override, sync))


@rule.command()
@click.argument("path")
@click.argument("value")
@reason_option
@changing_campaign
def result(campaign: "Campaign", sync: "Sync", path: str, value: str, reason: str) -> None:
    """Override a result: set one value after the turn, by its dotted path in `export`."""
    from loremaster.storage.records import Correction
    from loremaster.workflow import rulings

    correction = Correction(path=path, value=value, reason=reason)
    _recorded(campaign, sync, rulings.force_result(campaign, correction, sync))


@rule.command()
@click.argument("faction")
@click.argument("text")
@optional_reason
@changing_campaign
def message(campaign: "Campaign", sync: "Sync", faction: str, text: str, reason: str) -> None:
    """Put a private message in a faction's next report."""
    from loremaster.workflow import rulings

    _recorded(campaign, sync, rulings.send_message(campaign, faction, text, reason, sync))


@rule.command()
@click.argument("text")
@optional_reason
@changing_campaign
def event(campaign: "Campaign", sync: "Sync", text: str, reason: str) -> None:
    """Add a public event to the turn's story."""
    from loremaster.workflow import rulings

    _recorded(campaign, sync, rulings.send_message(campaign, None, text, reason, sync))


@rule.command("list")
@in_campaign
def list_(where: Where) -> None:
    """Show this turn's rulings."""
    from loremaster.workflow import rulings

    listed = rulings.described(where.campaign())
    click.echo("\n".join(f"{n}. {text}" for n, text in enumerate(listed, 1)) or "There are none.")


@rule.command()
@click.argument("number", type=int)
@changing_campaign
def remove(campaign: "Campaign", sync: "Sync", number: int) -> None:
    """Take back a ruling, by its number in the list."""
    from loremaster.workflow import rulings

    _recorded(campaign, sync, rulings.withdraw(campaign, number, sync))


def _recorded(campaign: "Campaign", sync: "Sync", unused: list[str]) -> None:
    click.echo("Recorded.")
    if unused:
        click.echo(f"Warning: as the turn stands, these match nothing: {', '.join(unused)}.")
    output.committed(campaign, sync)


COMMANDS = (rule,)
