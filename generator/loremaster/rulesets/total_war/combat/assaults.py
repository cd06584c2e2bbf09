"""An assault on the ground: where its regiments go, and what its commander is told."""

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.blockades import has_assault_base
from loremaster.rulesets.total_war.combat.contact import in_play
from loremaster.rulesets.total_war.combat.control import locations_needed
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.sortie import Aim, Mission
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Spot

_OBJECTIVES = (Spot.PORT, Spot.FACTORY, Spot.BASE, Spot.CITY, Spot.ORBITAL)


class AssaultReport(Event):
    kind = "assault_report"
    world: str
    won: bool
    """Whether the world is now in friendly hands."""
    holds: tuple[Spot, ...]
    """The locations that the faction and its allies hold."""
    needed: int
    at: tuple[Spot, ...]
    """Where the regiments that are still in the fight stand."""
    next: tuple[Spot, ...]
    """What they attack next turn."""
    lost: int
    """HP, this turn, ships included."""
    destroyed: tuple[str, ...]
    withdrawn: tuple[str, ...]
    based: bool
    raiders: bool
    """Whether only raiders are ashore."""


def objectives(game: Game, world: str, faction: str) -> list[Spot]:
    """The locations that an enemy holds or stands at, in the order that an assault takes them."""
    planet, hostile = game.worlds[world], game.relations.hostile
    return [
        spot
        for spot in _OBJECTIVES
        if spot in planet.locations
        if hostile(faction, planet.holder(spot))
        or any(hostile(faction, unit.faction) for unit in in_play(game, world, spot))
    ]


def _next(game: Game, mission: Mission, regiments: list[Unit]) -> list[Spot]:
    """The objectives that its ground troops are fighting for, or else the first of the rest."""
    wanted = objectives(game, mission.plan.target, mission.plan.faction)
    begun = {unit.at for unit in regiments if game.gauge.ground(unit)}
    return [spot for spot in wanted if spot in begun] or wanted[:1]


def assign(game: Game, mission: Mission) -> None:
    """Regiments at an objective stay there. The rest go where the force is weakest."""
    plan, gauge = mission.plan, game.gauge
    regiments = sorted((u for u in game.force(mission) if not u.hull), key=gauge.av, reverse=True)
    fallback = [*refuges(game, plan.target, plan.faction), Spot.PORT][:1]
    spots = plan.spots or _next(game, mission, regiments) or fallback
    if any(unit.at.in_space and gauge.ground(unit) for unit in regiments):
        # Raiders who waited for an invasion are now part of it (tw.raid.return).
        for unit in game.units_at(plan.target):
            unit.raider &= unit.faction != plan.faction

    def spread(units: list[Unit], among: list[Spot]) -> None:
        for unit in (each for each in units if each.at not in among):
            weakest = min(among, key=lambda at: gauge.av(*(u for u in units if u.at == at)))
            game.place(unit, unit.world, weakest)

    ground = [unit for unit in regiments if gauge.ground(unit)]
    spread(ground, spots)
    # Fighters cannot take a location, so they go only where troops are.
    if manned := [spot for spot in spots if any(unit.at == spot for unit in ground)]:
        spread(regiments, manned)


def report_assaults(game: Game) -> None:
    for mission in (each for each in game.missions if each.plan.aim == Aim.ASSAULT):
        plan, gauge, force = mission.plan, game.gauge, game.force(mission)
        world, friendly = game.worlds[plan.target], game.relations.friendly
        withdrawn = [u for u in force if u.id in game.records.withdrawn]
        ashore = [u for u in force if not u.at.in_space and u.id not in game.records.withdrawn]
        ashore = ashore if any(map(gauge.ground, ashore)) else []
        harms = [game.records.harm[id_] for id_ in plan.units if id_ in game.records.harm]
        friends = (u for u in in_play(game, world.id) if u.faction == plan.faction)
        report = AssaultReport(
            place=world.id,
            world=world.name,
            won=friendly(plan.faction, world.owner),
            holds=tuple(s for s in world.locations if friendly(plan.faction, world.holder(s))),
            needed=locations_needed(world),
            at=tuple(spot for spot in world.locations if any(u.at == spot for u in ashore)),
            next=tuple(_next(game, mission, ashore) if ashore else ()),
            lost=sum(harm.lost for harm in harms),
            destroyed=tuple(sorted(h.unit.name for h in harms if not game.unit(h.unit.id))),
            withdrawn=tuple(sorted(unit.name for unit in withdrawn)),
            based=has_assault_base(game, world.id, plan.faction),
            raiders=all(u.raider for u in friends if not u.at.in_space and gauge.ground(u)),
        )
        if report.next:
            game.carry(plan, Assault(assault=world.id, with_=tuple(unit.id for unit in ashore)))
        game.report(plan, _verdict(report), report)


def _verdict(report: AssaultReport) -> Verdict:
    if not report.at:
        return Verdict.FAILED
    if report.next:
        return Verdict.UNDER_WAY
    return Verdict.DONE if report.won else Verdict.PARTLY
