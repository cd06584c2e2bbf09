"""How a fight came out. It rests on nothing but what the fight's account shows."""

from fractions import Fraction

from loremaster.rulesets.total_war.combat.bodies import Body
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel, Upshot
from loremaster.rulesets.total_war.rules.combat import Effect

_LEAVING = (Sequel.RETREATED, Sequel.EMBARKED, Sequel.SURRENDERED, Sequel.WITHDREW)


def upshot_of(bout: Bout) -> Upshot:
    attackers, defenders = (_survivors(bout, side) for side in (bout.attackers, bout.defenders))
    routed = bool(bout.round and bout.round.effect == Effect.ATTACKER_ELIMINATED)
    sequels = {each.what for each in bout.after}
    if Sequel.FRIENDLY_FIRE in sequels:
        return Upshot.UNDECIDED
    if Sequel.BOARDED in sequels:
        return Upshot.CARRIED
    if not attackers:
        # To the Clans a dead challenger has lost, and dead boarders take no ship.
        alone = defenders or bout.type in (BattleType.TRIAL, BattleType.BOARDING)
        return Upshot.ATTACKER_DESTROYED if alone else Upshot.BOTH_DESTROYED
    if bout.type == BattleType.TRIAL and routed:
        return Upshot.REPULSED
    if not defenders:
        return Upshot.DEFENDER_DESTROYED
    if routed or bout.type in (BattleType.RAID, BattleType.BOARDING):
        return Upshot.REPULSED
    if bout.type == BattleType.TRIAL:
        return _on_points(bout)
    gone = _have_left(bout, attackers), _have_left(bout, defenders)
    return {(False, True): Upshot.CARRIED, (True, False): Upshot.REPULSED}.get(
        gone, Upshot.UNDECIDED
    )


def _survivors(bout: Bout, side: list[Body]) -> list[Body]:
    return [body for body in side if bout.lost[body] < bout.before[body].hp]


def _have_left(bout: Bout, side: list[Body]) -> bool:
    """Units on the two sides may share a name, so the name alone does not tell."""
    names = {name for each in bout.after if each.what in _LEAVING for name in each.names}
    units = (body.unit for body in side)
    return all(u.name in names and (u.at != bout.at or not bout.game.unit(u.id)) for u in units)


def _on_points(bout: Bout) -> Upshot:
    """A trial goes to the side that kept the greater share of its HP (tw.clan.batchall)."""
    if bout.round and bout.round.pushed:
        return Upshot.CARRIED
    ours, theirs = (
        Fraction(sum(bout.lost[b] for b in side), sum(bout.before[b].hp for b in side))
        for side in (bout.attackers, bout.defenders)
    )
    if ours == theirs:
        return Upshot.UNDECIDED
    return Upshot.CARRIED if ours < theirs else Upshot.REPULSED
