"""The secret part of a dry run: each faction's news, and the questions for the GM."""

from pathlib import Path

import click

from loremaster.storage.campaign import Campaign
from loremaster.workflow.export import export_preview
from loremaster.workflow.resolve import Resolution


def preview(campaign: Campaign, done: Resolution, out: Path | None) -> None:
    if not (conclusion := done.conclusion):
        return
    for faction, stories in conclusion.log.events.items():
        click.secho(f"\n{conclusion.names[faction]}", bold=True)
        for story in stories:
            order = f"[{story.outcome.verdict}] {story.outcome.order}: " if story.outcome else ""
            click.echo(f"  {order}{story.text}")
    click.echo("")
    for story in conclusion.log.gm_events:
        click.echo(f"For the GM: {story.text}")
    if done.trial.unused:
        click.echo(f"Warning: rulings that match nothing: {', '.join(done.trial.unused)}.")
    unanswered = [each for each in conclusion.log.questions if each.answer is None]
    click.secho("Open questions" if unanswered else "There are no open questions.", bold=True)
    for question in unanswered:
        choices = f" Choices: {', '.join(question.choices)}." if question.choices else ""
        waits = " The turn waits for this." if question in done.trial.waiting else ""
        click.echo(
            f"  {question.key}: {question.text}{choices} Default: {question.default}.{waits}"
        )
    if out:
        export_preview(campaign, conclusion, out)
        click.echo(f"Each faction's whole report, and every roll, is in {out}.")
    else:
        click.echo("For each faction's whole report and every roll, add --out DIR.")
    click.echo("This was a dry run, for your eyes only. Nothing was changed.")
