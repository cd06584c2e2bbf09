"""A bot's spies and propaganda. It never searches, since its ships have other orders."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from random import Random

from loremaster.rulesets.total_war.covert.aiming import frontier, obstacle
from loremaster.rulesets.total_war.covert.bases import Settle
from loremaster.rulesets.total_war.covert.cells import Recruit
from loremaster.rulesets.total_war.covert.missions import LONG, Mission
from loremaster.rulesets.total_war.covert.propaganda import Propaganda
from loremaster.rulesets.total_war.covert.spying import Spy
from loremaster.rulesets.total_war.covert.turncoats import Command
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.words import Mood

_WORLDS_TO_A_CELL = 6
_MOST_CELLS = 8
_PLOTS = (
    *(Mission.INCITE, Mission.INCITE, Mission.BRIBE, Mission.SABOTAGE),
    *(Mission.REPLACE_GOVERNOR, Mission.REPLACE_GENERAL, Mission.KILL_GENERAL),
)


def covert_bot(desk: Desk, credits: Decimal, random: Random) -> list[TwOrder]:
    rules, agency, contacts = desk.rules.covert, desk.own.agency, desk.view.contacts
    orders: list[TwOrder] = list(islice(Settle.options(desk), 1))
    ready = [
        tag
        for tag, asset in contacts.turncoats.items()
        if desk.relations.hostile(desk.me, asset.faction)
        if any(not unit.at.in_space for unit in desk.forces.get(asset.world or "", ()))
    ]
    orders += [Command(command=tuple(ready))] * bool(ready)
    idle = agency.idle
    for mission, world in dict.fromkeys(_missions(desk, random)):
        if idle > 0 and (cost := rules.missions[mission].cost) <= credits:
            idle, credits = idle - 1, credits - cost
            orders.append(Spy(spy=mission, at=desk.spelling(desk.worlds[world])))
    wanted = min(_MOST_CELLS, 1 + len(desk.holdings) // _WORLDS_TO_A_CELL)
    if desk.holdings and agency.cells < wanted and credits >= rules.cells.price:
        credits -= rules.cells.price
        orders.append(Recruit(recruit=1))
    # New units are questionable on a world that is less than content.
    sullen = [w for w in desk.holdings if w.factories and w.loyalty.rank < Mood.CONTENT.rank]
    if sullen and credits >= rules.propaganda.own.cost:
        orders.append(Propaganda(propaganda=desk.spelling(random.choice(sullen))))
    return orders


def _missions(desk: Desk, random: Random) -> Iterator[tuple[Mission, str]]:
    """Those that are legal, the most wanted first."""
    contacts, front = desk.view.contacts, frontier(desk)
    targets = random.sample(front, min(len(front), _MOST_CELLS))
    yield from ((Mission.SURVEY, world.id) for world in targets[:1])
    for world in targets[:1]:
        plot = random.choice(_PLOTS)
        useless = obstacle(desk.rules, plot, world, revolt=world.id in contacts.revolts)
        timely = plot not in LONG or desk.rules.is_production_turn(desk.turn)
        if timely and not useless and world.id not in contacts.governors:
            yield plot, world.id
    yield from ((Mission.COUNTER, w.id) for w in desk.holdings if w.id == desk.own.capital)
    yield from ((Mission.TRACE, world) for world in contacts.smeared[:1])
    yield from ((Mission.SURVEY, world.id) for world in targets)
