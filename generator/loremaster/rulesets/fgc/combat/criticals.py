"""Critical checks and the events that they bring (fgc.combat.crit-check)."""

from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.volley import Arena, Check, Combatant, CriticalEvent
from loremaster.rulesets.fgc.rules.combat import Criticals, Feat, row

BOARDINGS = (Feat.BOARD_SMALLEST, Feat.BOARD_LARGEST)


def roll_check(
    table: Criticals, cup: Cup, arena: Arena, roller: Combatant, enemy: Combatant, *, blunder: bool
) -> Check:
    roll = cup.roll(f"{arena} critical check", roller.role)
    retreat = roller.forces_retreat and roll.total >= table.retreat_from
    count = 0 if retreat else row(table.events, roll.total)
    return Check(
        roll=roll,
        against=enemy.role,
        blunder=blunder,
        events=tuple(_roll_event(table, cup, arena, roller, enemy) for _ in range(count)),
        forced_retreat=retreat,
    )


def _roll_event(
    table: Criticals, cup: Cup, arena: Arena, roller: Combatant, enemy: Combatant
) -> CriticalEvent:
    roll = cup.roll(f"{arena} critical event", roller.role)
    effect = row(table.ground if arena == Arena.GROUND else table.aero, roll.total)
    # r.craft and r.boarding
    if effect.feat in BOARDINGS and not (enemy.has_ships and roller.has_boarders):
        instead = {"feat": None, "dealt": effect.dealt + table.no_boarding}
        return CriticalEvent(roll=roll, effect=effect.model_copy(update=instead), no_ship=True)
    if effect.feat == Feat.FUEL_HIT and not enemy.has_ships:
        missed = effect.model_copy(update={"feat": None})
        return CriticalEvent(roll=roll, effect=missed, no_ship=True)
    return CriticalEvent(roll=roll, effect=effect)
