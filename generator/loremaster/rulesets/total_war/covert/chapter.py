"""Intelligence, propaganda and pirates."""

from loremaster.rulesets.total_war.chapter import Chapter

COVERT = Chapter(orders=())
