"""Phase 0: forget the worlds and factions that the GM has removed by hand."""

from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.standing import choices_in, stale_choices
from loremaster.rulesets.fgc.projects import Project
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Faction, Improvement


def forget_the_departed(game: Game) -> None:
    known = game.state.factions
    for faction, desk in game.desks.items():
        _clear_standing_orders(desk, known[faction])
    for own in known.values():
        own.friends = [friend for friend in own.friends if friend in known]
        own.passage = {guest: given for guest, given in own.passage.items() if guest in known}
        own.prisoners = {side: worth for side, worth in own.prisoners.items() if side in known}
        own.sightings = [seen for seen in own.sightings if seen.faction in known]
        own.warheads = {id_: held for id_, held in own.warheads.items() if id_ in game.worlds}
        if own.contract and own.contract.employer not in known:
            own.contract = None
        for who in own.characters.values():
            who.held_by = who.held_by if who.held_by in known else None
    lent: list[Project | Improvement] = [*game.state.projects.values()]
    for each in lent + [each for world in game.worlds.values() for each in world.improvements]:
        if each.guest and each.guest not in known:
            each.guest = None
    forged = game.state.forged_plans
    game.state.forged_plans = {side: names for side, names in forged.items() if side in known}
    for invasion in game.state.invasions.values():
        invasion.tallies = {side: each for side, each in invasion.tallies.items() if side in known}
        invasion.records = {side: each for side, each in invasion.records.items() if side in known}


def _clear_standing_orders(desk: Desk, own: Faction) -> None:
    """Screening tells the faction which have lapsed."""

    def current(standing: Standing) -> Standing:
        stale = stale_choices(desk, standing)
        return standing.model_copy(update=dict.fromkeys(stale)) if stale else standing

    own.standing = current(own.standing)
    by_hex = {hex_id: current(standing) for hex_id, standing in own.hex_standing.items()}
    own.hex_standing = {hex_id: each for hex_id, each in by_hex.items() if choices_in(each)}
    for unit in own.units.values():
        unit.standing = current(unit.standing)
