"""What raiders and trials can take from a realm's industry."""

from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.captures import draw_units
from loremaster.rulesets.total_war.industry.designs import design_of, is_known, plant_for
from loremaster.rulesets.total_war.industry.gates import missing
from loremaster.rulesets.total_war.industry.labs import (
    acquire,
    all_known,
    itemised,
    lead_over,
    working_lab,
)
from loremaster.rulesets.total_war.industry.muster import names_in_use, new_unit
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.saved import Findings


def steal_work(game: Game, world: str, thief: str) -> Unit | None:
    """Takes one unit out of production there. The caller adds it to the game.

    Only troops and dropships that would be finished this turn can be carried off.
    """
    works, rules = game.state.works, game.rules
    movable = (
        batch
        for batch in works.batches
        if batch.world == world and batch.faction != thief and batch.due <= game.turn
        if is_known(rules, design := design_of(rules, batch))
        and plant_for(rules, design) not in (Plant.JUMPSHIP, Plant.WARSHIP)
    )
    if not (drawn := draw_units(game, movable, "stolen work")):
        return None
    batch = drawn[0]
    batch.count -= 1
    works.batches = [each for each in works.batches if each.count]
    home = game.factions[thief].capital
    # It is named for the thief's home, as the victim's world would show where it came from.
    stolen = batch.model_copy(update={"name": "", "world": home or world})
    unit = new_unit(game, thief, [stolen], names_in_use(game, thief))
    unit.world = world
    return unit


def steal_technology(game: Game, victim: str, thief: str, world: str) -> str | None:
    """One level or advance from a lab on that world, in words. None if there is nothing.

    Only what the victim knew as the turn opened, or the order of two thefts would matter.
    """
    lab = working_lab(game, victim)
    if not lab or lab.world != world:
        return None
    known = all_known(game, thief)
    lead = lead_over(game.desks[victim].own, known)
    prizes = [Findings(tech={track: known.level(track) + 1}) for track in lead.tech]
    prizes += [
        Findings(advances=[advance])
        for advance in lead.advances
        if not missing(known, game.rules.research.advances[advance])
    ]
    if not prizes:
        return None
    prize = min(prizes, key=lambda p: game.covert.lot("stolen technology", world, itemised(p)[0]))
    acquire(game, thief, prize)
    return itemised(prize)[0]
