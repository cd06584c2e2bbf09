"""Phase 9, after the builds: work on units, then exploration and research."""

from loremaster.rulesets.fgc.development.exploration import explore
from loremaster.rulesets.fgc.development.research import research
from loremaster.rulesets.fgc.development.workshops import finish_unit_work
from loremaster.rulesets.fgc.game import Game


def develop(game: Game) -> None:
    finish_unit_work(game)
    explore(game)
    research(game)
