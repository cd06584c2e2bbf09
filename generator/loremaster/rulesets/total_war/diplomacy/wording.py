"""Treaties and deals in words."""

from collections.abc import Mapping

from loremaster.core.amounts import show
from loremaster.core.names import counted, listing
from loremaster.rulesets.total_war.diplomacy.saved import Deal, Due, Treaty
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import Make, Pact

TITLES = {
    Pact.PEACE: "non-aggression treaty",
    Pact.ALLIANCE: "military alliance",
    Pact.TRADE: "trade agreement",
}


def title(treaty: Treaty) -> str:
    """`secret military alliance`."""
    return f"{'secret' if treaty.secret else 'public'} {TITLES[treaty.kind]}"


def goods_of(due: Due) -> str:
    """`2 second line heavy mech`, as an order gives it."""
    make = "" if due.make == Make.INNER_SPHERE else f"{due.make} "
    return f"{due.count} {make}{due.goods}" if due.goods else ""


def handovers(deal: Deal, factions: Mapping[str, PublicFaction]) -> str:
    """One instalment."""
    parts = []
    for party, due in sorted(deal.dues.items()):
        things = [f"{show(due.credits)} credits" if due.credits else "", goods_of(due)]
        if given := listing([thing for thing in things if thing]):
            parts.append(f"{factions[party].name} gives {given}")
    return ", and ".join(parts)


def terms_of(deal: Deal, factions: Mapping[str, PublicFaction]) -> str:
    """All that is still to be done under it, without a full stop."""
    parts = []
    if deal.instalments and (each := handovers(deal, factions)):
        often = f"each turn for {counted(deal.instalments, 'turn')}"
        parts.append(f"{each}, {often if deal.instalments > 1 else 'once'}")
    if deal.terms:
        parts.append(f"“{deal.terms}”")
    return "; ".join(parts) or "nothing more is owed"
