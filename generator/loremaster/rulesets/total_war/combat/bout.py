"""One round on the combat results table (tw.combat.resolve)."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of, total
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.defences import absorb, pd_level
from loremaster.rulesets.total_war.combat.engagements import make_contact
from loremaster.rulesets.total_war.combat.events import (
    After,
    BattleType,
    Combatant,
    Modifier,
    Round,
    Salvo,
)
from loremaster.rulesets.total_war.combat.harm import strike, wound
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.records import FactoryHit
from loremaster.rulesets.total_war.rules.combat import CombatRules, Effect, Result
from loremaster.rulesets.total_war.standing import FactoryAttack
from loremaster.rulesets.total_war.words import Spot


@dataclass(kw_only=True, eq=False)
class Bout:
    """Make one, `fight` it, then `report.publish` it."""

    game: Game
    world: str
    at: Spot
    type: BattleType
    attackers: list[Body]
    defenders: list[Body]
    modifiers: list[Modifier] = field(default_factory=list)
    fortified: bool = False
    """Whether the defenders have the world's planetary defences."""
    defensive: bool = False
    pd_soak: int | None = None
    """Their share of the defences' soak. With None, all that is left."""
    capturing: bool = False
    """Whether an E leaves the defenders' ship whole, to be taken."""
    salvos: list[Salvo] = field(default_factory=list)
    after: list[After] = field(default_factory=list)
    round: Round | None = None

    def __post_init__(self) -> None:
        gauge = self.game.gauge
        self.before = {
            body: Combatant(
                name=body.unit.name,
                what=makeup(
                    [
                        body.unit
                        if body.unit.hull
                        else body.unit.model_copy(update={"battalions": body.battalions})
                    ]
                ),
                attack_value=body.av(gauge),
                soak=body.soak(gauge),
                hp=body.hp(gauge),
            )
            for body in (*self.attackers, *self.defenders)
        }
        self.game.records.battlefields.add((self.world, self.at))
        if self.type != BattleType.ARTILLERY:
            scored = self.type not in (BattleType.RAID, BattleType.TRIAL)
            surface = not self.at.in_space or self.type == BattleType.INTERCEPTION
            strengths = {body.unit.id: line.attack_value for body, line in self.before.items()}
            make_contact(
                self.game, self.world, None if surface else self.at, strengths, scored=scored
            )

    @property
    def attacker(self) -> str:
        """The side with the most in it."""
        return max(self.attackers, key=lambda body: self.before[body].attack_value).unit.faction

    @property
    def defender(self) -> str:
        return max(self.defenders, key=lambda body: self.before[body].attack_value).unit.faction

    @property
    def beaten(self) -> bool:
        """Whether the defenders are destroyed or pushed out."""
        return bool(self.round and self.round.pushed) or not standing_bodies(
            self.game, self.defenders
        )


def odds_of(rules: CombatRules, attack: Decimal, defence: Decimal) -> tuple[str, int]:
    """The odds, rounded in the defender's favour, and what they add to the roll."""
    if attack >= defence:
        ratio = int(attack / defence) if defence else max(rules.odds_for)
        column = _column(rules.odds_for, ratio)
        return f"{column}:1", rules.odds_for[column]
    ratio = math.ceil(defence / attack) if attack else max(rules.odds_against)
    column = _column(rules.odds_against, ratio)
    return f"1:{column}", rules.odds_against[column]


def _column(table: Mapping[int, object], value: int) -> int:
    return max((key for key in table if key <= value), default=min(table))


def fight(bout: Bout) -> None:
    """Both sides fire at once."""
    game, gauge, rules = bout.game, bout.game.gauge, bout.game.rules.combat
    attackers, defenders = (
        standing_bodies(game, bout.attackers),
        standing_bodies(game, bout.defenders),
    )
    if not (attackers and defenders):
        return
    shelling = bout.type == BattleType.ARTILLERY
    dealt, returned = (
        total(body.damage(gauge) for body in side) for side in (attackers, defenders)
    )
    attack = dealt if shelling else total(body.av(gauge) for body in attackers)
    defence = total(body.av(gauge) for body in defenders)
    odds, shift = odds_of(
        rules, *((Decimal(1),) * 2 if bout.type == BattleType.RAID else (attack, defence))
    )
    dice = game.covert if game.worlds[bout.world].hidden else game.open
    roll = dice.roll(bout.type.value, bout.world, bout.at.value, dice=rules.dice, sides=rules.sides)
    modifier = sum(each.amount for each in bout.modifiers)
    score = roll.total + shift + modifier
    result = rules.results[_column(rules.results, score)]
    if shelling:
        result = Result(attacker=ZERO, defender=result.defender, effect=Effect.NONE)

    on_troops, on_factory, reckless = _aim(bout, attackers)
    landed = percent_of(on_troops, result.defender)
    if bout.fortified:
        landed = percent_of(landed, game.rules.defences.casualties)
    soaked = absorb(game, bout.world, int(landed), bout.pd_soak) if bout.fortified else 0
    guarded = bout.fortified and not shelling and bout.at != Spot.CITY
    pd_fire = game.rules.defences.at(pd_level(game, bout.world)).fire * guarded
    taken = int(percent_of(returned, result.attacker) * reckless) + pd_fire
    wrecked = int(percent_of(on_factory, result.defender))
    pushes = result.effect in (Effect.PUSH, Effect.DEFENDER_ELIMINATED)
    bout.round = Round(
        attack_value=(attack, defence),
        damage=(dealt, returned),
        odds=odds,
        shift=shift,
        modifiers=tuple(bout.modifiers),
        modifier=modifier,
        roll=roll,
        score=score,
        takes=(result.attacker, result.defender),
        landed=(taken, int(landed) - soaked),
        effect=result.effect,
        pushed=pushes and not bout.defensive,
        defensive=bout.defensive,
        halved=bout.fortified,
        pd_soak=soaked,
        pd_fire=pd_fire,
        factory_damage=wrecked,
    )
    _inflict(bout, bout.round, attackers, defenders)


def _aim(bout: Bout, attackers: list[Body]) -> tuple[Decimal, Decimal, Decimal]:
    """Damage at the troops and at the factory, and what multiplies the return fire."""
    game, wrecking = bout.game, bout.game.rules.combat.wrecking
    damage = dict.fromkeys(FactoryAttack, ZERO)
    at_factory = bout.at == Spot.FACTORY and bout.type == BattleType.ASSAULT
    for body in attackers:
        choice = game.orders_of(body.unit).factory_attack if at_factory else None
        damage[choice or FactoryAttack.SPARE] += body.damage(game.gauge)
    spread, sacrificed = (
        percent_of(damage[FactoryAttack.SPREAD], wrecking.spread),
        damage[FactoryAttack.SACRIFICE],
    )
    share = sacrificed / total(damage.values()) if sacrificed else ZERO
    return (
        damage[FactoryAttack.SPARE] + damage[FactoryAttack.SPREAD] - spread,
        spread + percent_of(sacrificed, wrecking.sacrifice),
        1 + percent_of(share, wrecking.sacrifice_penalty),
    )


def _inflict(bout: Bout, round_: Round, attackers: list[Body], defenders: list[Body]) -> None:
    game, rules = bout.game, bout.game.rules.combat
    attacker, defender = bout.attacker, bout.defender
    routed = round_.effect == Effect.ATTACKER_ELIMINATED
    if routed:
        share = rules.softened_elimination if bout.defensive else Decimal(100)
        _eliminate(bout, attackers, share, round_.damage[1], defender)
    else:
        strike(game, attackers, round_.landed[0], defender)
    strike(game, defenders, round_.landed[1], attacker)
    if round_.effect == Effect.DEFENDER_ELIMINATED and not bout.capturing:
        share = rules.fortified_elimination if bout.fortified else Decimal(100)
        _eliminate(bout, defenders, share, round_.damage[0], attacker)
    if round_.factory_damage:
        game.records.factory_hits.append(
            FactoryHit(bout.world, attacker, round_.factory_damage, False)
        )


def _eliminate(
    bout: Bout, bodies: list[Body], share: Decimal, enemy_damage: Decimal, by: str
) -> None:
    """Each has then lost at least that share of its HP, unless it could soak all the enemy has."""
    for body in standing_bodies(bout.game, bodies):
        was = bout.before[body]
        if was.soak < enemy_damage:
            left = was.hp - int(percent_of(was.hp, share))
            wound(bout.game, body, body.hp(bout.game.gauge) - left, by)
