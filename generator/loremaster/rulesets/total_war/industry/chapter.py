"""Factories, academies, labs and repairs."""

from loremaster.rulesets.total_war.chapter import Chapter

INDUSTRY = Chapter(orders=())
