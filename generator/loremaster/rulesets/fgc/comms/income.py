"""The lines that communications add to a faction's income."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, show
from loremaster.rulesets.fgc.comms.network import billable_ics, size
from loremaster.rulesets.fgc.comms.outages import blockage_percent, loss_percent
from loremaster.rulesets.fgc.comms.saved import Cause, Terms
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.purse import Grant
from loremaster.rulesets.fgc.words import RP

FEES = "fgc.comms.fees"
RULES = {
    Cause.BLANKET: "fgc.comms.blanket",
    Cause.FAILURE: "fgc.comms.calibration",
    Cause.ROUTING: "fgc.comms.routing",
    Cause.STATION: "fgc.comms.hpg-loss",
}


def comms_grants(desk: Desk, earning: Mapping[str, Decimal]) -> Iterator[Grant]:
    """`earning` is what each world would bring in with its communications whole."""
    left = sum(earning.values(), ZERO)
    for loss in _outage_losses(desk, earning):
        left += loss.amount
        yield loss
    comms = desk.own.comms
    if comms.provider and comms.provider in desk.view.factions and comms.cut_off_since is None:
        due = fee(desk, comms.provider, desk.me, comms.terms)
        name = desk.view.factions[comms.provider].name
        yield Grant(RP, -min(due, left), f"HPG fees to {name}", FEES)


def fee(desk: Desk, provider: str, client: str, terms: Terms) -> Decimal:
    hexes = desk.view.hexes
    ics = billable_ics(hexes, provider, desk.rules.comms.homeworld_ics) if terms.per_ic else 0
    return terms.per_ic * ics + (terms.per_hex * size(hexes, client) if terms.per_hex else ZERO)


def _outage_losses(desk: Desk, earning: Mapping[str, Decimal]) -> Iterator[Grant]:
    """Each world suffers only the worst loss that reaches it (r.outage-stack)."""
    blocked = blockage_percent(desk.rules, desk.own.comms.blockage, desk.turn)
    hit: dict[tuple[Decimal, str, str], Decimal] = defaultdict(Decimal)
    for world, amount in earning.items():
        outage = desk.worlds[world].outage
        percent = loss_percent(desk.rules, outage, desk.turn)
        if outage and percent >= blocked:
            hit[percent, outage.cause, RULES[outage.cause]] += amount
        elif blocked:
            hit[blocked, "blocked borders", "fgc.comms.partial"] += amount
    for (percent, cause, rule), amount in sorted(hit.items(), reverse=True):
        reason = f"Lost to {cause} ({show(percent)}% of {show(amount)} RP)"
        yield Grant(RP, -cents(amount * percent / 100), reason, rule)
