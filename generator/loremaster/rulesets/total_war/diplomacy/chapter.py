"""Treaties, trade, ComStar and absent players."""

from loremaster.rulesets.total_war.chapter import Chapter

DIPLOMACY = Chapter(orders=())
