"""Intelligence, propaganda and pirates."""

from random import Random

from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.covert.bases import Settle
from loremaster.rulesets.total_war.covert.bot import covert_bot
from loremaster.rulesets.total_war.covert.cells import Recruit
from loremaster.rulesets.total_war.covert.hunts import Reveal, Search
from loremaster.rulesets.total_war.covert.papers import reminders, tables
from loremaster.rulesets.total_war.covert.propaganda import Propaganda
from loremaster.rulesets.total_war.covert.spying import Spy
from loremaster.rulesets.total_war.covert.turncoats import Command
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.words import Mood


def _profile(_: Rules, view: View, faction: str) -> list[Table]:
    worlds = view.worlds()
    restless = [w for w in worlds if w.owner == faction and w.loyalty.rank < Mood.NEUTRAL.rank]
    rows = sorted((world.name, str(world.loyalty)) for world in restless)
    return [Table("Restless worlds", ("World", "Loyalty"), rows)] if rows else []


def _found(rules: Rules, state: State, _: Random) -> None:
    for own in state.factions.values():
        own.agency.cells = own.agency.cells or rules.covert.cells.starting[own.kind]


def _inherit(state: State, worlds: set[str], _giver: str, _taker: str) -> None:
    """A new owner appoints its own governors."""
    secrets = state.underworld
    secrets.governors = {tag: g for tag, g in secrets.governors.items() if g.world not in worlds}


COVERT = Chapter(
    orders=(Recruit, Spy, Command, Propaganda, Search, Reveal, Settle),
    tables=tables,
    reminders=reminders,
    profile=_profile,
    bot=covert_bot,
    found=_found,
    inherit=_inherit,
)
