"""Raising a provider rating, and making and handing over equipment."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import cents
from loremaster.core.fields import Switch, Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.comms.limits import builder, check_in_play
from loremaster.rulesets.fgc.comms.saved import Batch, BoxRating, Equipment, Ladder
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, PaidOrder, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.words import RP, Facility

Count = Annotated[Whole, Field(ge=1)]


@dataclass(kw_only=True, eq=False)
class AdvancePlan(Plan):
    ladder: Ladder


@dataclass(kw_only=True, eq=False)
class ManufacturePlan(Plan):
    batch: Batch


@dataclass(kw_only=True, eq=False)
class DeliverPlan(Plan):
    equipment: Equipment
    count: int
    receiver: str
    teach: bool
    story: str | None


class Advance(RepeatableOrder):
    """Pay for a turn of research toward your next communications rating."""

    verb = "advance"
    example = "- advance: hpg\n  repeat: yes"

    advance: Ladder
    """`hpg` or `black box`."""

    def plan(self, desk: Desk) -> AdvancePlan:
        check_in_play(desk, "advance")
        comms, ladder = desk.own.comms, self.advance
        if ladder == Ladder.BLACK_BOX and comms.black_box == BoxRating.NONE:
            message = "First a black box provider must deliver you a box, with “teach: yes”."
            raise RefusalError(message, "advance")
        rung = desk.rules.comms.rung(comms, ladder)
        if not rung:
            raise RefusalError("You have the highest rating already.", "advance")
        if rung.needs_ic and comms.steps.get(ladder, 0) >= rung.steps:
            raise RefusalError("The research is done. Build an IC to gain the rating.", "advance")
        name = "HPG" if ladder == Ladder.HPG else ladder
        return AdvancePlan(
            order=self,
            faction=desk.me,
            key=f"advance {ladder}",
            summary=f"Research toward the {name} rating “{rung.to}”",
            rule="fgc.comms.upgrade",
            expense=Expense.NEW_BUILD,
            cost={RP: rung.price},
            claims={f"advance {ladder}": f"this turn's {name} research"},
            pinned=self,
            ladder=ladder,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return legal(desk, (cls(advance=ladder) for ladder in Ladder))


class Manufacture(PaidOrder):
    """Make mobile HPGs or black boxes. It takes a military factory, or a box factory a box."""

    verb = "manufacture"
    example = "- manufacture: black box 9\n  count: 2"

    manufacture: Equipment
    """`mobile HPG`, `black box 1A`, `black box 9` or `black box 10`."""
    count: Count = 1
    """Up to three boxes a turn, all of one kind: two cost three times one, and three six."""

    def plan(self, desk: Desk) -> ManufacturePlan:
        check_in_play(desk, "manufacture")
        table, equipment = desk.rules.comms, self.manufacture
        row, mobile = table.equipment[equipment], equipment == Equipment.MOBILE_HPG
        rating = table.rating(desk.own.comms) if mobile else desk.own.comms.black_box
        if rating not in row.made_by:
            raise RefusalError(
                f"A {equipment} takes the {'HPG' if mobile else 'black box'} rating "
                f"“{'” or “'.join(row.made_by)}”, and yours is “{rating}”.",
                "manufacture",
            )
        if mobile and not desk.working(Facility.MF):
            raise RefusalError("You have no working military factory.", "manufacture")
        if not mobile and self.count > (most := len(table.box_batches)):
            raise RefusalError(f"No faction can make more than {most} boxes a turn.", "count")
        if not mobile and self.count > (factories := desk.working(Facility.BF)):
            message = (
                f"Each black box factory makes one box a turn, and you have {factories} at work."
            )
            raise RefusalError(message, "count")
        multiple = Decimal(self.count) if mobile else table.box_batches[self.count - 1]
        turns = row.turns * (builder(desk, "one", "manufacture").build_time if mobile else 1)
        return ManufacturePlan(
            order=self,
            faction=desk.me,
            key=f"manufacture {equipment} {self.count}",
            summary=f"Make {self.count} × {equipment}",
            rule="fgc.comms.equipment",
            expense=Expense.NEW_BUILD,
            cost={RP: cents(row.price * multiple)},
            claims={} if mobile else {"black boxes": "this turn's one batch of black boxes"},
            batch=Batch(equipment=equipment, count=self.count, due=desk.turn + turns - 1),
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return legal(desk, (cls(manufacture=equipment) for equipment in Equipment))


class Deliver(FgcOrder):
    """Hand mobile HPGs or black boxes from your stores to another faction."""

    verb = "deliver"
    example = "- deliver: black box 9\n  to: Lyran Alliance\n  teach: yes"

    deliver: Equipment
    """The kind. Each kind can go to one faction a turn."""
    to: Text
    """The other faction."""
    count: Count = 1
    """How many."""
    teach: Switch = False
    """Train it to use black boxes, which gives it the rating `limited` if it has none."""
    story: Text | None = None
    """Where the GM can read your post about a sale of mobile HPGs, which may earn a profit."""

    def plan(self, desk: Desk) -> DeliverPlan:
        check_in_play(desk, "deliver")
        receiver, equipment = other_faction(desk, self.to, "to"), self.deliver
        comms, mobile = desk.own.comms, equipment == Equipment.MOBILE_HPG
        if (held := comms.equipment.get(equipment, 0)) < self.count:
            raise RefusalError(f"Your stores hold {held} × {equipment}.", "count")
        if self.teach and (mobile or comms.black_box == BoxRating.NONE):
            raise RefusalError("To teach, you need a black box rating and a box to send.", "teach")
        if self.story and not mobile:
            raise RefusalError("Only a sale of mobile HPGs earns a profit. Remove it.", "story")
        return DeliverPlan(
            order=self,
            faction=desk.me,
            key=f"deliver {equipment}",
            summary=f"Deliver {self.count} × {equipment} to {receiver.name}",
            rule="fgc.comms.equipment",
            claims={f"deliver {equipment}": f"your stock of the {equipment}"},
            equipment=equipment,
            count=self.count,
            receiver=receiver.id,
            teach=self.teach,
            story=self.story,
        )
