"""A raid: the way in, the garrison's muster and one exchange (fgc.combat.raid)."""

from collections.abc import Container

from loremaster.core.amounts import percent_of
from loremaster.rulesets.fgc.arms import can_support
from loremaster.rulesets.fgc.combat.engagement import Engagement, Party, engage, whole
from loremaster.rulesets.fgc.combat.fights import Fight, Member, craft, troops, units_of
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Raid, Result
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Entry
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.standing import Abort
from loremaster.rulesets.fgc.words import Objective


def approach(game: Game, fight: Fight) -> None:
    """Roll for transit, let the raiders turn back (r.raid-retreat), and roll for the muster."""
    table, mission, raiders = game.rules.combat.raids, fight.missions[0], fight.attackers[0]
    transit = fight.cup.roll("raid transit", raiders.role) if mission.entry == Entry.OPEN else None
    raid = Raid(
        objective=mission.objective.name.lower(),
        facility=mission.facility,
        entry=mission.entry.name.lower().replace("_", " "),
        transit=transit,
        transit_from=table.transit_from,
        detected=(
            transit.total < table.transit_from if transit else mission.entry == Entry.FAILED_PIRATE
        ),
    )
    fight.raid = raid
    if arena_of(game, fight) is None:
        raiders.result = Result.UNFIT
    elif raid.detected and raiders.standing.abort_raid == Abort.DETECTED:
        raiders.result = Result.ABORTED
    else:
        muster = fight.cup.roll("raid muster", raiders.role)
        modifier = table.pirate_muster if mission.entry == Entry.PIRATE else 0
        percent = row(table.muster, muster.total + modifier)
        amend(fight, muster=muster, muster_modifier=modifier, muster_percent=percent)


def amend(fight: Fight, **facts: object) -> None:
    assert fight.raid
    fight.raid = fight.raid.model_copy(update=facts)


def arena_of(game: Game, fight: Fight) -> Arena | None:
    """Where the objective is fought over. None if no raider could get there."""
    mission, members = fight.missions[0], fight.present(fight.attackers[0])
    if fight.world and fight.world.station:
        return Arena.GROUND if troops(members) else Arena.SPACE if craft(members) else None
    if mission.facility in game.rules.movement.space_targets:
        return Arena.SPACE if craft(members) else None
    if _strike_force(members):
        return Arena.GROUND
    return Arena.SPACE if craft(members) and mission.objective == Objective.RECON else None


def _strike_force(members: list[Member]) -> list[Member]:
    return troops(members) + [member for member in members if can_support(member.unit)]


def engagements(
    game: Game, theatre: Theatre, fight: Fight, arena: Arena, busy: Container[str]
) -> list[Engagement]:
    """The raiders against an even share of every unit that can reach them (r.raid-muster)."""
    raiders = fight.attackers[0]
    assert fight.raid
    if raiders.result or not fight.defenders or arena_of(game, fight) != arena:
        return []
    garrison, members = fight.defenders[0], fight.present(raiders)
    free = [member for member in fight.present(garrison) if member.unit.id not in busy]
    if not fight.raid.detected:
        free = [member for member in free if member.unit.id not in theatre.patrolling]
    interceptors = craft(free) if fight.raid.detected or arena == Arena.SPACE else []
    if arena == Arena.SPACE:
        attack, defence = craft(members), interceptors
    else:
        # A WarShip stays in orbit, where only interceptors can give it a fight.
        attack = troops(members) + craft(members) if interceptors else _strike_force(members)
        defence = fight.landed(free) + interceptors
    cap = percent_of(game.strength(units_of(members)), fight.raid.muster_percent)
    available = game.strength(units_of(defence))
    if not (cap and available):
        return []
    mustered = Party(garrison, dict.fromkeys(defence, cap / available))
    return engage(fight, arena, [(Party(raiders, whole(attack)), mustered)])


def settle(fight: Fight) -> None:
    """The raiders succeed if they won the exchange, or met no one (r.winner)."""
    raiders = fight.attackers[0]
    if fight.exchanges:
        exchange = fight.exchanges[0]
        met = [member for member in fight.defenders[0].members if member.fought]
        intercepted = exchange.arena == Arena.GROUND and bool(craft(met))
        amend(fight, mustered=exchange.volleys[1].fp, intercepted=intercepted)
        raiders.result = Result.WON if exchange.winner == raiders.role else Result.LOST
    raiders.result = raiders.result or (Result.UNOPPOSED if fight.present(raiders) else Result.LOST)
    fight.over = True
