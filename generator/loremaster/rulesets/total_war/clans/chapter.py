"""Honor, trials and the Grand Council."""

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.clans.bondsmen_order import Bondsmen
from loremaster.rulesets.total_war.clans.council_orders import CastVote, Propose
from loremaster.rulesets.total_war.clans.enemies import Enemy
from loremaster.rulesets.total_war.clans.papers import clan_profile, clan_reminders, clan_tables
from loremaster.rulesets.total_war.clans.voyage import Voyage

CLANS = Chapter(
    orders=(Enemy, Propose, CastVote, Bondsmen, Voyage),
    tables=clan_tables,
    reminders=clan_reminders,
    profile=clan_profile,
)
