"""What the public map says of each faction. It reads the same from any view."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.phrases import industry
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.worlds import World


def public_holdings(view: View) -> dict[str, list[World]]:
    held: dict[str, list[World]] = {id_: [] for id_ in sorted(view.factions)}
    for world in view.worlds():
        if world.owner and not world.hidden:
            held[world.owner].append(world)
    return held


def standing(worlds: Sequence[World]) -> dict[str, Decimal]:
    return {
        "Worlds": Decimal(len(worlds)),
        "Population": Decimal(sum(world.population for world in worlds)),
        "Factories": Decimal(sum(len(world.factories) for world in worlds)),
    }


def profile(rules: Rules, view: View, faction: str, worlds: Sequence[World]) -> list[Table]:
    realm = view.factions[faction]
    facts = {
        "Kind": str(realm.kind).capitalize(),
        "Capital": next((w.name for w in view.worlds() if w.id == realm.capital), ""),
        "ComStar": "Under a blackout" if realm.blackout else "",
        "In mourning": f"Until turn {realm.mourning_until}" * (realm.mourning_until >= view.turn),
    }
    chief = [world for world in worlds if world.factories or world.pd or world.id == realm.capital]
    return [
        Table("The realm", ("Fact", "Value"), [pair for pair in facts.items() if pair[1]]),
        Table(
            "Chief worlds",
            ("World", "Hex", "Population", "Loyalty", "PD", "Factories"),
            [
                (w.name, w.hex, w.population, str(w.loyalty), w.pd, industry(w))
                for w in sorted(chief, key=lambda w: (-w.population, w.name, w.id))
            ],
            note=f"PD is planetary defence. As a house value, each point of population pays "
            f"{rules.economy.income_per_head} credits a turn.",
        ),
    ]
