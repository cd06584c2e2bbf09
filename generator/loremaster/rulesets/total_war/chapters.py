"""The chapters, and all their orders."""

from loremaster.rulesets.total_war.clans.chapter import CLANS
from loremaster.rulesets.total_war.covert.chapter import COVERT
from loremaster.rulesets.total_war.diplomacy.chapter import DIPLOMACY
from loremaster.rulesets.total_war.industry.chapter import INDUSTRY
from loremaster.rulesets.total_war.markets.chapter import MARKETS
from loremaster.rulesets.total_war.orders.chapter import WAR

CHAPTERS = (WAR, INDUSTRY, MARKETS, DIPLOMACY, COVERT, CLANS)
ORDERS = tuple(kind for chapter in CHAPTERS for kind in chapter.orders)
