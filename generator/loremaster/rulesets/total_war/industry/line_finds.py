"""Star League lines, which only the GM can bring into the game."""

from loremaster.core.events import Event
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.lines import store_line
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.words import Make, Spot

_NONE = "none"


class LineUnearthed(Event):
    kind = "line_unearthed"
    section = "Industry"
    world: str
    product: str


def unearth_lines(game: Game) -> None:
    for id_, world in game.worlds.items():
        key, finder = f"star-league-line-{id_}", world.holder(Spot.PORT)
        if finder and game.journal.volunteered(key):
            question = Question(
                key=key,
                text=f"What does the Star League line found on {world.name} make?",
                default=_NONE,
                choices=(_NONE, *game.rules.troop_types),
            )
            if (product := game.journal.ask(question)) != _NONE:
                store_line(game, finder, id_, Line(product=product, make=Make.STAR_LEAGUE))
                game.tell([finder], LineUnearthed(place=id_, world=world.name, product=product))
