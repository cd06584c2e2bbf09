"""Factories, academies, labs and repairs."""

from decimal import Decimal
from random import Random

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.industry.bot import industry_bot
from loremaster.rulesets.total_war.industry.defences import Fortify
from loremaster.rulesets.total_war.industry.order_build import Build
from loremaster.rulesets.total_war.industry.order_construct import Construct, Convert, Upgrade
from loremaster.rulesets.total_war.industry.order_lines import Relocate, Retool
from loremaster.rulesets.total_war.industry.order_research import Research
from loremaster.rulesets.total_war.industry.order_train import Train
from loremaster.rulesets.total_war.industry.papers import (
    industry_reminders,
    own_tables,
    public_tables,
)
from loremaster.rulesets.total_war.industry.repairs import Repair
from loremaster.rulesets.total_war.industry.saved import Academy, Batch, Lab, StoredLine
from loremaster.rulesets.total_war.industry.wrecking import Raze
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.words import Advance, Track


def found_industry(rules: Rules, state: State, _: Random) -> None:
    """Clans start with a lab and their technology, and other realms with an academy."""
    research = rules.research
    for id_, own in state.factions.items():
        if own.is_clan:
            own.tech = dict.fromkeys(Track, research.clan_level) | own.tech
            own.advances = [a for a in Advance if a in (*own.advances, *research.clan_advances)]
        if own.capital and own.is_clan:
            state.works.labs.setdefault(id_, Lab(world=own.capital))
        elif own.capital:
            state.works.academies.setdefault(id_, Academy(world=own.capital))


def inherit_industry(state: State, worlds: set[str], giver: str, taker: str) -> None:
    """Work and stored lines pass whole. A lab or an academy is closed."""
    works = state.works
    goods: list[Batch | StoredLine] = [*works.batches, *works.stored]
    for each in goods:
        if each.world in worlds and each.faction == giver:
            each.faction = taker
    for sites in (works.labs, works.academies):
        if giver in sites and sites[giver].world in worlds:
            del sites[giver]


INDUSTRY = Chapter(
    orders=(
        Build,
        Construct,
        Upgrade,
        Retool,
        Convert,
        Relocate,
        Raze,
        Fortify,
        Repair,
        Train,
        Research,
    ),
    tables=own_tables,
    reminders=industry_reminders,
    profile=public_tables,
    bot=industry_bot,
    bot_share=Decimal("0.6"),
    found=found_industry,
    inherit=inherit_industry,
)
