"""Star League factories, which no one starts with (tw.game.factions)."""

from functools import partial

from loremaster.core.events import Event
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, slug
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.designs import Design, plant_for, read_design
from loremaster.rulesets.total_war.industry.plant import Factory, Line
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Make

_NOTHING = "nothing"


class FactoryUnearthed(Event):
    kind = "factory_unearthed"
    world: str
    product: str


def unearth_factories(game: Game) -> None:
    for id_, world in game.worlds.items():
        if not game.journal.volunteered(key := f"find-{id_}"):
            continue
        text = f"What does the Star League factory found on {world.name} make, such as heavy mech?"
        question = Question(key=key, text=text, default=_NOTHING)
        if product := game.journal.ask_for(question, partial(_read, game.rules)):
            world.factories[slug(f"star league {id_}", world.factories)] = Factory(
                kind=plant_for(game.rules, Design(product)),
                lines=[Line(product=product, make=Make.STAR_LEAGUE)],
            )
            owners = (world.owner,) if world.owner else ()
            found = FactoryUnearthed(place=id_, factions=owners, world=world.name, product=product)
            game.announce(id_, owners, found)


def _read(rules: Rules, answer: str) -> str | None:
    if fold(answer) == _NOTHING:
        return None
    try:
        product, _ = read_design(rules, answer, "")
    except RefusalError as refusal:
        raise ValueError(str(refusal)) from None
    if product not in rules.troop_types:
        raise ValueError("Name a type of battalion or squadron, since ships have no makes.")
    return product
