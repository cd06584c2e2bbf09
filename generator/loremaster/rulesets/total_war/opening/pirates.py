"""Pirate bands, each with a secret base in an empty hex."""

from collections.abc import Iterator
from random import Random

from loremaster.core import hexgrid
from loremaster.core.colours import fresh_colour
from loremaster.core.dice import Dice
from loremaster.core.inventing import Namer
from loremaster.core.names import fold, listing, slug
from loremaster.rulesets.total_war.opening.lanes import link_alone, pockets
from loremaster.rulesets.total_war.opening.layout import Layout
from loremaster.rulesets.total_war.opening.sky import Sky
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Mood, Power
from loremaster.rulesets.total_war.worlds import World


def found_bands(rules: Rules, layout: Layout, dice: Dice) -> list[str]:
    """Returns a note for the GM, which does not say where they are."""
    pirates, worlds, factions = rules.opening.pirates, layout.worlds, layout.factions
    known = [world for world in worlds.values() if not world.hidden]
    if not (bands := min(pirates.most_bands, len(known) // pirates.worlds_per_band)):
        return []
    public, secret = dice.stream("opening pirates"), dice.stream("opening pirate bases")
    captains, namer, sky = Namer(public), Namer(secret), Sky(known, rules.map.jump)
    taken, names = {fold(world.name) for world in worlds.values()}, []
    for _, hex_id in zip(range(bands), _hideouts(layout, known, secret), strict=False):
        captain = captains.word()
        id_, name = slug(captain, factions), f"{captain}'s {public.choice(pirates.titles)}"
        haven = next(word for word in iter(namer.word, None) if fold(word) not in taken)
        x, y = rules.map.grid.centre(hex_id)
        base = World(
            id=slug(haven, worlds),
            hex=hex_id,
            name=haven,
            x=round(x, 2),
            y=round(y, 2),
            owner=id_,
            population=pirates.population,
            loyalty=Mood.NEUTRAL,
            hidden=True,
        )
        link_alone(rules, sky, base)
        worlds[base.id] = base
        colour = fresh_colour([faction.colour for faction in factions.values()])
        factions[id_] = Faction(
            id=id_, name=name, colour=colour, kind=Power.PIRATE, capital=base.id
        )
        names.append(name)
    return [f"Pirate bands, each with a hidden base: {listing(names)}."] if names else []


def _hideouts(layout: Layout, known: list[World], random: Random) -> Iterator[str]:
    """Empty hexes beside a world that is worth raiding."""
    prey = (world for world in pockets(known)[0] if world.owner)
    beside = {near for world in prey for near in hexgrid.neighbours(world.hex)}
    empty = sorted(beside - {world.hex for world in layout.worlds.values()})
    yield from random.sample(empty, len(empty))
