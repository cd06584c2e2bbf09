"""Honor, trials and the Grand Council."""

from loremaster.rulesets.total_war.chapter import Chapter

CLANS = Chapter(orders=())
