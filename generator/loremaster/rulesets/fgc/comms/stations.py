"""Building, switching and destroying HPG stations."""

from collections.abc import Sequence

from loremaster.core.amounts import cents, percent_of
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.combat.fights import Fight, troops, units_of
from loremaster.rulesets.fgc.comms.network import operator
from loremaster.rulesets.fgc.comms.saved import HpgStatus, StationJob
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.events.combat import SUCCESSES
from loremaster.rulesets.fgc.events.comms import StationChanged, StationWork
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.hpg import RESULTS, HpgPlan, Task
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP


def set_station(game: Game, world: World, station: HpgStatus) -> None:
    """Any outage follows as the turn closes."""
    if world.hpg != station and not world.hidden:
        owners = (world.owner,) if world.owner else ()
        game.journal.announce(
            StationChanged(place=world.hex, factions=owners, world=world.name, station=station)
        )
    world.hpg = station


def attack_stations(game: Game, fights: Sequence[Fight]) -> None:
    """Ground troops that have won their fight get one volley at the station."""
    for plan in game.plans_of(HpgPlan):
        if plan.task != Task.ATTACK:
            continue
        world = game.worlds[plan.world]
        victors = [
            member
            for fight in fights
            if fight.world is world
            for side in fight.attackers
            if side.result in SUCCESSES
            for member in troops(side.members)
            if member.unit.faction == plan.faction and not member.prize
        ]
        if not (strength := game.strength(units_of(victors))):
            game.report(plan, Verdict.FAILED, StationWork(what="no landing", world=world.name))
            continue
        roll = game.covert.roll("hpg attack", world.id, role=plan.faction, dice=2, sides=6)
        percent = row(game.rules.combat.resolution.damage, roll.total)
        damage = cents(percent_of(strength, percent))
        price = game.rules.comms.station_prices[world.status]
        if wrecked := damage >= price:
            set_station(game, world, HpgStatus.DESTROYED)
        event = StationWork(
            what="wrecked" if wrecked else "withstood",
            world=world.name,
            price=price,
            roll=roll,
            damage=damage,
        )
        game.report(plan, Verdict.DONE if wrecked else Verdict.FAILED, event)


def work_on_stations(game: Game) -> None:
    for plan in game.plans_of(HpgPlan):
        world = game.worlds[plan.world]
        if plan.task == Task.BUILD:
            job = StationJob(world=world.id, price=plan.cost[RP], due=plan.due)
            game.state.factions[plan.faction].comms.station_jobs.append(job)
            begun = StationWork(what="begun", world=world.name, ready=plan.due + 1)
            game.report(plan, Verdict.UNDER_WAY, begun)
        elif plan.task in RESULTS:
            runs = world.owner and operator(game.state, world.owner) == plan.faction
            if runs and world.hpg != HpgStatus.DESTROYED:
                set_station(game, world, RESULTS[plan.task])
                game.report(plan, Verdict.DONE, StationWork(what="changed", world=world.name))
            else:
                game.report(plan, Verdict.FAILED, StationWork(what="not yours", world=world.name))
    _finish_stations(game)


def _finish_stations(game: Game) -> None:
    factions = game.state.factions
    due = []
    for id_, faction in factions.items():
        comms = faction.comms
        comms.station_jobs = [job for job in comms.station_jobs if job.world in game.worlds]
        due += [(id_, job) for job in comms.station_jobs if job.due <= game.turn]
    contested = contested_hexes(game.state) if due else ()
    due.sort(key=lambda each: (each[1].due, game.covert.lot("hpg", each[1].world, role=each[0])))
    for id_, job in due:
        world = game.worlds[job.world]
        if world.hex in contested:
            continue
        factions[id_].comms.station_jobs.remove(job)
        if world.hpg == HpgStatus.DESTROYED:
            set_station(game, world, HpgStatus.WORKING)
            game.journal.tell(id_, StationWork(what="finished", world=world.name))
        else:
            reason = f"Refund for the HPG on {world.name}"
            game.purses[id_].post(RP, job.price, reason, "fgc.comms.hpg-build")
            game.journal.tell(id_, StationWork(what="needless", world=world.name, price=job.price))
