"""What `loremaster battle` prints."""

import json
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

import click

from loremaster.core.amounts import as_number, cents, show, total
from loremaster.rulesets.fgc.combat.skirmish import ATTACKER, DEFENDER, Skirmish
from loremaster.rulesets.fgc.combat.volley import CriticalEvent, Volley


def print_skirmish(skirmish: Skirmish, *, as_json: bool) -> None:
    if as_json:
        dealt = [{"dealt": [v.dealt for v in each.volleys]} for each in skirmish.exchanges]
        click.echo(json.dumps({"rounds": dealt, "salvage": skirmish.salvage}, default=as_number))
        return
    for exchange, remaining in zip(skirmish.exchanges, skirmish.remaining, strict=True):
        click.echo(f"Round {exchange.round}")
        for volley in exchange.volleys:
            _print_volley(volley)
        for volley in exchange.volleys:
            click.echo(f"  {_toll(volley, remaining[volley.role])}")
    click.echo(f"\nThe {skirmish.winner} wins." if skirmish.winner else "\nNeither side has won.")
    click.echo(
        f"Salvage: a roll of {skirmish.salvage_roll} saves {show(skirmish.salvage_percent)}% of "
        f"{show(skirmish.pool)} FP, which is {show(skirmish.salvage)} RP."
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


def print_odds(skirmishes: Sequence[Skirmish], *, as_json: bool) -> None:
    winners = Counter(skirmish.winner or "neither" for skirmish in skirmishes)
    chances = {who: winners[who] / len(skirmishes) for who in (ATTACKER, DEFENDER, "neither")}
    left = {
        role: cents(
            total(skirmish.remaining[-1][role] for skirmish in skirmishes) / len(skirmishes)
        )
        for role in (ATTACKER, DEFENDER)
    }
    salvage = cents(total(skirmish.salvage for skirmish in skirmishes) / len(skirmishes))
    if as_json:
        figures = {
            "trials": len(skirmishes),
            "wins": chances,
            "remaining": left,
            "salvage": salvage,
        }
        click.echo(json.dumps(figures, default=as_number))
        return
    for role, fp in left.items():
        click.echo(f"The {role} wins {chances[role]:.0%}, and has {show(fp)} FP left on average.")
    if chances["neither"] >= 0.005:
        click.echo(f"Neither wins {chances['neither']:.0%}.")
    click.echo(
        f"Salvage averages {show(salvage)} RP. These figures come from {len(skirmishes):,} fights."
    )
