"""Printing. Names are printed as text, never as markup."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.resolve import Resolution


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


def table(columns: Sequence[str], rows: Sequence[Sequence[str]], *, numbers: bool = False) -> None:
    widths = [max(map(len, column)) for column in zip(columns, *rows, strict=True)]
    for row in (columns, *rows):
        cells = (
            cell.rjust(width) if numbers and index else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        click.secho(f"  {'  '.join(cells)}".rstrip(), bold=row is columns)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def quoted(path: object) -> str:
    """As it would be typed in this system's shell."""
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


def headline(resolution: "Resolution") -> str:
    battles = sum(bool(story.page) for story in resolution.result.events)
    taken = count(len(resolution.result.changes), "world")
    return f"Turn {resolution.turn}: {count(battles, 'battle')}, and {taken} changed hands."


def after_commit(campaign: "Campaign", pushed: bool) -> None:
    from loremaster.storage.git import Repository

    if pushed:
        click.echo("Pushed.")
    elif Repository(campaign.root).has_remote:
        click.echo(f"Committed here. To publish it:  loremaster push -C {quoted(campaign.root)}")
