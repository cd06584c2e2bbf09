"""What `loremaster battle` prints."""

import json
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

import click

from loremaster.core.amounts import as_number, cents, show, total
from loremaster.rulesets.fgc.combat.duel import ATTACKER, DEFENDER, Duel
from loremaster.rulesets.fgc.combat.volley import CriticalEvent, Volley


def print_duel(duel: Duel, *, as_json: bool) -> None:
    if as_json:
        dealt = [{"dealt": [v.dealt for v in each.volleys]} for each in duel.exchanges]
        click.echo(json.dumps({"rounds": dealt, "salvage": duel.salvage}, default=as_number))
        return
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


def print_odds(duels: Sequence[Duel], *, as_json: bool) -> None:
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
