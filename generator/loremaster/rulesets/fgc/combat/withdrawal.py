"""Deciding to leave a fight, and leaving it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from loremaster.core.amounts import ZERO, percent_of, total
from loremaster.rulesets.fgc.combat import interdiction
from loremaster.rulesets.fgc.combat.fights import (
    Fight,
    Member,
    Side,
    craft,
    factions_in,
    order_out,
    troops,
    units_of,
)
from loremaster.rulesets.fgc.combat.hiding import go_to_ground
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.muster import reinforce
from loremaster.rulesets.fgc.combat.refuge import Exit, Way, find_exit, hiding_place
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.surrender import escort_prize, surrender
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.standing import Surrender
from loremaster.rulesets.fgc.state import Unit, World


def declare_withdrawals(game: Game, theatre: Theatre, fight: Fight) -> None:
    """Step 2 of a round: sides that must go, or whose orders say so, begin to withdraw."""
    for side in fight.sides:
        if len(side.factions) > 1 and (side.attacking or fight.action == Action.INVASION):
            _break_ranks(game, theatre, fight, side)
    wishes = {side: why for side in fight.sides if (why := _wish(game, fight, side))}
    possible = {
        side: why
        for side, why in wishes.items()
        if _can_go(game, theatre, fight, side, fight.present(side), why)
    }
    stays = _outwaits(game, fight, possible)
    for side, why in possible.items():
        if side is not stays:
            order_out(fight.ready(fight.present(side)), why, fight.round)
    for side in fight.sides:
        if leaving := fight.withdrawing(side):
            _can_go(game, theatre, fight, side, leaving, _reason(leaving))


def _break_ranks(game: Game, theatre: Theatre, fight: Fight, side: Side) -> None:
    """One who quits a coalition is left alone (fgc.combat.coalition)."""
    for faction in side.factions:
        own = [member for member in fight.present(side) if member.unit.faction == faction]
        limit = min((member.standing.leave_coalition_when or ZERO for member in own), default=100)
        opening = fight.tallies[faction].opening_fp
        lost = opening - game.strength(units_of(own))
        if limit < 100 and lost > 0 and lost >= percent_of(opening, limit):
            going = [member for member in own if find_exit(game, theatre, fight, side, member)]
            order_out(going, Leaving.QUIT, fight.round)
            for member in going:
                member.slipped = True


def _wish(game: Game, fight: Fight, side: Side) -> Leaving | None:
    members = [member for member in fight.present(side) if not member.leaving]
    if not members or not (side.attacking or fight.action == Action.INVASION):
        return None
    if side.attacking and fight.world and not troops(members):
        return Leaving.NO_TROOPS
    unescorted = not (craft(members) or fight.landed(members))
    if unescorted and interdiction.barring(fight, side) and not interdiction.may_try_landing(side):
        return None if any(member.slipped for member in members) else Leaving.BARRED
    if (
        side.cornered
        or fight.round <= fight.forced_rounds
        or not fight.ready(troops(members) or members)
    ):
        return None
    if not any(member.standing.commit for member in troops(members) or members):
        return Leaving.UNCOMMITTED
    opening = total(fight.tallies[faction].opening_fp for faction in side.factions)
    lost = opening - game.strength(units_of(fight.present(side)))
    limit = percent_of(opening, side.standing.retreat_when or ZERO)
    return Leaving.LOSSES if lost > 0 and lost >= limit else None


def _outwaits(game: Game, fight: Fight, wishes: dict[Side, Leaving]) -> Side | None:
    """A side need not fall back from enemies who all leave. Initiative settles who goes first."""

    def quitting(side: Side) -> bool:
        members = troops(fight.present(side)) or fight.present(side)
        return side in wishes or all(member.leaving for member in members)

    waverers = [
        side
        for side, why in wishes.items()
        if why == Leaving.LOSSES and all(map(quitting, side.enemies))
    ]
    if len(waverers) < 2:
        return waverers[0] if waverers else None
    ranks = {}
    for side in waverers:
        roll = fight.cup.roll("initiative", side.role)
        bonus = game.rules.combat.initiative_bonus if side.record.won_last else 0
        fight.note(Happening.INITIATIVE, side.factions, roll=roll, modifier=bonus)
        ranks[side] = (roll.total + bonus, not side.attacking, fight.cup.lot("stays", side.role))
    stays = max(waverers, key=ranks.__getitem__)
    fight.note(Happening.STAYS, stays.factions)
    return stays


def _can_go(
    game: Game, theatre: Theatre, fight: Fight, side: Side, members: Sequence[Member], why: Leaving
) -> bool:
    """Whether they have a way out, or will surrender for want of one. If not, they fight on."""
    if any(find_exit(game, theatre, fight, side, m) for m in troops(members) or members):
        return True
    if not why.chosen and _will_surrender(fight, side, members):
        return True
    _fight_on(fight, side, members, "no refuge")
    return False


def _will_surrender(fight: Fight, side: Side, leaving: Sequence[Member]) -> bool:
    alone = not troops(member for member in fight.present(side) if member not in leaving)
    return alone and side.standing.surrender_when == Surrender.CORNERED


def _fight_on(fight: Fight, side: Side, members: Sequence[Member], obstacle: str) -> None:
    if not side.cornered:
        fight.note(Happening.FIGHTS_ON, factions_in(members))
    side.cornered = True
    for member in members:
        member.leaving, member.obstacle = None, obstacle


def _reason(members: Iterable[Member]) -> Leaving:
    """The most pressing of their reasons."""
    reasons = {member.leaving for member in members}
    return next(why for why in Leaving if why in reasons)


def move_retreats(game: Game, theatre: Theatre, fights: Sequence[Fight]) -> None:
    """Step 7 of a round: every way out is judged first, and then all move together."""
    departures = [
        (fight, side, exits)
        for fight in fights
        for side in fight.sides
        if (exits := _exits(game, theatre, fight, side))
    ]
    arrivals: dict[str, list[Unit]] = defaultdict(list)
    for fight, side, exits in departures:
        for unit, world in _depart(game, theatre, fight, side, exits):
            arrivals[world.hex].append(unit)
    for fight, side, exits in departures:
        give_up(game, theatre, fight, side, [member for member in exits if not exits[member]])
    for fight in fights:
        if fight.action == Action.INVASION and fight.hex in arrivals:
            reinforce(game, theatre, fight, arrivals[fight.hex])


def _exits(game: Game, theatre: Theatre, fight: Fight, side: Side) -> dict[Member, Exit]:
    """Where each withdrawing unit goes this round. None means that it surrenders."""
    leaving = fight.withdrawing(side)
    if not leaving or not _can_go(game, theatre, fight, side, leaving, _reason(leaving)):
        return {}
    exits = {member: find_exit(game, theatre, fight, side, member) for member in leaving}
    if interdiction.pursuers(fight, side):
        caught = [m for m in interdiction.exposed(leaving) if exits[m] is not Way.UNDERGROUND]
        if not caught:
            return exits
        if craft(caught) or interdiction.may_try_escape(fight, side):
            for member in caught:
                member.obstacle = "pursuit"
            return {member: way for member, way in exits.items() if member not in caught}
        if _reason(leaving).chosen or not _will_surrender(fight, side, leaving):
            _fight_on(fight, side, leaving, "pursuit")
            return {}
        exits |= {member: hiding_place(fight, member) for member in caught}
    stranded = [member for member, way in exits.items() if way is None]
    if stranded and not _will_surrender(fight, side, leaving):
        _fight_on(fight, side, stranded, "no refuge")
        return {member: way for member, way in exits.items() if way}
    return exits


def _depart(
    game: Game, theatre: Theatre, fight: Fight, side: Side, exits: dict[Member, Exit]
) -> list[tuple[Unit, World]]:
    going = [member for member, way in exits.items() if way]
    hiding = [member for member in going if exits[member] is Way.UNDERGROUND]
    if hiding:
        fight.note(Happening.GOES_TO_GROUND, factions_in(hiding))
    if len(going) > len(hiding) and _reason(going) != Leaving.DONE:
        what = Happening.TO_ORBIT if Way.ORBIT in exits.values() else Happening.WITHDRAWS
        fight.note(what, factions_in(going), why=_reason(going), name=_arm(fight, side, going))
    moved = []
    for member in going:
        unit, way = member.unit, exits[member]
        member.gone, member.homeward = True, way is Way.HOME
        _count_out(game, fight, member)
        if way in (Way.ORBIT, Way.HOME):
            unit.world = None
        elif isinstance(way, World):
            theatre.attacking.discard(unit.id)
            theatre.place(unit, way.hex, way.id)
            moved.append((unit, way))
    go_to_ground(game, units_of(hiding))
    return moved


def _arm(fight: Fight, side: Side, going: Sequence[Member]) -> str:
    return "space forces" if not troops(going) and troops(fight.present(side)) else ""


def _count_out(game: Game, fight: Fight, member: Member) -> None:
    """What leaves in good order is no loss to those who stay."""
    tally = fight.tallies[member.unit.faction]
    tally.opening_fp = max(ZERO, tally.opening_fp - game.rules.strength(member.unit))


def give_up(game: Game, theatre: Theatre, fight: Fight, side: Side, members: list[Member]) -> None:
    members = [member for member in members if exists(game, member.unit)]
    victors = [enemy for enemy in side.enemies if fight.holding(enemy)]
    if not (members and victors):
        for member in members:
            member.leaving = None
        return
    captor = max(
        victors,
        key=lambda enemy: (
            game.strength(units_of(fight.holding(enemy))),
            fight.cup.lot("captor", enemy.role),
        ),
    )
    seen = units_of(member for member in members if member.fought or member.veteran_of_fight)
    fp = game.strength(seen) or None
    fight.note(Happening.SURRENDERS, factions_in(members), why=_reason(members), fp=fp)
    for faction in factions_in(members):
        units = [member.unit for member in members if member.unit.faction == faction]
        for prize in surrender(game, theatre, units, captor.commander, captor.standing):
            theatre.place(prize, prize.hex, prize.world)
            escort_prize(game, fight, captor, prize)
    for member in members:
        # Under safe conduct it is still its owner's, and is home already.
        member.surrendered = member.gone = True
        member.route = ()
