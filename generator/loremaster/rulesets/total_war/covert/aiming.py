"""What a mission may be aimed at, judged from the sponsor's desk."""

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.covert.missions import DEFENSIVE, WATCHES, Mission
from loremaster.rulesets.total_war.covert.saved import Operation
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Pact
from loremaster.rulesets.total_war.worlds import World

_AT_HOME = (Mission.TRACE, Mission.KILL_GOVERNOR)


def frontier(desk: Desk) -> list[World]:
    """The enemies' worlds that border its own."""
    near = {each for world in desk.holdings for each in desk.starways.neighbours(world.id)}
    worlds = (desk.worlds[id_] for id_ in sorted(near))
    return [w for w in worlds if w.owner and desk.relations.hostile(desk.me, w.owner)]


def pooled(relations: Relations, a: str | None, b: str | None) -> bool:
    """Whether their defensive cells work as one, as public allies' do (tw.treaty.alliance)."""
    return a == b or any(not each.secret for each in relations.between(a, b, Pact.ALLIANCE))


def obstacle(rules: Rules, mission: Mission, world: World, *, revolt: bool) -> str:
    """Why anyone can see that the mission is of no use there, or nothing."""
    if mission == Mission.SABOTAGE and not world.pd:
        return f"{world.name} has no planetary defences."
    if mission == Mission.POPULATION and world.population <= rules.economy.least_population:
        return f"{world.name} has as few people as a world can have."
    if mission in (Mission.BRIBE, Mission.REPLACE_GOVERNOR) and revolt:
        return f"The governor of {world.name} is in revolt, and stays until he is killed."
    if mission == Mission.KILL_GOVERNOR and not revolt:
        return f"The governor of {world.name} is not in revolt."
    return ""


def aim_at_world(
    desk: Desk, mission: Mission, at: str | None, against: str | None
) -> tuple[str, str | None]:
    """The world and its owner."""
    if not at:
        raise RefusalError("Add “at”, with the world.", "spy")
    world = desk.world(at, "at")
    if against and (named := desk.faction(against, "against")).id != world.owner:
        raise RefusalError(f"{world.name} does not belong to {named.name}.", "against")
    if why := world_bar(desk, mission, world):
        raise RefusalError(why, "at")
    return world.id, world.owner


def world_bar(desk: Desk, mission: Mission, world: World) -> str:
    """Why the faction cannot send that mission there, or nothing."""
    if mission in _AT_HOME and world.owner != desk.me:
        return f"{world.name} is not your world."
    why = obstacle(desk.rules, mission, world, revolt=world.id in desk.view.contacts.revolts)
    return why or _objection(desk, mission, world)


def _objection(desk: Desk, mission: Mission, world: World) -> str:
    mine, contacts = world.owner == desk.me, desk.view.contacts
    if mission == Mission.TRACE and world.id not in contacts.smeared:
        return f"There is no propaganda attack on {world.name} left to trace."
    if mission in DEFENSIVE and not (world.owner in desk.friends or world.id in desk.forces):
        return f"{world.name} is neither your world nor an ally's, and you have no units there."
    if mission == Mission.REPLACE_GOVERNOR:
        if world.id in contacts.governors:
            return f"The governor of {world.name} already serves you."
        allied = world.owner in desk.friends and not mine
        return "You cannot replace an ally's governor." if allied else ""
    if mine and mission not in (*WATCHES, *DEFENSIVE, Mission.KILL_GOVERNOR):
        return f"{world.name} is your own world."
    return ""


def aim_at_person(
    desk: Desk, mission: Mission, at: str | None, against: str | None, unit: str | None
) -> tuple[str | None, str, str, str]:
    """The world, faction and regiment's name, and the regiment's id if it is the sponsor's."""
    if mission == Mission.KILL_LEADER:
        if at or not against:
            raise RefusalError("Give “against”, with the faction, and no “at”.", "spy")
        victim = desk.faction(against, "against")
        if victim.id == desk.me:
            raise RefusalError("That is your own leader.", "against")
        return None, victim.id, "", ""
    if bool(at) == bool(unit):
        raise RefusalError("Give either “at”, or “unit” and “against”.", "spy")
    world = desk.world(at, "at") if at else None
    side = desk.faction(against, "against").id if against else world.owner if world else None
    if not side:
        raise RefusalError("Add “against”, with the general's faction.", "spy")
    if side != desk.me:
        return world.id if world else None, side, unit or "", ""
    if not unit:
        raise RefusalError("To act against a general of your own, name the “unit”.", "at")
    own = desk.unit(unit, "unit")
    if not desk.gauge.has_general(own, desk.turn):
        raise RefusalError(f"{own.name} has no general.", "unit")
    return None, side, own.name, own.id


def doubts(desk: Desk, op: Operation) -> list[str]:
    """Warnings for a legal mission."""
    if not op.against or op.against == desk.me:
        return []
    name = desk.view.factions[op.against].name
    if op.mission in DEFENSIVE:
        secretly = op.against in desk.friends and not pooled(desk.relations, desk.me, op.against)
        return [f"Your alliance with {name} is secret, so your cells work alone."] * secretly
    partner = not desk.relations.hostile(desk.me, op.against)
    return [f"You have a treaty with {name}, who may find out."] * partner
