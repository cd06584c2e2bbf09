"""`loremaster battle`: a fight between two FP totals, or its odds.

`loremaster --help` loads this file, so the game is imported only once the command runs.
"""

import re
from decimal import Decimal
from typing import TYPE_CHECKING, Protocol

import click

if TYPE_CHECKING:
    from loremaster.core.dice import Dice
    from loremaster.rulesets.fgc.rules import Rules

OPERATIONS = ("raid", "battle", "invasion")
TRIALS = 5000
MOST_ROUNDS = 24
TOTALS = {str(number): number for number in range(2, 13)}


class Host(Protocol):
    """What the command line lends a ruleset, which may touch no files or system randomness."""

    def rules(self, ruleset: str) -> "Rules":
        """With the campaign's overrides, when run in one."""

    def dice(self, seed: str | None) -> "Dice":
        """Fresh ones if there is no seed."""


def _read_fp(context: click.Context, _parameter: click.Parameter, text: str) -> Decimal:
    from difflib import get_close_matches

    from pydantic import TypeAdapter, ValidationError

    from loremaster.core.fields import Quantity

    if re.fullmatch(r"-[0-9.]+", text):
        raise click.BadParameter(f"FP must be positive, and “{text}” is not.")
    if text.startswith("-"):
        options = [name for parameter in context.command.params for name in parameter.opts]
        raise click.NoSuchOption(text, possibilities=get_close_matches(text, options), ctx=context)
    try:
        fp: Decimal = TypeAdapter(Quantity).validate_python(text)
    except ValidationError:
        fp = Decimal(0)
    if not fp:
        raise click.BadParameter(
            f"“{text}” is not an FP total. Give a number from 0.01 to 1000000, such as 27.25."
        )
    return fp


def _two_dice(text: str) -> int:
    if text not in TOTALS:
        raise click.BadParameter(f"“{text}” is not a 2d6 total. Give a whole number from 2 to 12.")
    return TOTALS[text]


def _read_roll(_context: click.Context, _option: click.Parameter, text: str | None) -> int | None:
    return None if text is None else _two_dice(text)


def _read_rolls(_context: click.Context, _option: click.Parameter, text: str | None) -> list[int]:
    if text is None:
        return []
    rolls = [_two_dice(each) for each in text.replace(",", " ").split()]
    if not rolls or len(rolls) % 2:
        raise click.BadParameter("Give two rolls for each round, the attacker's first, as in 6,11.")
    return rolls


# Otherwise click takes a negative FP total for an option that it does not know.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("attacker", callback=_read_fp)
@click.argument("defender", callback=_read_fp)
@click.option(
    "--type",
    "kind",
    type=click.Choice(OPERATIONS, case_sensitive=False),
    default="battle",
    show_default=True,
    help="Sets the salvage bonus, and how the winner is found.",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, MOST_ROUNDS),
    help="The most rounds to fight. By default as many as --rolls covers, or else 1 (invasion: 3).",
)
@click.option(
    "--rolls",
    callback=_read_rolls,
    metavar="6,11,…",
    help="2d6 totals to use: the attacker's, then the defender's, for each round.",
)
@click.option("--no-crits", is_flag=True, help="Make no critical checks.")
@click.option(
    "--salvage-roll", callback=_read_roll, metavar="2-12", help="The 2d6 total to use for salvage."
)
@click.option("--odds", is_flag=True, help=f"Fight it {TRIALS:,} times and give the chances.")
@click.option("--seed", help="Any text. The same seed gives the same dice.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def battle(
    host: Host,
    attacker: Decimal,
    defender: Decimal,
    kind: str,
    rounds: int | None,
    rolls: list[int],
    no_crits: bool,
    salvage_roll: int | None,
    odds: bool,
    seed: str | None,
    as_json: bool,
) -> None:
    """Fight a Fan Council ground battle between two FP totals, or give its odds.

    ATTACKER and DEFENDER are the FP that meet, with skill counted. No campaign is needed. The
    fight ends early only if a side is wiped out or routed.
    """
    from loremaster.core.amounts import show
    from loremaster.rulesets.fgc.battle_report import print_odds, print_skirmish
    from loremaster.rulesets.fgc.combat.skirmish import LoadedCup, QuickCup, fight_skirmish
    from loremaster.rulesets.fgc.words import Operation

    if odds and (rolls or salvage_roll):
        raise click.UsageError("--odds rolls its own dice. Leave out --rolls and --salvage-roll.")
    if rounds and len(rolls) > 2 * rounds:
        raise click.UsageError(
            f"--rolls covers {len(rolls) // 2} rounds, but --rounds is {rounds}."
        )
    rules, dice, operation = host.rules("fgc"), host.dice(seed), Operation(kind)
    usual = rules.combat.ground_battles if operation == Operation.INVASION else 1
    length = rounds or len(rolls) // 2 or usual
    cup = QuickCup(dice) if odds else LoadedCup(dice, rolls, [salvage_roll] if salvage_roll else [])
    skirmishes = [
        fight_skirmish(rules, cup, (attacker, defender), operation, length, criticals=not no_crits)
        for _ in range(TRIALS if odds else 1)
    ]
    if not as_json:
        click.echo(f"{operation.capitalize()}: {show(attacker)} FP against {show(defender)} FP\n")
    if odds:
        print_odds(skirmishes, as_json=as_json)
    else:
        print_skirmish(skirmishes[0], as_json=as_json)
