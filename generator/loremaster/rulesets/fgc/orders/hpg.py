"""What can be done to one world's HPG station."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Keyword, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.comms.limits import builder, check_in_play
from loremaster.rulesets.fgc.comms.saved import HpgStatus
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import world_output
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP


class Task(Keyword):
    BUILD = "build"
    SWITCH_OFF = "switch off"
    SWITCH_ON = "switch on"
    DESTROY = "destroy"
    ATTACK = "attack"


RESULTS = {
    Task.SWITCH_OFF: HpgStatus.OFF,
    Task.SWITCH_ON: HpgStatus.WORKING,
    Task.DESTROY: HpgStatus.DESTROYED,
}


@dataclass(kw_only=True, eq=False)
class HpgPlan(Plan):
    world: str
    task: Task
    due: int = 0


class Hpg(PaidOrder):
    """Build, switch or destroy an HPG station that you run, or attack an enemy's."""

    verb = "hpg"
    example = "- hpg: Kathil\n  task: build"

    hpg: Text
    """The world."""
    task: Task = Task.BUILD
    """`build`, `switch off`, `switch on` or `destroy`; or `attack`, by the ground troops that
    you send there this turn with another order, if they win."""

    def plan(self, desk: Desk) -> HpgPlan:
        check_in_play(desk, "hpg")
        world = desk.world(self.hpg, "hpg")
        self._check(desk, world)
        building = self.task == Task.BUILD
        article = "an" if building else "the"
        plan = HpgPlan(
            order=self,
            faction=desk.me,
            key=f"hpg {world.id} {self.task}",
            summary=f"{self.task.capitalize()} {article} HPG on {world.name}",
            rule="fgc.comms.hpg-build" if building else "fgc.comms.hpg-loss",
            claims={f"hpg {world.id}": f"the HPG on {world.name}"},
            world=world.id,
            task=self.task,
        )
        if building:
            table = desk.rules.comms
            turns = table.station_turns * builder(desk, "an HPG", "task").build_time
            plan.due = desk.turn + turns - 1
            plan.expense, plan.cost = Expense.NEW_BUILD, {RP: table.station_prices[world.status]}
        return plan

    def _check(self, desk: Desk, world: World) -> None:
        if self.task == Task.ATTACK:
            if world.owner == desk.me:
                raise RefusalError(f"{world.name} is your own world.", "hpg")
        elif not _runs(desk, world):
            raise RefusalError(f"You do not run the HPG on {world.name}.", "hpg")
        if self.task != Task.BUILD:
            if world.hpg in (HpgStatus.DESTROYED, RESULTS.get(self.task)):
                raise RefusalError(f"The HPG on {world.name} is {world.hpg} already.", "task")
        elif world.hpg != HpgStatus.DESTROYED:
            raise RefusalError(f"{world.name} has an HPG, which is {world.hpg}.", "task")
        elif any(job.world == world.id for job in desk.own.comms.station_jobs):
            raise RefusalError(f"You are building an HPG on {world.name} already.", "hpg")
        elif desk.view.hexes[world.hex].contested:
            raise RefusalError(f"{world.name} is in a contested hex: no work can start.", "hpg")

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        down = [w for w in desk.worlds.values() if w.hpg != HpgStatus.WORKING and _runs(desk, w)]
        down.sort(key=lambda world: (-world_output(desk.rules, world), world.id))
        tasks = {HpgStatus.OFF: Task.SWITCH_ON, HpgStatus.DESTROYED: Task.BUILD}
        return legal(desk, (cls(hpg=desk.spelling(w), task=tasks[w.hpg]) for w in down))


def _runs(desk: Desk, world: World) -> bool:
    if world.owner == desk.me:
        return not desk.own.comms.provider
    return world.owner in desk.view.comms.clients
