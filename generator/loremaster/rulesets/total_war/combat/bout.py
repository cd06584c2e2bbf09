"""One round on the combat results table (tw.combat.resolve)."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, percent_of, total
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.defences import absorb, ground_fire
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
from loremaster.rulesets.total_war.combat.odds import odds_of, result_of
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.records import FactoryHit
from loremaster.rulesets.total_war.rules.combat import Effect, Result
from loremaster.rulesets.total_war.standing import FactoryAttack
from loremaster.rulesets.total_war.words import Spot

_ALL = Decimal(100)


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
    scored: bool = True
    """Whether it is part of an engagement that someone can win. A raid or a trial never is."""
    salvos: list[Salvo] = field(default_factory=list)
    after: list[After] = field(default_factory=list)
    round: Round | None = None

    def __post_init__(self) -> None:
        self.before = {body: self._line(body) for body in (*self.attackers, *self.defenders)}
        self.lost = dict.fromkeys(self.before, 0)
        """The HP that each has lost in this fight, and not in a later one."""
        self.game.records.battlefields.add((self.world, self.at))
        if self.type != BattleType.ARTILLERY:
            scored = self.scored and self.type not in (BattleType.RAID, BattleType.TRIAL)
            surface = not self.at.in_space or self.type == BattleType.INTERCEPTION
            strengths = {body.unit.id: line.attack_value for body, line in self.before.items()}
            make_contact(
                self.game, self.world, None if surface else self.at, strengths, scored=scored
            )

    @property
    def attacker(self) -> str:
        """The faction with the most in it."""
        return self._strongest(self.attackers)

    @property
    def defender(self) -> str:
        return self._strongest(self.defenders)

    @property
    def beaten(self) -> bool:
        """Whether the defenders are destroyed or pushed out."""
        pushed = bool(self.round and self.round.pushed)
        return pushed or not standing_bodies(self.game, self.defenders)

    def attack_value(self, body: Body) -> Decimal:
        """As it stands now. That of artillery is its damage alone."""
        shells = self.type == BattleType.ARTILLERY and body in self.attackers
        return body.damage(self.game.gauge) if shells else body.av(self.game.gauge)

    def _line(self, body: Body) -> Combatant:
        gauge, unit = self.game.gauge, body.unit
        return Combatant(
            name=unit.name,
            what=makeup([unit.model_copy(update={"battalions": body.battalions})]),
            attack_value=self.attack_value(body),
            soak=body.soak(gauge),
            hp=body.hp(gauge),
        )

    def _strongest(self, bodies: list[Body]) -> str:
        """A tie goes to the first in contact order."""
        sums = defaultdict[str, Decimal](Decimal)
        for body in bodies:
            sums[body.unit.faction] += self.before[body].attack_value
        return max(sums, key=lambda side: sums[side])


def fight(bout: Bout) -> None:
    """Play the round, and count what each has lost since the bout was made."""
    _play_round(bout)
    for body, was in bout.before.items():
        bout.lost[body] = max(0, was.hp - body.hp(bout.game.gauge))


def _play_round(bout: Bout) -> None:
    """Both sides fire at once. There is no round if either is gone, or if neither can do harm."""
    game, rules = bout.game, bout.game.rules.combat
    attackers, defenders = (standing_bodies(game, s) for s in (bout.attackers, bout.defenders))
    dealt, returned = (total(b.damage(game.gauge) for b in s) for s in (attackers, defenders))
    if not (attackers and defenders and (dealt or returned)):
        return
    attack, defence = (total(map(bout.attack_value, side)) for side in (attackers, defenders))
    even = bout.type == BattleType.RAID
    odds, shift = odds_of(rules, _ALL, _ALL) if even else odds_of(rules, attack, defence)
    dice = game.covert if game.worlds[bout.world].hidden else game.open
    roll = dice.roll(bout.type.value, bout.world, bout.at.value, dice=rules.dice, sides=rules.sides)
    modifier = sum(each.amount for each in bout.modifiers)
    score = roll.total + shift + modifier
    result = _result(bout, score)

    on_troops, on_factory, reckless = _aim(bout, attackers)
    landed, soaked, pd_fire = percent_of(on_troops, result.defender), 0, 0
    if bout.fortified:
        landed = percent_of(landed, game.rules.defences.casualties)
        soaked = absorb(game, bout.world, int(landed), bout.pd_soak)
        pd_fire = ground_fire(game, bout.world, bout.at) * (bout.type != BattleType.ARTILLERY)
    # An E takes the place of the defenders' own fire.
    routed = result.effect == Effect.ATTACKER_ELIMINATED
    taken = 0 if routed else int(percent_of(returned, result.attacker) * reckless)
    bout.round = Round(
        attack_value=(attack, defence),
        damage=(dealt, returned),
        aimed=cents(on_troops),
        exposure=cents(reckless * _ALL - _ALL),
        odds=odds,
        shift=shift,
        modifiers=tuple(bout.modifiers),
        modifier=modifier,
        roll=roll,
        score=score,
        takes=(result.attacker, result.defender),
        landed=(taken + pd_fire, int(landed) - soaked),
        effect=result.effect,
        eliminates=_elimination(bout, result.effect),
        pushed=result.effect in (Effect.PUSH, Effect.DEFENDER_ELIMINATED) and not bout.defensive,
        defensive=bout.defensive,
        halved=bout.fortified,
        pd_soak=soaked,
        pd_fire=pd_fire,
        factory_damage=int(percent_of(on_factory, result.defender)),
    )
    _inflict(bout, bout.round, attackers, defenders)


def _result(bout: Bout, score: int) -> Result:
    """Nothing fires back at artillery, whose best results are only full damage (twr.artillery)."""
    result = result_of(bout.game.rules.combat, score)
    if bout.type != BattleType.ARTILLERY:
        return result
    best = result.effect in (Effect.PUSH, Effect.DEFENDER_ELIMINATED)
    return Result(attacker=ZERO, defender=_ALL if best else result.defender, effect=Effect.NONE)


def _elimination(bout: Bout, effect: Effect) -> Decimal:
    """The percent of its HP that an E costs the side that it strikes."""
    rules = bout.game.rules.combat
    if effect == Effect.ATTACKER_ELIMINATED:
        return rules.softened_elimination if bout.defensive else _ALL
    if effect == Effect.DEFENDER_ELIMINATED and not bout.capturing:
        return rules.fortified_elimination if bout.fortified else _ALL
    return ZERO


def _aim(bout: Bout, attackers: list[Body]) -> tuple[Decimal, Decimal, Decimal]:
    """Damage at the troops and at the factory, and what multiplies the return fire."""
    game, wrecking = bout.game, bout.game.rules.combat.wrecking
    damage = dict.fromkeys(FactoryAttack, ZERO)
    at_factory = bout.at == Spot.FACTORY and bout.type == BattleType.ASSAULT
    for body in attackers:
        choice = game.orders_of(body.unit).factory_attack if at_factory else None
        damage[choice or FactoryAttack.SPARE] += body.damage(game.gauge)
    spread = percent_of(damage[FactoryAttack.SPREAD], wrecking.spread)
    sacrificed = damage[FactoryAttack.SACRIFICE]
    share = sacrificed / total(damage.values()) if sacrificed else ZERO
    return (
        damage[FactoryAttack.SPARE] + damage[FactoryAttack.SPREAD] - spread,
        spread + percent_of(sacrificed, wrecking.sacrifice),
        1 + percent_of(share, wrecking.sacrifice_penalty),
    )


def _inflict(bout: Bout, round_: Round, attackers: list[Body], defenders: list[Body]) -> None:
    game, attacker, defender = bout.game, bout.attacker, bout.defender
    if round_.effect == Effect.ATTACKER_ELIMINATED:
        _eliminate(bout, attackers, round_.eliminates, round_.damage[1], defender)
    strike(game, attackers, round_.landed[0], defender)
    strike(game, defenders, round_.landed[1], attacker)
    if round_.effect == Effect.DEFENDER_ELIMINATED:
        _eliminate(bout, defenders, round_.eliminates, round_.aimed, attacker)
    if round_.factory_damage:
        hit = FactoryHit(bout.world, attacker, round_.factory_damage, from_orbit=False)
        game.records.factory_hits.append(hit)


def _eliminate(
    bout: Bout, bodies: list[Body], share: Decimal, enemy_damage: Decimal, by: str
) -> None:
    """Each has then lost at least that share of its HP, unless it could soak all the enemy has."""
    for body in standing_bodies(bout.game, bodies):
        was = bout.before[body]
        if was.soak < enemy_damage:
            left = was.hp - int(percent_of(was.hp, share))
            wound(bout.game, body, body.hp(bout.game.gauge) - left, by)
