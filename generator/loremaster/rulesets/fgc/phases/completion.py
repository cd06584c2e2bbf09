"""Phases 3 and 9: start the work that was paid for, and finish it where the site still works."""

from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.delivery import deliver_builds, start_builds
from loremaster.rulesets.fgc.economy.development import finish_projects, start_projects
from loremaster.rulesets.fgc.economy.income import income
from loremaster.rulesets.fgc.game import Game


def start_work(game: Game) -> None:
    # The income phase has taken this from the ledger already. Raids may add to it later.
    for faction, desk in game.desks.items():
        if desk.own.debt:
            game.state.factions[faction].debt -= min(desk.own.debt, income(desk))
    start_builds(game)
    start_projects(game)


def complete_work(game: Game) -> None:
    # As the fighting left them, not as they were marked last turn.
    contested = contested_hexes(game.state)
    deliver_builds(game, contested)
    finish_projects(game, contested)
