"""Engagements, which run across turns, and the experience that their end brings."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO
from loremaster.core.events import Event
from loremaster.core.names import slug
from loremaster.rulesets.total_war.combat.contact import at_war
from loremaster.rulesets.total_war.forces import Contact, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Ending
from loremaster.rulesets.total_war.state import Engagement
from loremaster.rulesets.total_war.words import Experience, Spot, Vessel


class Promoted(Event):
    kind = "promoted"
    section = "Your forces"
    unit: str
    experience: Experience


def make_contact(
    game: Game, world: str, at: Spot | None, strengths: Mapping[str, Decimal], *, scored: bool
) -> None:
    """Note that these units, by id, are fighting. A `scored` fight has a winner in the end."""
    id_, sides = slug(f"{at or 'ground'} {world}"), dict[str, Decimal]()
    for unit in filter(None, map(game.unit, strengths)):
        types, hp = [b.type for b in unit.battalions], sum(game.gauge.full_hps(unit))
        unit.contact = unit.contact or Contact(engagement=id_, began_with=types, full_hp=hp)
        unit.contact.engagement = id_
        game.records.fought.add(unit.id)
        sides[unit.faction] = sides.get(unit.faction, ZERO) + strengths[unit.id]
    if scored:
        engagement = game.state.engagements.setdefault(id_, Engagement(world=world, at=at))
        engagement.strength = dict(sorted((sides | engagement.strength).items()))


def end_engagements(game: Game) -> None:
    """twr.engagement. In space, a turn without a shot ends one too."""
    fighting = set()
    for id_, engagement in sorted(game.state.engagements.items()):
        world, at = engagement.world, engagement.at
        here = [u for u in game.units_at(world, at) if at or not u.at.in_space]
        foes = at_war(game, here, here)
        if foes and (not at or ((world, at) in game.records.battlefields and _armed(game, foes))):
            fighting |= {
                unit.id for unit in foes if unit.contact and unit.contact.engagement == id_
            }
            continue
        del game.state.engagements[id_]
        left = {u.faction for u in here if not game.gauge.is_a(u, Vessel.JUMPSHIP)}
        winners = [side for side in engagement.strength if side in left]
        losers = [side for side in engagement.strength if side not in left]
        game.records.endings.append(
            Ending(world, winners if losers else [], losers, engagement.strength)
        )
    for unit in sorted(game.state.units(), key=lambda unit: unit.id):
        if unit.contact and unit.id not in fighting:
            unit.contact = None
            _award_star(game, unit)


def _armed(game: Game, units: Sequence[Unit]) -> bool:
    """Whether more than one side has anything left that may be fired on."""
    armed = [unit for unit in units if unit.hull and not game.gauge.is_a(unit, Vessel.JUMPSHIP)]
    return bool(at_war(game, armed, armed))


def _award_star(game: Game, unit: Unit) -> None:
    """tw.xp.promotion."""
    before = game.gauge.experience(unit)
    for battalion in unit.battalions:
        battalion.stars += 1
        battalion.alone += bool(unit.parent) and len(unit.battalions) == 1
    if (now := game.gauge.experience(unit)) != before:
        game.tell([unit.faction], Promoted(place=unit.world, unit=unit.name, experience=now))
