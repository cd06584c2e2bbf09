"""Raising teams, and healing them as the turn closes (fgc.sf.build, fgc.sf.team)."""

from loremaster.core.events import Verdict
from loremaster.core.inventing import given_name
from loremaster.rulesets.fgc.combat.theatre import havens
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.events.special import Recruited
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.teams import RecruitsPlan
from loremaster.rulesets.fgc.relations import welcome_on
from loremaster.rulesets.fgc.special.saved import Depot, Recruits, Team
from loremaster.rulesets.fgc.state import Faction, Unit
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility


def raise_teams(game: Game) -> None:
    begun = {}
    for plan in game.plans_of(RecruitsPlan):
        game.state.factions[plan.faction].recruits += plan.teams
        begun[plan.faction] = plan
    for id_, faction in sorted(game.state.factions.items()):
        plan_now, waiting = begun.get(id_), []
        for number, each in enumerate(faction.recruits):
            event = _advance(game, faction, each, number)
            if event.what == "begun":
                waiting.append(each)
            if plan_now and any(each is new for new in plan_now.teams):
                verdicts = {"begun": Verdict.UNDER_WAY, "ready": Verdict.DONE}
                game.report(plan_now, verdicts.get(event.what, Verdict.FAILED), event)
            elif event.what != "begun":
                game.journal.tell(id_, event)
        faction.recruits = waiting


def _advance(game: Game, faction: Faction, recruits: Recruits, number: int) -> Recruited:
    world = game.worlds.get(recruits.world)
    if not world or not welcome_on(game.state, faction.id, world):
        return Recruited(team=recruits.name, what="site lost")
    if recruits.due > game.turn:
        return Recruited(team=recruits.name, what="begun", ready=recruits.due + 1)
    team = Unit(
        name=given_name(recruits.name, names_in_use(faction)),
        type="special forces",
        mobility=Mobility.LFB_MOBILE,
        skill=recruits.skill,
        tech=faction.tech,
        fp=game.rules.special.fp,
        hex=world.hex,
        world=world.id,
        team=Team(),
    )
    game.add_unit(faction.id, team, f"team {number}", f"Raised at {world.name}", "fgc.sf.build")
    return Recruited(place=world.hex, team=team.name, what="ready")


def heal_teams(game: Game) -> None:
    for unit in sorted((u for u in game.state.units() if u.team), key=lambda u: (u.faction, u.id)):
        assert unit.team
        game.change_fp(unit, unit.full_fp - unit.fp, "A team back to strength", "fgc.sf.team")
        if not unit.engaged:
            unit.arm = Arm.GROUND
        was = game.desks[unit.faction].own.units.get(unit.id)
        # r.sf-escape: a turn counts if it was spent, whole, at the right place.
        if (
            was
            and was.team
            and was.team.repair_turns
            and was.hex == unit.hex
            and _at_depot(game, unit)
        ):
            unit.team.repair_turns -= 1
            if not unit.team.repair_turns:
                unit.team.depot = Depot.ANYWHERE
                game.journal.tell(unit.faction, Recruited(team=unit.name, what="rebuilt"))
    for mission in game.missions:
        for team in (unit.team for unit in mission.units if unit.team):
            team.acted, team.acted_in = game.turn, mission.hex


def _at_depot(game: Game, unit: Unit) -> bool:
    """A faction with no PF rebuilds at its capital, and one with neither at any friend's world."""
    assert unit.team
    desk, worlds = game.desks[unit.faction], havens(game, unit.faction, unit.hex)
    if unit.team.depot == Depot.PF:
        if any(each.kind == Facility.PF for world in worlds for each in world.improvements):
            return True
        if any(each.kind == Facility.PF for _, each in desk.facilities):
            return False
        if desk.own.capital:
            return any(world.id == desk.own.capital for world in worlds)
    return unit.team.depot == Depot.ANYWHERE or bool(worlds)
