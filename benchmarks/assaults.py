"""How Total War's house tables play: many assaults, through the real resolver.

python benchmarks/assaults.py [TRIALS] [TABLE OVERRIDES AS JSON]
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

from loremaster.core.dice import Dice
from loremaster.core.orders import Order
from loremaster.core.turn import Turn
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.move import Deploy
from loremaster.rulesets.total_war.state import State
from loremaster.workflow.engine import Engine, load_engine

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


def main(trials: str = "200", overrides: str = "{}") -> None:
    engine = load_engine("total-war", json.loads(overrides))
    print("No defences, won in four turns, at 1:1, 2:1 and 3:1")
    for garrison in ("massed", "reacting", "static"):
        print(f"  {garrison}:", *(rate(engine, int(trials), n, 0, garrison) for n in (1, 2, 3)))
    print("A capital that reacts, won in eight turns, at 2:1, 3:1, 4:1 and 6:1")
    for pd in range(6):
        rates = (rate(engine, int(trials), n, pd, "reacting", capital=True) for n in (2, 3, 4, 6))
        print(f"  PD {pd}:", *rates)


if __name__ == "__main__":
    main(*sys.argv[1:])
