"""What each side does in a round of a battle or an invasion, by its standing orders."""

from collections.abc import Container, Iterable

from loremaster.rulesets.fgc.arms import can_support
from loremaster.rulesets.fgc.combat import interdiction
from loremaster.rulesets.fgc.combat.engagement import Engagement, Party, engage
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, craft, factions_in
from loremaster.rulesets.fgc.combat.interdiction import exposed, pursuers, screen
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.standing import BattlePlan, Support


def space_engagements(game: Game, fight: Fight) -> list[Engagement]:
    parties = {side: _party(side, _in_space(fight, side)) for side in fight.sides}
    pairs = [
        (parties[side], parties[enemy])
        for side in fight.sides
        if fight.ready(parties[side].slices)
        for enemy in side.enemies
        if _seeks(fight, side, enemy)
    ]
    return engage(fight, Arena.SPACE, pairs) + interdiction.break_attempts(game, fight)


def _in_space(fight: Fight, side: Side) -> list[Member]:
    if fight.action == Action.NAVAL_BATTLE:
        return craft(fight.holding(side))
    # Those who withdraw draw fire only from an interdiction (r.withdrawal).
    caught = fight.withdrawing(side) if pursuers(fight, side) else []
    members = exposed(craft(fight.holding(side) + caught))
    if _ground_battle_looms(fight, side):
        return [m for m in members if m.leaving or not _supports(m, Support.ALWAYS)]
    return members


def _seeks(fight: Fight, side: Side, enemy: Side) -> bool:
    if fight.action == Action.NAVAL_BATTLE:
        return side.attacking
    if side in pursuers(fight, enemy) or enemy in pursuers(fight, side):
        return True
    if not (craft(fight.holding(side)) and craft(fight.holding(enemy))):
        return False
    if not side.attacking:
        return enemy.barred and bool(screen(fight, side))
    clearing = side.standing.battle_plan == BattlePlan.CLEAR_SPACE
    return clearing or (side.barred and bool(screen(fight, enemy)))


def _ground_battle_looms(fight: Fight, side: Side) -> bool:
    def down(each: Side) -> bool:
        members = fight.holding(each)
        landing = each.attacking and not each.barred and fight.aboard(members)
        return bool(fight.landed(members) or landing)

    return down(side) and any(down(enemy) for enemy in side.enemies)


def land(fight: Fight) -> None:
    """Troops wait out any interdiction that stood as the round began, even if it has now broken."""
    if not fight.world:
        return
    landing = []
    for side in fight.attackers:
        for member in fight.ready(fight.aboard(fight.holding(side))):
            if member.slipped or not side.barred:
                side.record.landed = True
                member.unit.world = fight.world.id
                landing.append(member)
    if landing:
        fight.note(Happening.LANDS, factions_in(landing))


def ground_engagements(fight: Fight, busy: Container[str]) -> list[Engagement]:
    """`busy` holds the units that fought in space: none fights twice in a round (r.domains)."""
    ashore = {side: fight.landed(fight.holding(side)) for side in fight.sides}
    parties = {
        side: _party(side, landed + _air_support(fight, side, busy) if landed else [])
        for side, landed in ashore.items()
    }
    pairs = [
        (parties[side], parties[enemy])
        for side in fight.attackers
        if fight.ready(ashore[side])
        for enemy in side.enemies
    ]
    return engage(fight, Arena.GROUND, pairs)


def _air_support(fight: Fight, side: Side, busy: Container[str]) -> list[Member]:
    foes = [member for enemy in side.enemies for member in fight.holding(enemy)]
    if not side.attacking and not exposed(foes):
        return []
    clear = not craft(foes)
    return [
        member
        for member in fight.holding(side)
        if member.unit.id not in busy
        and (_supports(member, Support.ALWAYS) or (clear and _supports(member, Support.CLEAR)))
    ]


def _supports(member: Member, when: Support) -> bool:
    return member.standing.ground_support == when and can_support(member.unit)


def _party(side: Side, members: Iterable[Member]) -> Party:
    return Party(side, dict.fromkeys(members, side.share), side.record.modifier, holds_back=True)
