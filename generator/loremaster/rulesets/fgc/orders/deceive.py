"""Disinformation (fgc.intel.disinformation)."""

from dataclasses import dataclass

from loremaster.core.fields import Keyword, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import PaidOrder
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.sites import own_site
from loremaster.rulesets.fgc.orders.spy import Spy, SpyPlan, require_bonus
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.words import RP


class Deception(Keyword):
    DISGUISE = "disguise"
    MAP = "map"
    RUMOUR = "rumour"


@dataclass(kw_only=True, eq=False)
class DeceivePlan(SpyPlan):
    deception: Deception
    site: str
    """The hex of a disguise, or the world whose news is delayed."""
    story: str


class Deceive(PaidOrder):
    """Hide what you do, or lay it at another's door. You never see the dice."""

    verb = "deceive"
    example = "- deceive: disguise\n  at: Tikonov\n  blame: Free Worlds League"

    deceive: Deception
    """`disguise` your raids, battles and teams in a hex this turn; keep a world's changes off the
    `map` for a turn; or spread a `rumour`."""
    at: Text | None = None
    """For `disguise`: the hex, or a world in it. For `map`: your world."""
    blame: Text | None = None
    """The faction to frame, or that the rumour is about."""
    about: Text | None = None
    """For `rumour`: what you want people to believe."""
    bonus: Whole = 0
    """+1, +2 or +3 on the roll, for 2, 4 or 8 times the price."""

    def plan(self, desk: Desk) -> DeceivePlan:
        (site, subject), blamed, _ = together(
            lambda: self._site(desk),
            lambda: other_faction(desk, self.blame, "blame") if self.blame else None,
            lambda: require_bonus(desk, self.bonus),
        )
        if blamed and self.deceive == Deception.MAP:
            raise RefusalError("“deceive: map” blames no one. Remove it.", "blame")
        subject += f", blaming {blamed.name}" if blamed else ""
        key = f"deceive {self.deceive} {site}"
        spy = Spy(
            spy=Task.DISINFORMATION, bonus=self.bonus, priority=self.priority, source=self.source
        )
        return DeceivePlan(
            order=spy,
            faction=desk.me,
            key=key,
            summary=f"Deceive: {subject}",
            rule="fgc.intel.disinformation",
            cost={RP: desk.rules.intelligence.price(Task.DISINFORMATION, self.bonus)},
            claims={f"{key} {fold(self.about or '')}": f"this turn's one try at {subject}"},
            hex="",
            rival=blamed.id if blamed else "",
            subject=subject,
            deception=self.deceive,
            site=site,
            story=self.about or "",
        )

    def _site(self, desk: Desk) -> tuple[str, str]:
        rumour = self.deceive == Deception.RUMOUR
        if (bool(self.about), bool(self.at)) != (rumour, not rumour):
            needed, other = ("about", "at") if rumour else ("at", "about")
            raise RefusalError(f"“{self.deceive}” needs “{needed}”, and no “{other}”.", "deceive")
        if rumour:
            return "", f"the rumour “{self.about}”"
        if self.deceive == Deception.MAP:
            world = own_site(desk, self.at or "", "at")
            return world.id, f"hiding the changes on {world.name}"
        hex_id, _ = desk.place(self.at or "", "at")
        return hex_id, f"a disguise for forces in hex {hex_id}"
