"""`loremaster battle`: a fight between two FP totals, or its odds."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from difflib import get_close_matches
from typing import Protocol

import click
from pydantic import TypeAdapter, ValidationError

from loremaster.core.amounts import as_number, cents, show, total
from loremaster.core.dice import Dice
from loremaster.core.fields import Quantity
from loremaster.rulesets.fgc.combat.duel import (
    ATTACKER,
    DEFENDER,
    Duel,
    LoadedCup,
    QuickCup,
    fight_duel,
)
from loremaster.rulesets.fgc.combat.volley import CriticalEvent, Volley
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.words import Operation

TRIALS = 5000
MOST_ROUNDS = 24
TOTALS = {str(number): number for number in range(2, 13)}


class Host(Protocol):
    """What the command line lends a ruleset, which may touch no files or system randomness."""

    def rules(self, ruleset: str) -> Rules:
        """With the campaign's overrides, when run in one."""

    def dice(self, seed: str | None) -> Dice:
        """Fresh ones if there is no seed."""


def _read_fp(context: click.Context, _parameter: click.Parameter, text: str) -> Decimal:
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
    type=click.Choice([str(each) for each in Operation], case_sensitive=False),
    default=str(Operation.BATTLE),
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
    duels = [
        fight_duel(rules, cup, (attacker, defender), operation, length, criticals=not no_crits)
        for _ in range(TRIALS if odds else 1)
    ]
    if not as_json:
        click.echo(f"{operation.capitalize()}: {show(attacker)} FP against {show(defender)} FP\n")
    if odds:
        _print_odds(duels, as_json=as_json)
    elif as_json:
        dealt = [{"dealt": [v.dealt for v in each.volleys]} for each in duels[0].exchanges]
        click.echo(json.dumps({"rounds": dealt, "salvage": duels[0].salvage}, default=as_number))
    else:
        _print_duel(duels[0])


def _print_duel(duel: Duel) -> None:
    for exchange, remaining in zip(duel.exchanges, duel.remaining, strict=True):
        click.echo(f"Round {exchange.round}")
        for volley in exchange.volleys:
            _print_volley(volley)
        for volley in exchange.volleys:
            click.echo(f"  {_toll(volley, remaining[volley.role])}")
    click.echo(f"\nThe {duel.winner} wins." if duel.winner else "\nNeither side has won.")
    click.echo(
        f"Salvage: a roll of {duel.salvage_roll} saves {show(duel.salvage_percent)}% of "
        f"{show(duel.pool)} FP, which is {show(duel.salvage)} RP."
    )


def _print_volley(volley: Volley) -> None:
    modifier = f" at {volley.modifier:+}" if volley.modifier else ""
    change = volley.change_to[volley.target]
    events = (
        f", {show(abs(change))}% {'more' if change > 0 else 'less'} for events" if change else ""
    )
    click.echo(
        f"  The {volley.role} rolls {volley.roll}{modifier} for {show(volley.percent)}% of "
        f"{show(volley.fp)} FP{events}, and deals {show(volley.dealt)}."
    )
    for check in volley.checks:
        click.echo(f"    Critical check {check.roll}{':' if check.events else ': no event.'}")
        for event in check.events:
            click.echo(f"      {event.roll}: {_effect(event)}.")


def _effect(event: CriticalEvent) -> str:
    effect = event.effect
    parts = (
        (effect.dealt, f"deals {show(effect.dealt)}% more"),
        (effect.spared, f"takes {show(effect.spared)}% less"),
        (effect.own_rolls, f"{effect.own_rolls:+} on its later rolls"),
        (effect.enemy_rolls, f"{effect.enemy_rolls:+} on the enemy's later rolls"),
        (effect.capture, f"captures {show(effect.capture)}% of the enemy's survivors"),
        (effect.feat, "forces the enemy to retreat"),
    )
    return ", ".join(words for applies, words in parts if applies) or "no effect"


def _toll(volley: Volley, left: Decimal) -> str:
    if volley.destroyed:
        return f"The {volley.role} is wiped out."
    captured = total(volley.captured_by.values())
    taken = f", has {show(captured)} captured" if captured else ""
    recovered = f", recovers {show(volley.recovered)}" if volley.recovered else ""
    shaken = " It is routed." if volley.routed else " It is disrupted." if volley.disrupted else ""
    return (
        f"The {volley.role} loses {show(volley.lost)}{taken}{recovered} "
        f"and has {show(left)} FP left.{shaken}"
    )


def _print_odds(duels: Sequence[Duel], *, as_json: bool) -> None:
    winners = Counter(duel.winner or "neither" for duel in duels)
    chances = {who: winners[who] / len(duels) for who in (ATTACKER, DEFENDER, "neither")}
    left = {
        role: cents(total(duel.remaining[-1][role] for duel in duels) / len(duels))
        for role in (ATTACKER, DEFENDER)
    }
    salvage = cents(total(duel.salvage for duel in duels) / len(duels))
    if as_json:
        figures = {"trials": len(duels), "wins": chances, "remaining": left, "salvage": salvage}
        click.echo(json.dumps(figures, default=as_number))
        return
    for role, fp in left.items():
        click.echo(f"The {role} wins {chances[role]:.0%}, and has {show(fp)} FP left on average.")
    if chances["neither"] >= 0.005:
        click.echo(f"Neither wins {chances['neither']:.0%}.")
    click.echo(
        f"Salvage averages {show(salvage)} RP. These figures come from {len(duels):,} fights."
    )
