"""Offers to spy, and the missions of special forces."""

from collections.abc import Iterator, Sequence

from loremaster.core import hexgrid
from loremaster.core.menu import Action, Offer
from loremaster.core.offers import spelt
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.pricing import REPEATED
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.spy import bordering
from loremaster.rulesets.fgc.orders.teams import AGAINST_VIPS, TIMED, hostile_worlds
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.rules.special import Job
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import RP, WorldClass

_SPYING = {
    task: Action(label, "spy", "", field, {"spy": task.value}, free=(*free, *REPEATED))
    for task, label, field, *free in (
        (Task.GARRISON, "Spy on a garrison", "at", "departures"),
        (Task.ORDERS, "Spy on orders", "at", "last_turn"),
        (Task.TEAM, "Trace special forces", "at"),
        (Task.ESPIONAGE, "Steal plans", "against", "design"),
        (Task.TURN_AGENT, "Turn an agent", "against"),
        (Task.COUNTER, "Counterintelligence", ""),
    )
}
_MISSIONS = {
    job: Action(
        job.capitalize(),
        "mission",
        "team",
        "target" if job == Job.PROTECT_VIP else "at",
        {"mission": job.value},
        exclusive=True,
        free=(
            *["strike_round"] * (job in TIMED),
            *["again"] * (job == Job.SUPPLIES),
            *["against"] * (job == Job.ATTACK_TEAM),
            *REPEATED,
        ),
    )
    for job in Job
    if job not in AGAINST_VIPS
}


def spy_offers(desk: Desk) -> Iterator[Offer]:
    names = {id_: name for id_, name in spelt(desk.view.factions).items() if id_ != desk.me}
    major = [world for world in desk.worlds.values() if world.status != WorldClass.MEMBER]
    abroad = [[world.id for world in major if world.owner != desk.me]]
    targets = {
        Task.GARRISON: abroad,
        Task.ORDERS: abroad,
        Task.TEAM: [[world.id for world in major if world.owner == desk.me]],
        Task.ESPIONAGE: [sorted(names[id_] for id_ in bordering(desk) & names.keys())],
        Task.TURN_AGENT: [sorted(names.values())],
        Task.COUNTER: [],
    }
    for task, bands in targets.items():
        if all(bands):
            yield Offer(_SPYING[task], [{RP: desk.rules.intelligence.price(task, 0)}], bands)


def mission_offers(desk: Desk, team: Unit) -> Iterator[Offer]:
    """Not those against a VIP, which take a name and a faction as well as a place."""
    if not team.team or team.team.repair_turns:
        return
    far_side = desk.rules.map.homeworlds.holds
    hexes = hexgrid.within(team.hex, reach(desk.rules, [team]))
    worlds = [w for h in hexes if far_side(h) == far_side(team.hex) for w in desk.worlds_in(h)]
    hostile = hostile_worlds(desk, worlds)
    rival = [[world.id for world in hostile]]
    major = [[world.id for world in worlds if world.status != WorldClass.MEMBER]]
    plants = (w for w in hostile if not all(desk.is_friend(i.guest) for i in w.improvements))
    targets: dict[Job, Sequence[Sequence[str]]] = {
        Job.SABOTAGE: [[world.id for world in plants]],
        Job.REVOLT: rival,
        Job.TERRORISM: rival,
        Job.PROTECT_HEX: [[world.id for world in worlds if desk.is_friend(world.owner)]],
        Job.PROTECT_VIP: [sorted(who.name for who in desk.own.characters.values())],
    }
    for job, action in _MISSIONS.items():
        if any(bands := targets.get(job, major)):
            yield Offer(action, [{RP: desk.rules.special.prices[job]}], bands)
