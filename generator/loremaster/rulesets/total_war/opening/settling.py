"""People, factories and defences (tw.pd.levels). All of it is public."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from loremaster.core.names import slug
from loremaster.core.setup import Rank
from loremaster.rulesets.total_war.industry.plant import Factory, Line, Plant
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Make, Mood
from loremaster.rulesets.total_war.worlds import World

T = TypeVar("T")
_CAPITAL_CLASS = 3


def draw(odds: Mapping[T, int], random: Random) -> T:
    return random.choices(list(odds), list(odds.values()))[0]


def build_factories(
    rules: Rules, own: Faction, worlds: Sequence[World], ranks: Mapping[str, Rank], random: Random
) -> None:
    """The first of each kind is at the capital, but for a yard, and regional capitals come next."""
    opening = rules.opening
    capital = next(world for world in worlds if world.id == own.capital)
    others = [world for world in worlds if world is not capital]
    sites = sorted(random.sample(others, len(others)), key=lambda w: ranks[w.id] != Rank.ORDINARY)
    for kind, industry in opening.factories.items():
        count = max(round(len(worlds) / industry.worlds), own.kind in industry.always)
        for number in range(count):
            first = not number and kind in (Plant.GROUND, Plant.FIGHTER)
            world = capital if first or not sites else sites.pop()
            size = _CAPITAL_CLASS if first else draw(opening.factory_classes, random)
            products = [draw(industry.products, random) for _ in range(size)]
            if not number:
                products[0] = max(industry.products, key=industry.products.__getitem__)
            army = opening.army(clan=own.is_clan)
            lines = [
                Line(
                    product=each, make=Make.INNER_SPHERE if each in rules.ship_types else army.make
                )
                for each in sorted(products)
            ]
            factory = Factory(kind=kind, size=size, lines=lines)
            world.factories[slug(kind, world.factories)] = factory


def settle(rules: Rules, world: World, rank: Rank, random: Random, *, capital: bool) -> None:
    people = rules.opening.population
    world.population = people.ordinary
    if capital:
        world.population, world.pd = people.capital, rules.defences.capital
        world.loyalty = Mood.LOYAL
    elif world.factories:
        world.population, world.pd = people.factory, rules.defences.factory_world
    elif rank == Rank.ORDINARY and random.random() * 100 < rules.opening.outposts:
        world.population = people.outpost
