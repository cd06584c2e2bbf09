"""Offers to spy, recruit and make propaganda."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial

from loremaster.core.menu import Action, Bands, Cost, Offer
from loremaster.core.offers import ONE, PAID, Limits
from loremaster.rulesets.total_war.covert.aiming import world_bar
from loremaster.rulesets.total_war.covert.missions import LONG, ON_GENERALS, Mission
from loremaster.rulesets.total_war.covert.propaganda import propaganda_bar
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.menu.vocabulary import rivals
from loremaster.rulesets.total_war.words import CREDITS, Mood
from loremaster.rulesets.total_war.worlds import World

_LABELS = {
    Mission.SURVEY: "Spy on a world",
    Mission.MOVEMENTS: "Watch movements",
    Mission.COUNTER: "Counter-intelligence",
    Mission.SABOTAGE: "Sabotage PD",
}
_MISSIONS = {
    mission: Action(
        _LABELS.get(mission, mission.capitalize()),
        "spy",
        target_field="against" if mission == Mission.KILL_LEADER else "at",
        fixed={"spy": mission.value},
        free=(
            *["cause"] * (mission == Mission.POPULATION),
            *["repeat"] * (mission not in LONG),
            *PAID,
        ),
    )
    for mission in Mission
}
RECRUIT = Action("Recruit cells", "recruit", fixed={"recruit": "1"}, times="recruit", free=PAID)
PRAISE, SMEAR = (
    Action(label, "propaganda", "", "propaganda", fixed, times="tries", free=("repeat", *PAID))
    for label, fixed in (("Propaganda", {}), ("Propaganda attack", {"attack": "yes"}))
)
_CELLS, _TRIES = "free cells", "tries in a propaganda attack"


def covert_offers(desk: Desk, limits: Limits) -> Iterator[Offer]:
    rules, bands = desk.rules.covert, _alike(desk)

    def offer(action: Action, price: Cost, bar: Callable[[World], object]) -> Iterator[Offer]:
        prices = [None if bar(desk.worlds[band[0]]) else price for band in bands]
        if price in prices:
            yield Offer(action, prices, bands)

    idle, producing = desk.own.agency.idle, desk.rules.is_production_turn(desk.turn)
    limits |= {_CELLS: Decimal(max(0, idle)), _TRIES: Decimal(rules.propaganda.most_attacks)}
    for mission in (each for each in Mission if idle > 0 and (producing or each not in LONG)):
        action, price = _MISSIONS[mission], {CREDITS: rules.missions[mission].cost, _CELLS: ONE}
        if mission in ON_GENERALS:
            yield from offer(action, price, lambda world: world.owner in (None, desk.me))
        elif mission != Mission.KILL_LEADER:
            yield from offer(action, price, partial(world_bar, desk, mission))
        elif others := rivals(desk):
            yield Offer(action, [price], [others])
    yield Offer(RECRUIT, [{CREDITS: rules.cells.price}])
    praise, smear = {CREDITS: rules.propaganda.own.cost}, {CREDITS: rules.propaganda.attack.cost}
    yield from offer(PRAISE, praise, partial(propaganda_bar, desk, attack=False))
    yield from offer(SMEAR, smear | {_TRIES: ONE}, partial(propaganda_bar, desk, attack=True))


def _alike(desk: Desk) -> Bands:
    """The whole map, in groups that no covert rule tells apart, so that it is listed only once."""
    contacts, least = desk.view.contacts, desk.rules.economy.least_population
    singular = {*contacts.revolts, *contacts.governors, *contacts.smeared}
    sides = dict.fromkeys(desk.friends, "ally") | {None: "nobody", desk.me: "own"}
    moods = {Mood.LOYAL: 1, Mood.REBELLIOUS: -1}
    bands = defaultdict(list)
    for id_, world in desk.worlds.items():
        traits = (
            sides.get(world.owner),
            moods.get(world.loyalty),
            world.pd > 0,
            world.population > least,
            id_ in desk.forces,
        )
        bands[id_ if id_ in singular else traits].append(id_)
    return list(bands.values())
