"""Recruiting cells, losing them, and setting them to work."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Whole
from loremaster.core.names import counted
from loremaster.rulesets.total_war.covert.events import SECTION
from loremaster.rulesets.total_war.covert.jobs import Job, call_off, find_general, lasting_jobs
from loremaster.rulesets.total_war.covert.missions import LONG, ON_GENERALS
from loremaster.rulesets.total_war.covert.spying import SpyPlan
from loremaster.rulesets.total_war.covert.upkeep import RULE
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.words import CREDITS


@dataclass(kw_only=True, eq=False)
class RecruitPlan(Plan):
    cells: int


class Recruit(PaidOrder):
    """Train new intelligence cells. They can take a mission from next turn."""

    verb = "recruit"
    example = "- recruit: 2"

    recruit: Annotated[Whole, Field(ge=1, le=100)]
    """How many cells."""

    def plan(self, desk: Desk) -> Plan:
        return RecruitPlan(
            order=self,
            faction=desk.me,
            key=f"recruit {self.recruit}",
            summary=f"Recruit {counted(self.recruit, 'intelligence cell')}",
            rule=RULE,
            cost={CREDITS: desk.rules.covert.cells.price * self.recruit},
            cells=self.recruit,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        yield cls(recruit=1)


class Recruited(Event):
    kind = "covert_recruited"
    section = SECTION
    cells: int


class CellsQuit(Event):
    kind = "covert_cells_quit"
    section = SECTION
    cells: int


class Begun(Event):
    kind = "covert_begun"
    section = SECTION
    due: int


def start_missions(game: Game) -> None:
    for id_, own in game.factions.items():
        if unpaid := sum(b.faction == id_ and b.rule == RULE for b in game.records.unpaid):
            own.agency.cells -= unpaid
            game.tell([id_], CellsQuit(cells=unpaid))
        _stand_down(game, id_)
    for plan in game.plans_of(SpyPlan):
        if plan.operation.mission in LONG:
            _begin(game, plan)
    for hiring in game.plans_of(RecruitPlan):
        game.factions[hiring.faction].agency.cells += hiring.cells
        game.report(hiring, Verdict.DONE, Recruited(cells=hiring.cells))


def _stand_down(game: Game, faction: str) -> None:
    """Call off what it no longer has the cells for: new missions first, by their priority."""
    plans = [plan for plan in game.plans_of(SpyPlan) if plan.faction == faction]
    short = sum(plan.operation.cells for plan in plans) - game.factions[faction].agency.idle
    if short <= 0:
        return
    plans.sort(key=lambda plan: (-plan.priority, game.covert.lot("stand down", plan.key, faction)))
    running = [job for job in lasting_jobs(game) if job.faction == faction]
    for job in [*(Job(faction, plan.operation, plan) for plan in plans), *running]:
        if short > 0:
            short -= job.op.cells
            call_off(game, job, "You no longer have the cells for it.")
            game.plans = [plan for plan in game.plans if plan is not job.plan]


def _begin(game: Game, plan: SpyPlan) -> None:
    op = plan.operation
    tag = f"m-{game.covert.token('new mission', plan.key, plan.faction)}"
    game.factions[plan.faction].agency.operations[tag] = op
    if op.mission in ON_GENERALS and (unit := game.unit(plan.mark) or find_general(game, op)):
        game.state.underworld.targets[tag] = unit.id
    game.report(plan, Verdict.UNDER_WAY, Begun(due=op.due))
