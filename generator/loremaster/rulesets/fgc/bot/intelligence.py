"""What a bot spies on."""

from loremaster.rulesets.fgc.bot.front import Front
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.orders.spy import Spy
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.words import RP

# Only a high roll gives FP, which is all that a bot can use.
_BONUS = 2
_PRICES_IN_HAND = 10
# Any oftener, and a small realm never saves enough to improve a world.
_TURNS_APART = 4


def scout(staff: Staff, front: Front) -> None:
    """Look at the best target that it knows nothing of, when that is small change."""
    if staff.desk.turn % _TURNS_APART:
        return
    table = staff.desk.rules.intelligence
    bonus = min(_BONUS, table.most_bonus)
    unknown = next((target for target in front.targets if not target.scouted), None)
    if unknown and staff.purse.has(RP) >= _PRICES_IN_HAND * table.price(Task.GARRISON, bonus):
        staff.issue(Spy(spy=Task.GARRISON, at=unknown.world.hex, bonus=bonus))
