"""Honor, trials and the Grand Council."""

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.clans.bondsmen_order import Bondsmen
from loremaster.rulesets.total_war.clans.bot import clan_bot
from loremaster.rulesets.total_war.clans.challenge import Challenge
from loremaster.rulesets.total_war.clans.council_orders import CastVote, Contest, Propose
from loremaster.rulesets.total_war.clans.enemies import Enemy
from loremaster.rulesets.total_war.clans.papers import clan_profile, clan_reminders, clan_tables
from loremaster.rulesets.total_war.clans.voyage import Voyage

CLANS = Chapter(
    orders=(Challenge, Enemy, Propose, CastVote, Contest, Bondsmen, Voyage),
    bot=clan_bot,
    tables=clan_tables,
    reminders=clan_reminders,
    profile=clan_profile,
)
