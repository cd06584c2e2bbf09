"""Printing. Names are printed as text, never as markup."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from loremaster.core.names import counted, listing

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.resolve import Resolution
    from loremaster.workflow.transaction import Sync


@contextmanager
def progress(start: str) -> Iterator[Callable[[str], None]]:
    """At a terminal, a spinner that says what is being done."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(start)) as status:
        yield lambda doing: status.update(Text(doing))


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(columns, *rows, strict=True)]
    for row in (columns, *rows):
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        click.secho(f"  {'  '.join(cells)}".rstrip(), bold=row is columns)


def quoted(path: object) -> str:
    """As it would be typed in this system's shell."""
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


def headline(resolution: "Resolution") -> str:
    if not resolution.conclusion:
        return f"Turn {resolution.turn} is held, waiting for {listing(resolution.held_for)}."
    result = resolution.conclusion.result
    battles = counted(sum(bool(story.page) for story in result.events), "battle")
    worlds = counted(len(result.changes), "world")
    return f"Turn {resolution.turn}: {battles}, and {worlds} changed hands."


def committed(campaign: "Campaign", sync: "Sync") -> None:
    """Say where a GM's change now is. Once it is pushed, private reports follow it."""
    from loremaster.storage.git import Repository
    from loremaster.workflow.private_reports import deliver_private_reports

    if sync.push or not Repository(campaign.root).has_remote:
        campaign = campaign.reloaded()
        wanted = campaign.settings.private_reports and not sync.offline and campaign.is_gm()
        for line in (
            *(["Pushed."] if sync.push else ()),
            *(deliver_private_reports(campaign) if wanted else ()),
        ):
            click.echo(line)
    else:
        click.echo(f"Committed here. To publish it:  loremaster push -C {quoted(campaign.root)}")
