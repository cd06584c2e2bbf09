"""Engagements, which run across turns, and the experience that their end brings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal

from loremaster.core.amounts import ZERO
from loremaster.core.events import Event
from loremaster.core.names import slug
from loremaster.rulesets.total_war.blockades import can_hold
from loremaster.rulesets.total_war.combat.contact import at_war, in_play
from loremaster.rulesets.total_war.forces import Contact, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Ending
from loremaster.rulesets.total_war.state import Engagement
from loremaster.rulesets.total_war.words import POINTS, Arm, Experience, Spot, Vessel


class Promoted(Event):
    kind = "promoted"
    section = "Your forces"
    unit: str
    experience: Experience


def make_contact(
    game: Game, world: str, at: Spot | None, strengths: Mapping[str, Decimal], *, scored: bool
) -> None:
    """Note that these units, by id, are fighting. A `scored` fight has a winner in the end."""
    id_, sides = slug(f"{at or 'ground'} {world}"), defaultdict[str, Decimal](Decimal)
    for unit in filter(None, map(game.unit, strengths)):
        types, hp = [b.type for b in unit.battalions], sum(game.gauge.full_hps(unit))
        unit.contact = unit.contact or Contact(engagement=id_, began_with=types, full_hp=hp)
        unit.contact.engagement = id_
        game.records.fought.add(unit.id)
        sides[unit.faction] += strengths[unit.id]
    if scored:
        engagement = game.state.engagements.setdefault(id_, Engagement(world=world, at=at))
        for side, fighting in sides.items():
            army = (unit for unit in _armies(game, world) if unit.faction == side and not at)
            most = engagement.strength.get(side, ZERO)
            engagement.strength[side] = max(most, game.gauge.av(*army) or fighting)
        engagement.strength = dict(sorted(engagement.strength.items()))


def _armies(game: Game, world: str) -> list[Unit]:
    """The troops on a world or in orbit of it."""
    return [unit for unit in in_play(game, world) if not unit.hull and unit.at not in POINTS]


def decide_space_engagements(game: Game) -> None:
    """Before anyone goes on to the planet, which is no defeat. A turn without a shot ends one."""
    for id_, engagement in sorted(game.state.engagements.items()):
        if engagement.at:
            left = _afloat(game, engagement)
            fought = (engagement.world, engagement.at) in game.records.battlefields
            if not (fought and at_war(game, left, left)):
                _end(game, id_, left)


def end_engagements(game: Game) -> None:
    """twr.engagement. One in space that a side has left since its round has no winner."""
    fighting: set[str] = set()
    for id_, engagement in sorted(game.state.engagements.items()):
        armies = _armies(game, engagement.world)
        ashore = [unit for unit in armies if not unit.at.in_space]
        left = _afloat(game, engagement) if engagement.at else ashore
        if at_war(game, left, left):
            near = in_play(game, engagement.world, engagement.at) if engagement.at else armies
            fighting |= {u.id for u in near if u.contact and u.contact.engagement == id_}
        else:
            _end(game, id_, None if engagement.at else left)
    for unit in sorted(game.state.units(), key=lambda unit: unit.id):
        if unit.contact and unit.id not in fighting:
            unit.contact = None
            _award_star(game, unit)


def _afloat(game: Game, engagement: Engagement) -> list[Unit]:
    """The ships that are still in the fight."""
    gauge, here = game.gauge, in_play(game, engagement.world, engagement.at)

    def holds_out(jumpship: Unit) -> bool:
        """By its fighters, or if it never had any, against an enemy that can only board it."""
        if gauge.ship(jumpship).integral:
            return bool(gauge.of_arm(jumpship, Arm.FIGHTER))
        return not can_hold(gauge, at_war(game, here, [jumpship]))

    ships = (unit for unit in here if unit.hull)
    return [s for s in ships if not gauge.is_a(s, Vessel.JUMPSHIP) or (s.contact and holds_out(s))]


def _end(game: Game, id_: str, left: Iterable[Unit] | None) -> None:
    """Those who are left win, and so do their allies. With None, or with all left, it is a draw."""
    engagement = game.state.engagements.pop(id_)
    sides = list(engagement.strength)
    holders = sides if left is None else {unit.faction for unit in left}
    winners = [side for side in sides if any(game.relations.friendly(side, h) for h in holders)]
    losers = [side for side in sides if side not in winners]
    ending = Ending(engagement.world, winners if losers else [], losers, engagement.strength)
    game.records.endings.append(ending)


def _award_star(game: Game, unit: Unit) -> None:
    """tw.xp.promotion."""
    before = game.gauge.experience(unit)
    for battalion in unit.battalions:
        battalion.stars += 1
        battalion.alone += bool(unit.parent) and len(unit.battalions) == 1
    if (now := game.gauge.experience(unit)) != before:
        game.tell([unit.faction], Promoted(place=unit.world, unit=unit.name, experience=now))
