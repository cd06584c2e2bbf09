"""One exchange of fire by simple resolution. It knows FP and dice, and nothing of units or maps."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_DOWN, Decimal

from loremaster.core.amounts import CENT, ZERO, percent_of, round_to, total
from loremaster.rulesets.fgc.combat.criticals import roll_check
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Exchange, Volley
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.rules.combat import Feat, row
from loremaster.rulesets.fgc.rules.options import Rounding, SalvageBasis, Winner
from loremaster.rulesets.fgc.words import Operation

Sides = Mapping[str, Combatant]
Volleys = Mapping[str, Volley]


def rounding_step(rules: Rules) -> Decimal:
    """Damage, damage control and salvage all round alike (r.rounding)."""
    return CENT if rules.options.rounding == Rounding.HUNDREDTHS else rules.combat.rounding_step


def rounded(rules: Rules, value: Decimal) -> Decimal:
    return round_to(value, rounding_step(rules))


def damage_control(rules: Rules, lost: Decimal) -> Decimal:
    return min(lost, rounded(rules, percent_of(lost, rules.combat.damage_control)))


def salvageable(rules: Rules, exchange: Exchange) -> Decimal:
    """The damage that counts for salvage (r.salvage)."""
    return total(salvage_from(rules, volley) for volley in exchange.volleys)


def salvage_from(rules: Rules, volley: Volley) -> Decimal:
    return volley.taken if rules.options.salvage == SalvageBasis.OVERKILL else volley.lost


def salvage_percent(rules: Rules, operation: Operation, roll: int) -> Decimal:
    return roll + rules.combat.salvage_bonus[operation]


def modifier_change(exchange: Exchange, role: str) -> int:
    """What this exchange's events add to a side's later rolls (r.crit-stack)."""
    return sum(
        sum(effect.own_rolls for effect in volley.effects())
        if volley.role == role
        else sum(effect.enemy_rolls for effect in volley.effects(against=role))
        for volley in exchange.volleys
    )


def resolve_exchange(
    rules: Rules, cup: Cup, arena: Arena, combatants: Sequence[Combatant], *, criticals: bool = True
) -> Exchange:
    sides = {each.role: each for each in combatants}
    volleys = {role: _roll(rules, cup, arena, each, sides) for role, each in sides.items()}
    open_battle = arena in (Arena.SPACE, Arena.GROUND)
    if open_battle and criticals:
        _roll_checks(rules, cup, arena, sides, volleys)
    for role, volley in volleys.items():
        _deal(rules, volley, _shares(sides[role], sides), volleys)
    for role, volley in volleys.items():
        _suffer(rules, sides[role], volley, volleys)
    if open_battle:
        _shake(rules, sides, volleys)
    leaders = _leaders(rules, sides, volleys)
    # r.winner: a tie goes to the defender, and has no winner if no one defender is part of it.
    winners = [role for role in leaders if sides[role].defending] or leaders
    return Exchange(
        round=cup.round,
        arena=arena,
        volleys=tuple(volleys.values()),
        winner=winners[0] if len(winners) == 1 else None,
        tied=len(leaders) > 1,
    )


def _shares(side: Combatant, sides: Sides) -> dict[str, Decimal]:
    """Fire is split by the enemies' committed FP, unless one has priority (r.multi-side)."""
    if side.priority in side.enemies:
        return {side.priority: Decimal(1)}
    weights = {enemy: max(sides[enemy].fp, CENT) for enemy in side.enemies}
    whole = total(weights.values())
    return {enemy: weight / whole for enemy, weight in weights.items()}


def _roll(rules: Rules, cup: Cup, arena: Arena, side: Combatant, sides: Sides) -> Volley:
    combat = rules.combat
    table = combat.interdiction.damage if arena == Arena.INTERDICTION else combat.resolution.damage
    roll = cup.roll(f"{arena} combat", side.role)
    shares = _shares(side, sides)
    largest = [enemy for enemy in shares if shares[enemy] == max(shares.values())]
    if len(largest) > 1:
        largest.sort(key=lambda enemy: cup.lot("target", f"{side.role} at {enemy}"))
    return Volley(
        role=side.role,
        fp=side.fp,
        held_back=side.exposed - side.fp,
        roll=roll,
        modifier=side.modifier,
        total=roll.total + side.modifier,
        percent=row(table, roll.total + side.modifier),
        target=largest[0],
        checks=[],
        change_to={},
        dealt_to={},
        captured_by={},
    )


def _roll_checks(rules: Rules, cup: Cup, arena: Arena, sides: Sides, volleys: Volleys) -> None:
    """Checks go by the modified roll, and one side can earn several (r.roller)."""
    limits = rules.combat.resolution
    earned = [(v.role, v.target, False) for v in volleys.values() if v.total >= limits.check_from]
    gifts = [v for v in volleys.values() if v.total <= limits.enemy_check_to]
    if len(gifts) > 1:
        gifts.sort(key=lambda volley: cup.lot("blunder", volley.role))
    for role, enemy, blunder in earned + [(v.target, v.role, True) for v in gifts]:
        volleys[role].checks.append(
            roll_check(
                rules.combat.criticals, cup, arena, sides[role], sides[enemy], blunder=blunder
            )
        )


def _deal(rules: Rules, volley: Volley, shares: Mapping[str, Decimal], volleys: Volleys) -> None:
    for enemy, share in shares.items():
        # r.crit-stack: every change is added up, and the damage multiplied once.
        more = total(effect.dealt for effect in volley.effects(against=enemy))
        less = total(effect.spared for effect in volleys[enemy].effects())
        damage = percent_of(volley.fp * share, volley.percent)
        change = volley.change_to[enemy] = max(more - less, Decimal(-100))
        volley.dealt_to[enemy] = rounded(rules, percent_of(damage, 100 + change))
    volley.dealt = total(volley.dealt_to.values())


def _suffer(rules: Rules, side: Combatant, volley: Volley, volleys: Volleys) -> None:
    most = side.exposed
    if any(_retreat_called(other, side.role) for other in volleys.values()):
        most = percent_of(most, 100 - rules.combat.criticals.retreat_survivors)
        most = most.quantize(CENT, ROUND_DOWN)
    volley.taken = total(other.dealt_to.get(side.role, ZERO) for other in volleys.values())
    volley.lost = min(volley.taken, most)
    volley.destroyed = volley.lost == side.exposed
    survivors = side.exposed - volley.lost
    claims = {
        other.role: percent_of(survivors, share)
        for other in volleys.values()
        if (share := total(effect.capture for effect in other.effects(against=side.role)))
    }
    if asked := total(claims.values()):
        scale = min(Decimal(1), (most - volley.lost) / asked)
        taken = {role: (fp * scale).quantize(CENT, ROUND_DOWN) for role, fp in claims.items()}
        volley.captured_by = {role: fp for role, fp in taken.items() if fp}
        volley.destroyed = total(taken.values()) == survivors


def _retreat_called(volley: Volley, enemy: str) -> bool:
    return any(check.forced_retreat and check.against == enemy for check in volley.checks)


def _shake(rules: Rules, sides: Sides, volleys: Volleys) -> None:
    """Disruption and rout, which a side that was wiped out cannot cause."""
    limits = rules.combat.resolution
    alive = [volley for volley in volleys.values() if not volley.destroyed]
    for victim in alive:
        for volley in alive:
            roll = volley.total if volley.target == victim.role else 0
            feats = [effect.feat for effect in volley.effects(against=victim.role)]
            forced = Feat.RETREAT in feats or _retreat_called(volley, victim.role)
            victim.routed |= forced or roll >= limits.rout_from
            victim.disrupted |= limits.disrupt_from <= roll < limits.rout_from
    for volley in alive:
        side = sides[volley.role]
        enemies = [volleys[enemy] for enemy in side.enemies]
        # r.withdrawal: if both sides rout, it is the attacker that leaves.
        if side.defending and all(enemy.routed or enemy.destroyed for enemy in enemies):
            volley.routed = False
        volley.disrupted &= not volley.routed


def _leaders(rules: Rules, sides: Sides, volleys: Volleys) -> list[str]:
    """Those that did best, of the sides that still hold the field."""

    def score(volley: Volley) -> Decimal:
        if rules.options.winner == Winner.SHARE:
            gone = volley.lost + total(volley.captured_by.values())
            return -gone / max(sides[volley.role].fp, CENT)
        return volley.dealt

    scores = {v.role: score(v) for v in volleys.values() if not (v.destroyed or v.routed)}
    return [role for role in scores if scores[role] == max(scores.values())]
