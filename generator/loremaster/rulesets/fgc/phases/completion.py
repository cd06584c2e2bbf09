"""Phases 3 and 9: start the work that was paid for, and finish it where the site still works."""

from loremaster.rulesets.fgc.development.transfers import begin_development, finish_development
from loremaster.rulesets.fgc.economy.cargo import finish_hauling, seize_cargo
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.delivery import deliver_builds, start_builds
from loremaster.rulesets.fgc.economy.development import finish_projects, start_projects
from loremaster.rulesets.fgc.economy.guests import settle_guests
from loremaster.rulesets.fgc.economy.income import frozen_after, income
from loremaster.rulesets.fgc.economy.stations import open_stations
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.navy.recovery import work_on_wrecks
from loremaster.rulesets.fgc.nuclear.arsenals import build_warheads, move_warheads
from loremaster.rulesets.fgc.special.roster import raise_teams


def start_work(game: Game) -> None:
    # The income phase has taken this from the ledger already. Raids may add to it later.
    for faction, desk in game.desks.items():
        if desk.own.debt and not desk.own.mercenary:
            game.state.factions[faction].debt -= min(desk.own.debt, income(desk))
        game.state.factions[faction].frozen_rp = frozen_after(desk)
    start_builds(game)
    start_projects(game)
    begin_development(game)
    move_warheads(game)


def complete_work(game: Game) -> None:
    # As the fighting left them, not as they were marked last turn.
    contested = contested_hexes(game.state)
    seize_cargo(game, contested)
    deliver_builds(game, contested)
    finish_projects(game, contested)
    finish_hauling(game, contested)
    settle_guests(game)
    work_on_wrecks(game, contested)
    open_stations(game)
    raise_teams(game)
    build_warheads(game)
    finish_development(game)
