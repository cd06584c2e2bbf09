"""Engagements that the players fight on the table (fgc.combat.megamek, r.megamek)."""

from collections.abc import Mapping, Sequence

from loremaster.core.amounts import ZERO, cents, show, total
from loremaster.core.names import counted, fold, listing
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.engagement import Blow, Engagement, Party
from loremaster.rulesets.fgc.combat.fights import (
    Fight,
    Side,
    factions_in,
    order_out,
    troops,
    units_of,
)
from loremaster.rulesets.fgc.combat.played import DICE, GameResult, Player, read_result
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.sinking import sink
from loremaster.rulesets.fgc.combat.theatre import scene
from loremaster.rulesets.fgc.combat.volley import Arena, Exchange, Volley
from loremaster.rulesets.fgc.events.combat import Action, Result
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.nuclear.strikes import spend_warhead

RULE = "fgc.combat.megamek"


def consult(game: Game, engagement: Engagement) -> GameResult | None:
    """The GM's result, if it is played. Until there is one, dice stand in and the turn waits."""
    fight = engagement.fight
    if engagement.arena not in (Arena.SPACE, Arena.GROUND) or not _is_played(game, fight):
        return None
    everyone = _whole_operation(engagement)
    players = [
        Player(
            party.role,
            tuple(name for id_ in party.side.factions for name in (game.name(id_), id_)),
            cents(total(party.committed(game).values())),
            cents(total(everyone.get(party.side, party).committed(game).values())),
            sum(member.unit.warheads for member in fight.holding(party.side)),
        )
        for party in engagement.parties
    ]
    ships = [h.name for p in everyone.values() for m in p.slices for h in m.unit.hulls]
    question = _question(game, engagement)
    result = game.journal.ask_for(question, lambda text: read_result(text, players, ships))
    # Dice, or a result that is still to come, hold for the rest of the fight.
    fight.played = result is not None
    if result and result.whole_operation and fight.action != Action.RAID:
        _widen(engagement, result, everyone)
    return result


def _is_played(game: Game, fight: Fight) -> bool:
    """A disguised force would be given away by its briefing."""
    if fight.played is None:
        sides = [side for side in fight.sides if side.enemies]
        agreed = all(member.standing.megamek for side in sides for member in fight.present(side))
        key = f"megamek-{fight.world_id or fight.hex}"
        if game.journal.volunteered(key):
            question = Question(
                key=key,
                text=f"Are the fights at {scene(game, fight)} played in MegaMek?",
                default="yes" if agreed else "no",
                choices=("yes", "no"),
            )
            agreed = game.journal.ask(question) == "yes"
        fight.played = agreed and not (fight.in_transit or fight.cup.masks)
    return fight.played


def _whole_operation(engagement: Engagement) -> dict[Side, Party]:
    fight = engagement.fight
    if fight.action == Action.RAID:
        return {party.side: party for party in engagement.parties}
    sides = (party.side for party in engagement.parties)
    return {side: Party(side, dict.fromkeys(fight.holding(side), side.share)) for side in sides}


def _widen(engagement: Engagement, result: GameResult, everyone: Mapping[Side, Party]) -> None:
    roles = {party.role: everyone[party.side].role for party in engagement.parties}
    for party in engagement.parties:
        party.slices, party.holds_back = everyone[party.side].slices, False
    engagement.arena = Arena.GROUND if engagement.fight.world else Arena.SPACE
    result.lost = {roles[role]: share for role, share in result.lost.items()}
    result.warheads = {roles[role]: fired for role, fired in result.warheads.items()}
    result.winner = roles.get(result.winner or "")


def _question(game: Game, engagement: Engagement) -> Question:
    fight, days = engagement.fight, game.rules.tactics.megamek.wait_days
    where = scene(game, fight)
    title = f"{fight.action.capitalize()} at {where}, round {fight.round}, {engagement.arena}."
    forces = " ".join(_order_of_battle(game, fight, party) for party in engagement.parties)
    briefing = (
        f"MegaMek: {title} {forces} One FP is about a company of medium 'Mechs, or "
        f"{game.rules.forces.bv_per_fp:,} BV in space. Turn off the force BV modifier, and send "
        f"the GM the game's report. You may play this engagement alone, or agree that your games "
        f"settle the whole operation. After {counted(days, 'day')} the dice decide."
    )
    factions = sorted({id_ for party in engagement.parties for id_ in party.side.factions})
    return Question(
        key=f"megamek-{fight.cup.place.replace('/', '-')}-{fight.round}-{engagement.arena}",
        text=f"{title} {forces} Give each side's losses, as in “{factions[0]} 25%, "
        f"{factions[-1]} 60%”, or the game's report with --file. Add “operation” if that "
        f"settles all of it, or answer “{DICE}”.",
        default=DICE,
        blocking=True,
        wait_days=days,
        public_name="" if fight.world and fight.world.hidden else f"a game of MegaMek at {where}",
        briefings=dict.fromkeys(factions, briefing),
    )


def _order_of_battle(game: Game, fight: Fight, party: Party) -> str:
    committed = party.committed(game)
    who = listing([game.name(id_) for id_ in factions_in(committed)])
    lead = f"{who} {'attacks' if party.side.attacking else 'defends'} with"
    fp = f"{show(cents(total(committed.values())))} FP"
    if fight.hides(party.side):
        return f"{lead} a muster of {fp}."
    units = sorted(
        f"{m.name} ({m.unit.skill} {m.unit.type or m.unit.arm}, {show(cents(share))} FP)"
        for m, share in committed.items()
    )
    return f"{lead} {fp}: {listing(units)}."


def exchange_of(game: Game, engagement: Engagement, result: GameResult) -> Exchange:
    """With no dice there are no routs or events. The side that lost the least share wins."""
    parties = engagement.parties
    committed = {party: cents(total(party.committed(game).values())) for party in parties}
    lost = {party: cents(committed[party] * result.lost[party.role]) for party in parties}
    volleys = []
    for party in parties:
        exposed = cents(total(party.exposed(game).values()))
        dealt = {enemy.role: cents(lost[enemy] / len(enemy.enemies)) for enemy in party.enemies}
        volley = Volley(
            role=party.role,
            fp=committed[party],
            held_back=exposed - committed[party],
            roll=None,
            modifier=0,
            total=0,
            percent=ZERO,
            target=party.enemies[0].role,
            checks=[],
            change_to={},
            dealt_to=dealt,
            dealt=total(dealt.values()),
            taken=lost[party],
            lost=lost[party],
            captured_by={},
            destroyed=lost[party] == exposed,
        )
        volleys.append(volley)
    best = min(
        parties,
        key=lambda party: (
            result.lost[party.role],
            party.side.attacking,
            engagement.fight.cup.lot("played", party.role),
        ),
    )
    return Exchange(
        round=engagement.fight.round,
        arena=engagement.arena,
        volleys=tuple(volleys),
        winner=result.winner or best.role,
        played=True,
    )


def sink_ships(game: Game, fight: Fight, result: GameResult, blows: Sequence[Blow]) -> list[Blow]:
    """The ships that the GM names go first, and count toward their unit's loss."""
    left = []
    for blow in blows:
        unit, due = blow.member.unit, blow.lost
        for hull in [hull for hull in unit.hulls if fold(hull.name) in result.sunk]:
            counted_already = min(due, hull.fp)
            fight.damage -= cents(counted_already * game.rules.forces.skill[unit.skill])
            sink(game, fight, blow.member, hull, f"Lost at {scene(game, fight)}", RULE)
            due -= counted_already
        left.append(blow._replace(lost=due))
    return left


def settle(game: Game, engagement: Engagement, result: GameResult, exchange: Exchange) -> None:
    fight = engagement.fight
    for party in engagement.parties:
        there = (member for member in party.side.members if not (member.gone or member.prize))
        armed = sorted(units_of(there), key=lambda unit: (-unit.warheads, unit.id))
        carriers = [unit for unit in armed for _ in range(unit.warheads)]
        for unit in carriers[: result.warheads.get(party.role, 0)]:
            spend_warhead(game, fight, unit, on_ground=engagement.arena == Arena.GROUND)
        if result.whole_operation and fight.action != Action.RAID:
            _end_operation(fight, party.side, won=party.role == exchange.winner)


def _end_operation(fight: Fight, side: Side, *, won: bool) -> None:
    if fight.action != Action.INVASION:
        if side.attacking:
            side.result = Result.WON if won else Result.LOST
            order_out(fight.present(side), Leaving.DONE, fight.round)
    elif not won:
        side.beaten = True
        order_out(fight.present(side), Leaving.BEATEN, fight.round)
    elif side.attacking and fight.world:
        side.barred, side.record.landed = False, True
        for member in troops(fight.present(side)):
            member.unit.world = fight.world.id
