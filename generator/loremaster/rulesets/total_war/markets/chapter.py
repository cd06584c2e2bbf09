"""Mercenaries and the black market."""

from loremaster.rulesets.total_war.chapter import Chapter

MARKETS = Chapter(orders=())
