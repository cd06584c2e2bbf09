"""Leaving a location, by force or by choice (twr.retreat)."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from loremaster.core.amounts import percent_of
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.captured_mechs import take_prizes
from loremaster.rulesets.total_war.combat.contact import at_war, in_play
from loremaster.rulesets.total_war.combat.events import Sequel
from loremaster.rulesets.total_war.combat.harm import surrender
from loremaster.rulesets.total_war.combat.report import note
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import FactoryAttack
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Loyalty, Spot


def push_out(bout: Bout, broken: Collection[Spot]) -> None:
    """A P result. `broken` holds the locations whose defenders were beaten this turn."""
    game, victors = bout.game, _present(bout, bout.attackers)
    if not (bout.round and bout.round.pushed and any(map(game.gauge.ground, victors))):
        return
    fates: dict[tuple[Sequel, Spot | None], list[Unit]] = defaultdict(list)
    for unit in _present(bout, bout.defenders):
        if to := _leave(game, unit, broken):
            fate = Sequel.EMBARKED if to == Spot.ORBIT else Sequel.RETREATED
        else:
            fate = Sequel.STOOD if unit.loyalty == Loyalty.FANATICAL else Sequel.SURRENDERED
        fates[fate, to].append(unit)
    for (fate, to), units in fates.items():
        note(bout, fate, units, to)
    prisoners = fates[Sequel.SURRENDERED, None]
    note(bout, Sequel.PRIZES, take_prizes(game, prisoners, victors))
    for unit in prisoners:
        surrender(game, unit, bout.attacker)


def withdraw(bout: Bout, broken: Collection[Spot]) -> None:
    """tw.combat.withdraw. Those who sacrifice themselves on a factory never do."""
    game = bout.game
    attackers, defenders = _present(bout, bout.attackers), _present(bout, bout.defenders)
    if not (attackers and defenders):
        return
    prudent = [
        unit
        for unit in attackers
        if bout.at != Spot.FACTORY or game.orders_of(unit).factory_attack != FactoryAttack.SACRIFICE
    ]
    gone: dict[Spot, list[Unit]] = defaultdict(list)
    for unit in (*prudent, *defenders):
        began = unit.contact.full_hp if unit.contact else 0
        weak = game.gauge.hp(unit) < percent_of(began, game.orders_of(unit).withdraw_below or 0)
        if weak and (to := _leave(game, unit, broken)):
            gone[to].append(unit)
    for to, units in gone.items():
        note(bout, Sequel.WITHDREW, units, to)


def _present(bout: Bout, bodies: Sequence[Body]) -> list[Unit]:
    """The strongest come first, and so have first call on the dropships."""
    units = [body.unit for body in standing_bodies(bout.game, bodies) if body.unit.at == bout.at]
    return sorted(units, key=bout.game.gauge.av, reverse=True)


def _leave(game: Game, unit: Unit, broken: Collection[Spot]) -> Spot | None:
    """Returns where it went, if it had anywhere to go."""
    havens = (spot for spot in refuges(game, unit.world, unit.faction) if spot != unit.at)
    to = next((spot for spot in havens if _holds_out(game, unit, spot, broken)), None)
    if to := to or (Spot.ORBIT if _can_embark(game, unit) else None):
        game.place(unit, unit.world, to)
        game.records.withdrawn.add(unit.id)
    return to


def _holds_out(game: Game, unit: Unit, spot: Spot, broken: Collection[Spot]) -> bool:
    """No one can fall back on a location that the enemy is about to take."""
    there = in_play(game, unit.world, spot)
    manned = any(game.relations.friendly(unit.faction, each.faction) for each in there)
    return not at_war(game, there, [unit]) or (manned and spot not in broken)


def _can_embark(game: Game, unit: Unit) -> bool:
    orbit = in_play(game, unit.world, Spot.ORBIT)
    above = [each for each in orbit if game.relations.friendly(unit.faction, each.faction)]
    stowage = Stowage(game.gauge, [*above, unit])
    fits = len(stowage.adrift) == len(Stowage(game.gauge, above).adrift)
    return fits and (stowage.can_land or not game.gauge.ground(unit))
