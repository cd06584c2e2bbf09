"""The auction in the hiring hall, and the arrival of those hired (tw.merc.hire)."""

from loremaster.core.amounts import Amount, show
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.auction import best_bids, collect, lose
from loremaster.rulesets.total_war.markets.first_strike import with_real_units
from loremaster.rulesets.total_war.markets.hire import HirePlan, spurning
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.territory import nearest_first, refuges
from loremaster.rulesets.total_war.words import Spot


class Signed(Event):
    """Public, so it gives neither the bid nor the world."""

    kind = "merc_signed"
    section = "Mercenaries"
    command: str
    until: int


class Hired(Event):
    kind = "merc_hired"
    command: str
    bid: Amount
    salary: Amount
    until: int
    world: str
    instead_of: str = ""
    """The world that was asked for, if it proved to be threatened."""
    called_off: bool = False
    """Whether that stopped its assault."""


def auction_commands(game: Game) -> None:
    """Every arrival is fixed before any command is placed, so that none affects another."""
    ports = {}
    for bid in game.plans_of(HirePlan):
        port = _port(game, bid)
        if bid.lot not in game.state.markets.hall:
            lose(game, bid, "The command has left the hiring hall.")
        elif game.factions[bid.faction].chancery.hiring_ban:
            lose(game, bid, "ComStar has banned you from hiring.")
        elif not port:
            lose(game, bid, "Every world of yours has enemies in its system.")
        elif spurned := _spurned(game, bid):
            lose(game, bid, spurned)
        else:
            ports[bid] = port
    for bid in best_bids(game, list(ports)):
        collect(game, bid)
        _sign(game, bid, ports[bid])
    game.plans.sort(key=lambda plan: (plan.faction, plan.key))


def _port(game: Game, bid: HirePlan) -> str | None:
    """tw.merc.placement. The faction may not have known of an enemy at the world that it chose."""
    for world in nearest_first(game, bid.world, bid.faction):
        if Spot.PORT in refuges(game, world, bid.faction) and not game.threatened(
            world, bid.faction
        ):
            return world
    return None


def _spurned(game: Game, bid: HirePlan) -> str:
    if chance := spurning(game.rules, game.state.markets, bid.faction):
        roll = game.percentile("spurned bid", bid.lot, bid.faction)
        if roll.total <= chance:
            return (
                f"It spurned you for your past disputes: it rolled {roll} against {show(chance)}%."
            )
    return ""


def _sign(game: Game, bid: HirePlan, world: str) -> None:
    markets, until = game.state.markets, game.turn + game.rules.mercenaries.term - 1
    command = markets.hall.pop(bid.lot)
    markets.contracts[command.id] = Contract(
        id=command.id, name=command.name, employer=bid.faction, salary=bid.salary, until=until
    )
    units = [outfit.unit(world, Spot.PORT) for outfit in command.units]
    for unit in units:
        unit.command, unit.formation = command.id, command.name
        game.add_unit(bid.faction, unit, command.id, f"Hired {command.name}", bid.rule)
    game.journal.announce(Signed(factions=(bid.faction,), command=command.name, until=until))
    hired = Hired(
        place=world,
        command=command.name,
        bid=bid.amount,
        salary=bid.salary,
        until=until,
        world=game.worlds[world].name,
        instead_of="" if world == bid.world else game.worlds[bid.world].name,
        called_off=bool(bid.strike) and world != bid.world,
    )
    game.report(bid, Verdict.PARTLY if hired.called_off else Verdict.DONE, hired)
    if bid.strike and not hired.called_off:
        game.plans.append(with_real_units(bid.strike, units))
