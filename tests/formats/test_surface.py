"""What a released program may rely on is still there. `surface.txt` may grow, and never shrinks.

Print today's with `python -m tests.formats.test_surface`.
"""

import inspect
from pathlib import Path

import click

import loremaster
from loremaster.cli.app import loremaster as cli
from loremaster.core.explain import typed_names
from loremaster.workflow.engine import find_ruleset
from tests.support.games import GAMES


def flags(command, path):
    yield path
    for each in command.params:
        yield from (
            f"{path} {flag}" for flag in (*each.opts, *each.secondary_opts) if flag[0] == "-"
        )
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from flags(command.get_command(context, name), f"{path} {name}")


def surface():
    yield from flags(cli, "loremaster")
    for name in loremaster.__all__:
        yield f"loremaster.{name}"
    for name, method in inspect.getmembers(loremaster.Ruleset, inspect.isfunction):
        if name[0] != "_":
            yield f"loremaster.Ruleset.{name}({', '.join(inspect.signature(method).parameters)})"
    for game in GAMES:
        for kind in find_ruleset(game).orders:
            yield f"{game} {kind.verb}: {' '.join(sorted(typed_names(kind)))}"


def promises(lines):
    for line in lines:
        order, _, fields = line.partition(": ")
        yield from (f"{order}: {field}" for field in fields.split()) if fields else [line]


def test_no_command_flag_name_or_order_has_gone():
    released = Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines()
    assert len(released) > 100
    assert set(promises(released)) - set(promises(surface())) == set()


if __name__ == "__main__":
    print(*surface(), sep="\n")
