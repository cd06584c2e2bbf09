"""What comes of wronging mercenaries (tw.merc.dispute)."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.events import Event
from loremaster.core.fields import Keyword
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.leaving import units_of
from loremaster.rulesets.total_war.markets.saved import Contract, Grudge
from loremaster.rulesets.total_war.words import CREDITS

RULE = "tw.merc.dispute"


class Redress(Keyword):
    NONE = "none"
    STANDING = "standing"
    RAMPAGE = "rampage"
    BAN = "ban"


class Dispute(Event):
    kind = "merc_dispute"
    section = "Mercenaries"
    command: str
    wrong: str
    redress: Redress
    until: int


class Rampage(Event):
    kind = "merc_rampage"
    section = "Mercenaries"
    command: str
    worlds: tuple[str, ...]
    until: int
    looted: Amount


def dispute(
    game: Game, contract: Contract, wrong: str, default: Redress, owed: Decimal = ZERO
) -> Redress:
    """`wrong` is public, and follows the employer's name. The caller ends the contract."""
    employer = game.factions[contract.employer]
    question = Question(
        key=f"merc-dispute-{contract.id}",
        text=f"{contract.name} complains that {employer.name} {wrong}. Does that cost it "
        "“standing” with mercenaries, or that and a “rampage” or a hiring “ban”?",
        default=default,
        choices=tuple(map(str, Redress)),
    )
    redress = Redress(game.journal.ask(question))
    if redress == Redress.NONE:
        return redress
    contract.disputed = True
    until = hold_grudge(game, employer.id, f"{wrong.capitalize()} ({contract.name})")
    game.journal.announce(
        Dispute(
            factions=(employer.id,),
            command=contract.name,
            wrong=wrong,
            redress=redress,
            until=until,
        )
    )
    if redress == Redress.BAN:
        employer.chancery.hiring_ban = True
    if redress == Redress.RAMPAGE:
        _rampage(game, contract, owed)
    return redress


def hold_grudge(game: Game, faction: str, why: str) -> int:
    """Returns the last turn in which it counts."""
    until = game.turn + game.rules.mercenaries.grudge_turns
    game.state.markets.grudges.append(Grudge(faction=faction, why=why, until=until))
    return until


def _rampage(game: Game, contract: Contract, owed: Decimal) -> None:
    """It wrecks the employer's worlds that it has troops at, and takes what it is owed."""
    places = sorted({unit.world for unit in units_of(game, contract) if not unit.hull})
    worlds = [game.worlds[id_] for id_ in places if game.worlds[id_].owner == contract.employer]
    until = game.turn + game.rules.mercenaries.rampage_turns
    for world in worlds:
        world.disrupted_until = max(world.disrupted_until, until)
    looted = min(owed, game.has(contract.employer)) if worlds else ZERO
    game.post(contract.employer, CREDITS, -looted, f"Looted by {contract.name}", RULE)
    names = tuple(world.name for world in worlds)
    rampage = Rampage(command=contract.name, worlds=names, until=until, looted=looted)
    game.tell([contract.employer], rampage)
