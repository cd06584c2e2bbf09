"""Salvage points, for Inner Sphere regiments that a Clan destroys (tw.clan.salvage)."""

from decimal import Decimal

from loremaster.core.amounts import Amount, percent_of, show, total
from loremaster.core.events import Event
from loremaster.core.fields import read_number
from loremaster.core.names import listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.roll import is_clan
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import SALVAGE, Arm


class SalvageTaken(Event):
    kind = "clan_salvage"
    section = "Your forces"
    unit: str
    points: Amount
    pool: Amount


def gather_salvage(game: Game) -> None:
    rules = game.rules
    for unit, clan, began_with in sorted(game.records.fallen, key=lambda fallen: fallen.unit.id):
        troops = [kind for kind in began_with if rules.troop_types[kind].arm != Arm.FIGHTER]
        if unit.hull or len(troops) < rules.clans.salvage.least_battalions:
            continue
        if not is_clan(game.state, clan) or is_clan(game.state, unit.faction):
            continue
        text = (
            f"{game.factions[clan].name} destroyed {unit.name} ({listing(troops)}) at "
            f"{game.worlds[unit.world].name}. How many salvage points does it gain?"
        )
        default = show(_suggested(rules, troops))
        question = Question(key=f"salvage-{unit.id}", text=text, default=default)
        points = game.journal.ask_for(question, _read_points)
        name = "a raiding force" if unit.id in game.records.covers else unit.name
        game.post(clan, SALVAGE, points, f"Salvage from {name}", "tw.clan.salvage")
        pool = game.has(clan, SALVAGE)
        game.tell([clan], SalvageTaken(place=unit.world, unit=name, points=points, pool=pool))


def _suggested(rules: Rules, troops: list[str]) -> int:
    prices, salvage = rules.clans.bondsmen.prices, rules.clans.salvage
    like = (k if k in prices else salvage.counts_as.get(rules.troop_types[k].arm) for k in troops)
    whole = total(prices[kind].salvage for kind in like if kind and kind in prices)
    return int(percent_of(whole, salvage.share))


def _read_points(answer: str) -> Decimal:
    points = Decimal(str(read_number(answer)))
    if points < 0 or points % 1:
        raise ValueError("should be a whole number, 0 or more")
    return Decimal(int(points))
