"""How Total War's house tables play: assaults through the real resolver, and opening budgets.

python benchmarks/balance.py [TRIALS] [TABLE OVERRIDES AS JSON]
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.orders import Order
from loremaster.core.turn import Turn
from loremaster.rulesets.total_war.budget import bills, income
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.move import Deploy
from loremaster.rulesets.total_war.state import State
from loremaster.workflow.engine import Engine, find_ruleset, load_engine
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.scenario import Start, set_up

REGIMENT = [{"type": f"{weight} mech", "stars": 1} for weight in ("medium", "medium", "heavy")]
SPOTS = ("port", "base", "city", "factory")


def position(ratio: float, pd: int, garrison: str, *, capital: bool) -> State:
    """A regiment for each of the world's locations, and `ratio` times as many next door."""
    spots = SPOTS[: 3 + capital]
    guards = {
        f"g{n}": {"name": f"G{n}", "world": "b", "at": spot, "battalions": REGIMENT}
        for n, spot in enumerate(["port"] * len(spots) if garrison == "massed" else spots)
    }
    force: dict[str, Any] = {}
    for n in range(round(ratio * len(spots))):
        force[f"r{n}"] = {"name": f"R{n}", "world": "a", "battalions": REGIMENT}
        force[f"d{n}"] = {"name": f"D{n}", "world": "a", "hull": {"type": "overlord"}}
        force[f"j{n}"] = {"name": f"J{n}", "world": "a", "hull": {"type": "merchant"}}
    target = {"name": "B", "owner": "blue", "pd": pd, "factories": {"f": {}} if capital else {}}
    worlds = {"a": {"name": "A", "owner": "red", "links": ["b"]}, "b": target}
    factions = {
        id_: {"name": id_, "colour": "#000000", "credits": 10**6, "units": units}
        for id_, units in (("red", force), ("blue", guards))
    }
    if capital:
        factions["blue"] |= {"capital": "b", "leader": {"name": "L", "world": "b"}}
    hexes = {"500500": {"worlds": worlds}}
    return State.model_validate({"turn": 2, "factions": factions, "hexes": hexes})


def reinforcements(state: State) -> Iterator[Order]:
    """The whole garrison marches to the location where it is being attacked."""
    guards = state.factions["blue"].units
    fronts = {u.at for u in state.factions["red"].units.values()} & {u.at for u in guards.values()}
    for front in sorted(fronts)[:1]:
        if reserves := [id_ for id_, unit in guards.items() if unit.at != front]:
            yield Deploy.model_validate({"deploy": reserves, "to": front.value})


def falls(engine: Engine, state: State, garrison: str, turns: int, seed: str) -> bool:
    """The attacker gives one assault order, which goes on by itself."""
    orders: dict[str, list[Order]] = {"red": [Assault(assault="b", with_=("all at A",))]}
    for turn in range(turns):
        dice = (Dice(f"{kind} {seed} {turn}".encode()) for kind in ("open", "covert"))
        state = engine.ruleset.resolve(engine.rules, state, Turn(orders, *dice)).state
        if state.hexes["500500"].worlds["b"].owner == "red":
            return True
        orders = {"blue": list(reinforcements(state))} if garrison == "reacting" else {}
    return False


def rate(
    engine: Engine, trials: int, ratio: float, pd: int, garrison: str, *, capital: bool = False
) -> int:
    """The percent of assaults that win: within four turns, or eight against a capital."""
    state = position(ratio, pd, garrison, capital=capital)
    wins = (falls(engine, state, garrison, 4 + 4 * capital, str(n)) for n in range(trials))
    return round(100 * sum(wins) / trials)


def upkeep_shares(overrides: dict[str, Any], seeds: int = 5) -> dict[str, list[int]]:
    """By kind of faction, the percent of each one's first income that its forces cost."""
    shares = defaultdict(list)
    for seed in range(seeds):
        entropy, ruleset = Entropy(str(seed)), find_ruleset("total-war")
        setup, tables = set_up(ruleset, Start(scenario="full"), entropy)
        rules = load_engine("total-war", tables | overrides).rules
        state = ruleset.create(rules, setup, entropy.dice("forces"))
        for id_, faction in state.factions.items():
            desk = Desk(rules, ruleset.view(rules, state, Audience(id_)))
            due = sum(bill.amount for bill in bills(desk, desk.standing))
            earned = sum(grant.amount for grant in income(desk, blackout=False))
            shares[faction.kind].append(round(100 * due / earned))
    return shares


def main(trials: str = "100", overrides: str = "{}") -> None:
    engine = load_engine("total-war", json.loads(overrides))
    print("No defences, won in four turns, at 1:1, 2:1 and 3:1")
    for garrison in ("massed", "reacting", "static"):
        print(f"  {garrison}:", *(rate(engine, int(trials), n, 0, garrison) for n in (1, 2, 3)))
    print("A capital that reacts, won in eight turns, at 2:1, 3:1, 4:1 and 6:1")
    for pd in range(6):
        rates = (rate(engine, int(trials), n, pd, "reacting", capital=True) for n in (2, 3, 4, 6))
        print(f"  PD {pd}:", *rates)
    print("Opening upkeep, as a percent of income")
    for kind, shares in sorted(upkeep_shares(json.loads(overrides)).items()):
        print(f"  {kind}: {min(shares)} to {max(shares)}, in {len(shares)} factions")


if __name__ == "__main__":
    main(*sys.argv[1:])
