"""Phase 7: attacks by one Clan on another that break with custom."""

from loremaster.core.amounts import Amount
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.clans.leaving import send_back
from loremaster.rulesets.total_war.clans.limits import Lapse, lapse_of
from loremaster.rulesets.total_war.clans.motions import ClanOrderVoid
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.sortie import Mission
from loremaster.rulesets.total_war.words import HONOR


class CustomBroken(Event):
    """Its factions are the culprit and the victim."""

    kind = "clan_custom_broken"
    section = "The Clans"
    world: str
    capital: bool
    honor: Amount


def punish_offences(game: Game) -> None:
    """Once for each Clan and world, however many forces it sent."""
    table, found = game.rules.clans.honor, dict[tuple[str, str], Lapse]()
    for mission in list(game.missions):
        plan, world = mission.plan, game.worlds[mission.plan.target]
        hostile = game.relations.hostile(plan.faction, world.owner)
        here = game.desks[plan.faction].forces.get(world.id, [])
        if lapse := lapse_of(game.state, plan, world, here, hostile=hostile):
            found[plan.faction, world.id] = lapse
        if lapse == Lapse.CAPITAL:
            _turn_back(game, mission)
    for (clan, id_), lapse in sorted(found.items()):
        world, capital = game.worlds[id_], lapse == Lapse.CAPITAL
        assert world.owner
        if capital:
            cost, reason = table.capital, f"Attacked the capital enclave of {world.name}"
        else:
            cost, reason = table.no_batchall, f"Attacked {world.name} without a batchall"
        game.post(clan, HONOR, cost, reason, "tw.clan.capital" if capital else "tw.clan.batchall")
        game.state.council.strayed[clan] = game.turn
        broken = CustomBroken(
            place=id_, factions=(clan, world.owner), world=world.name, capital=capital, honor=cost
        )
        game.announce(id_, [clan], broken)


def _turn_back(game: Game, mission: Mission) -> None:
    plan = mission.plan
    game.missions.remove(mission)
    send_back(game, game.force(mission), mission.came_from if plan.route else None)
    why = f"{game.worlds[plan.target].name} is a capital enclave, so your force turns back."
    game.report(plan, Verdict.FAILED, ClanOrderVoid(why=why))
