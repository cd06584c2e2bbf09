"""Phase 10: communications. Whatever changes here is felt from the next turn."""

from loremaster.rulesets.fgc.comms import contracts, marks, routing, stations, technology
from loremaster.rulesets.fgc.game import Game


def run_networks(game: Game) -> None:
    if not game.rules.comms.in_play:
        _clear_outages(game)
        return
    contracts.collect_fees(game)
    contracts.declare_blackouts(game)
    stations.work_on_stations(game)
    contracts.settle_contracts(game)
    contracts.drop_the_departed(game)
    contracts.settle_peering(game)
    technology.research(game)
    technology.calibrate(game)
    technology.deliver_equipment(game)
    technology.make_equipment(game)
    routing.update_routing(game)
    marks.mark_worlds(game)
    marks.mark_borders(game)
    marks.rule_on_diplomacy(game)


def _clear_outages(game: Game) -> None:
    """For a GM who has taken the rules out of play."""
    for world in game.worlds.values():
        if world.outage:
            world.outage = None
    for faction in game.state.factions.values():
        comms = faction.comms
        comms.blockage = comms.cut_off_since = comms.failed_since = None
