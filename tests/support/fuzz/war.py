"""A war between random players."""

import random
from typing import NamedTuple

from loremaster.core.events import Audience
from tests.support.cases import play_step
from tests.support.fuzz import fgc, invariants, total_war
from tests.support.fuzz.player import Player

LAYOUTS = {"fgc": fgc, "total-war": total_war}


class Turn(NamedTuple):
    opening: object
    views: dict
    step: dict
    played: object


class War:
    def __init__(self, name, seed, turns):
        self.name, self.seed, self.layout, self.turns = name, seed, LAYOUTS[name], []
        chance = random.Random(seed)
        self.engine, state = self.layout.opening(chance)
        ruleset, rules = self.engine.ruleset, self.engine.rules
        for _ in range(turns):
            views, step = {}, {"orders": {}, "standing": {}}
            for id_ in state.factions:
                # A player has only the view that was stored in the report.
                view = views[id_] = invariants.reloaded(ruleset.view(rules, state, Audience(id_)))
                player = Player(self.engine, view, ruleset.present(rules, view), chance)
                step["orders"][id_], step["standing"][id_] = player.orders(), player.standing()
            self.turns.append(Turn(state, views, step, play_step(self.engine, state, step, seed)))
            state = invariants.reloaded(self.turns[-1].played.state)
