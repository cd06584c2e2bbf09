"""What each faction is told in private: its own losses, and what came of its orders."""

from collections.abc import Iterable, Sequence

from loremaster.core.amounts import ZERO, total
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.combat.account import announce, record_sightings, result_of
from loremaster.rulesets.fgc.combat.fights import Fight, Member, factions_in, units_of
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.muster import action_of
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.service import credit_operation
from loremaster.rulesets.fgc.combat.theatre import label, scene
from loremaster.rulesets.fgc.events.combat import (
    Action,
    Casualties,
    MissionOutcome,
    OwnUnit,
    Result,
    Withdrawal,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.orders.withdraw import WithdrawPlan
from loremaster.rulesets.fgc.people.fates import strike_down_commanders
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Objective

VERDICTS = {
    Result.WON: Verdict.DONE,
    Result.UNOPPOSED: Verdict.DONE,
    Result.CONTINUES: Verdict.UNDER_WAY,
    Result.CALLED_OFF: Verdict.SKIPPED,
}


def report_fight(game: Game, fight: Fight) -> None:
    announce(game, fight)
    record_sightings(game, fight)
    report_missions(game, fight)
    tell_casualties(game, fight)
    strike_down_commanders(game, fight)
    credit_operation(game.rules, fight, game.turn)


def tell_casualties(game: Game, fight: Fight) -> None:
    involved = [m for m in fight.members if m.fought or m.gone or m.surrendered or m.repaired]
    if not fight.exchanges and not fight.resumed:
        involved = [member for member in involved if not member.route]
    for faction in sorted({*factions_in(involved), *fight.earned}):
        own = [member for member in involved if member.unit.faction == faction]
        lines = [_own_unit(game, fight, member) for member in own]
        event = Casualties(
            place=fight.hex,
            action=fight.action,
            where=scene(game, fight),
            units=tuple(sorted(lines, key=lambda line: (-line.before, line.name))),
            lost_with_skill=total(member.lost_with_skill for member in own),
            salvage=fight.earned.get(faction, ZERO),
            repairs=fight.repairs.get(faction, ZERO),
        )
        game.journal.tell(faction, event)


def _own_unit(game: Game, fight: Fight, member: Member) -> OwnUnit:
    unit = member.unit
    fate = _fate(game, [member])
    return OwnUnit(
        name=member.name,
        before=member.opening_fp,
        lost=member.lost,
        after=member.closing_fp if member.fought else member.opening_fp,
        repaired=member.repaired,
        fate=fate,
        now_at="" if fate or fight.in_transit else label(game, unit.hex, unit.world),
    )


def _fate(game: Game, members: Sequence[Member]) -> str:
    if any(exists(game, member.unit) for member in members):
        return ""
    return "surrendered" if any(member.surrendered for member in members) else "destroyed"


def places(game: Game, units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(sorted({label(game, u.hex, u.world) for u in units if exists(game, u)}))


def report_missions(game: Game, fight: Fight) -> None:
    for mission in fight.missions:
        side = next(side for side in fight.attackers if mission.plan.faction in side.factions)
        ids = {unit.id for unit in mission.units}
        members = [member for member in side.members if member.unit.id in ids]
        result = result_of(fight, side)
        reasons = {member.leaving for member in members} - {Leaving.DONE}
        fate = _fate(game, members)
        undecided = fight.action != Action.INVASION and not side.result
        event = MissionOutcome(
            place=fight.hex,
            action=fight.action,
            where=label(game, mission.hex, mission.world),
            result=result,
            why=next((why for why in Leaving if why in reasons), None),
            out_of_time=undecided and not (fate or any(reasons)),
            fate=fate,
            conqueror=fight.conqueror,
            raid=fight.raid,
            now_at=places(game, units_of(members)),
        )
        verdict = VERDICTS.get(result, Verdict.FAILED)
        if verdict == Verdict.DONE and _empty_handed(fight, mission):
            verdict = Verdict.PARTLY
        if mission.objective == Objective.COMMERCE:
            # It was caught, and winning the fight takes nothing from the merchants.
            verdict = Verdict.FAILED
        game.report(mission.plan, verdict, event)


def _empty_handed(fight: Fight, mission: Mission) -> bool:
    if mission.objective == Objective.NAVAL_RECON:
        return True
    if not fight.raid or mission.objective == Objective.RECON:
        return False
    return not (fight.raid.loot or fight.raid.demolition)


def report_idle(game: Game, mission: Mission) -> None:
    """A mission whose target is a friend's, or whose force did not live to attack it."""
    now_at = places(game, mission.units)
    event = MissionOutcome(
        place=mission.hex,
        action=action_of(mission),
        where=label(game, mission.hex, mission.world),
        result=Result.CALLED_OFF if now_at else Result.LOST,
        fate="" if now_at else "destroyed",
        now_at=now_at,
    )
    game.report(mission.plan, Verdict.SKIPPED if now_at else Verdict.FAILED, event)


def report_withdrawal(game: Game, plan: WithdrawPlan, fight: Fight | None) -> None:
    members = [m for m in fight.members if m.unit.id in plan.units] if fight else []
    alive = [member for member in members if exists(game, member.unit)]
    left = [member for member in alive if member.gone]
    stayed = [member for member in alive if not member.gone]
    event = Withdrawal(
        place=game.worlds[plan.world].hex,
        world=game.worlds[plan.world].name,
        left=len(left),
        stayed=len(stayed),
        lost=len(members) - len(alive),
        over=not fight or fight.over,
        obstacle=next((member.obstacle for member in stayed if member.obstacle), "disruption"),
        now_at=places(game, units_of(left)),
    )
    if not members:
        verdict = Verdict.SKIPPED
    elif plan.surrenders and all(member.surrendered for member in members):
        verdict = Verdict.DONE
    elif left:
        verdict = Verdict.DONE if len(left) == len(members) else Verdict.PARTLY
    else:
        verdict = Verdict.FAILED
    game.report(plan, verdict, event)
