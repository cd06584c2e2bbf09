"""The `loremaster` command, and the one place where errors become messages."""

import gc
import io
import os
import signal
import sys
from importlib.metadata import entry_points
from typing import Any

import click

from loremaster.cli import anyone, keys, player, rulings, setup, state, turns
from loremaster.cli.host import extra_command
from loremaster.core.errors import LoremasterError

DEBUG_VARIABLE = "LOREMASTER_DEBUG"
_EXTRAS = "loremaster.commands"
_SECTIONS = {
    "For anyone": anyone.COMMANDS,
    "For players": player.COMMANDS,
    "For a GM, each turn": (*turns.COMMANDS, *rulings.COMMANDS),
    "For a GM, now and then": (*setup.COMMANDS, *keys.COMMANDS, *state.COMMANDS),
}


class Loremaster(click.Group):
    """Also offers the commands that installed rulesets bring."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *sorted(entry_points(group=_EXTRAS).names - set(self.commands))]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        found = entry_points(group=_EXTRAS, name=cmd_name)
        return next((extra_command(entry.load()) for entry in found), None)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """By who uses them, so that a player need not read the GM's."""
        extras = [
            self.get_command(ctx, n) for n in self.list_commands(ctx) if n not in self.commands
        ]
        for heading, commands in {**_SECTIONS, "From the games": extras}.items():
            with formatter.section(heading):
                rows = [(str(each.name), each.get_short_help_str(90)) for each in commands if each]
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get(DEBUG_VARIABLE) and not isinstance(error, LoremasterError):
                raise
            click.echo(_message(error), err=True)
            ctx.exit(1)


def _message(error: Exception) -> str:
    if isinstance(error, LoremasterError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename or 'A file or program'}: {error.strerror or 'could not be used'}."
    if type(error).__module__.startswith("jinja2"):
        return _template_fault(error)
    # The exception's own text may hold secret state, and this may be a public log.
    return (
        f"Loremaster failed with an unexpected {type(error).__name__}. Please report it. To see "
        f"the details, which may hold secrets, set {DEBUG_VARIABLE}=1 and run it again."
    )


def _template_fault(error: Exception) -> str:
    import traceback

    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
    where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else "A template"
    return f"{where}: {type(error).__name__}. Correct the template, or remove your own copy of it."


@click.group(cls=Loremaster, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="loremaster")
def loremaster() -> None:
    """Run a play-by-post BattleTech war in a git repository.

    To see one at work, try: loremaster demo my-demo
    """


for section in _SECTIONS.values():
    for command in section:
        loremaster.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may have no way to write a world's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGHUP", "SIGTERM"):
        # As for Ctrl-C, so that closing the terminal still clears away what is half done.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    # A turn makes millions of objects and few cycles, so the usual pace costs a third of its time.
    gc.set_threshold(200_000, 50, 50)
    try:
        loremaster()
    finally:
        gc.freeze()  # Nor is there any need to collect them on the way out.
