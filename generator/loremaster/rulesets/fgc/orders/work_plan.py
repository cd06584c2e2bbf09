"""The plan of any work on a world, which is paid for in full at the start."""

from dataclasses import dataclass, field

from loremaster.core.amounts import total
from loremaster.rulesets.fgc.orders.base import Expense, Plan
from loremaster.rulesets.fgc.projects import Project
from loremaster.rulesets.fgc.words import RP


@dataclass(kw_only=True, eq=False)
class WorkPlan(Plan):
    projects: list[Project]
    ids: list[str] = field(default_factory=list)
    """Those of its projects, once they have started."""
    expense: Expense = Expense.NEW_BUILD

    def __post_init__(self) -> None:
        self.cost = {RP: total(project.price for project in self.projects)}
