"""Mercenaries and the black market."""

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.markets.bot import markets_bot
from loremaster.rulesets.total_war.markets.buy import Buy
from loremaster.rulesets.total_war.markets.contract_orders import Dismiss, Equip
from loremaster.rulesets.total_war.markets.hall import stock_hall
from loremaster.rulesets.total_war.markets.hire import Hire
from loremaster.rulesets.total_war.markets.inherit import inherit
from loremaster.rulesets.total_war.markets.papers import profile, reminders, tables
from loremaster.rulesets.total_war.markets.sell import Sell

MARKETS = Chapter(
    orders=(Hire, Dismiss, Equip, Sell, Buy),
    tables=tables,
    reminders=reminders,
    profile=profile,
    bot=markets_bot,
    found=stock_hall,
    inherit=inherit,
)
