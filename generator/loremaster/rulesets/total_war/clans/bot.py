"""A bot Khan: it votes its interest, musters bondsmen, invades, and challenges its neighbours."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from random import Random

from loremaster.rulesets.total_war.clans.bondsmen_order import Bondsmen
from loremaster.rulesets.total_war.clans.challenge import Challenge
from loremaster.rulesets.total_war.clans.choices import Vote
from loremaster.rulesets.total_war.clans.council_orders import CastVote, Contest, Propose
from loremaster.rulesets.total_war.clans.enemies import feuds
from loremaster.rulesets.total_war.clans.invasion import linked_to
from loremaster.rulesets.total_war.clans.roll import honor_of, is_clan, is_sanctuary, known_clans
from loremaster.rulesets.total_war.clans.saved import ELECTION, Business, Motion, Stake
from loremaster.rulesets.total_war.clans.task_force import task_force
from loremaster.rulesets.total_war.clans.voyage import Voyage
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import TwOrder

_NEARBY = 30
"""How many of the nearest worlds it looks at for a trial."""
_BOLDNESS = 0.35
"""The chance that it issues a batchall in a turn."""


def clan_bot(desk: Desk, _credits: Decimal, random: Random) -> list[TwOrder]:
    if not desk.own.is_clan:
        return []
    return [*_politics(desk, random), *_bondsmen(desk), *_voyages(desk), *_trials(desk, random)]


def _politics(desk: Desk, random: Random) -> Iterator[TwOrder]:
    council, others = desk.view.council, known_clans(desk)
    rivals = feuds(council, desk.me)
    for key, motion in sorted(council.motions.items()):
        yield CastVote(vote=key, cast=Vote.YES if _favours(desk, motion, rivals) else Vote.NO)
    if council.election:
        barred = {council.unseated, *council.sentences, *rivals}
        field = [c for c in (desk.own, *others) if c.id not in barred]
        random.shuffle(field)
        yield from (CastVote(vote=ELECTION, for_=c.id) for c in sorted(field, key=honor_of)[-1:])
    if desk.rules.is_production_turn(desk.turn):
        yield from (Propose(propose=Business.ABSORB, clan=c.id) for c in others if honor_of(c) <= 0)
        if _favours(desk, Motion(business=Business.DEPOSE, clan=council.ilkhan), rivals):
            yield Propose(propose=Business.DEPOSE)
    for order in Contest.options(desk):
        decision = council.decisions[order.contest]
        if decision.clan == desk.me and decision.carried and decision.business != Business.ELECT:
            yield order


def _favours(desk: Desk, motion: Motion, rivals: set[str]) -> bool:
    if not motion.clan:
        return not rivals.intersection(motion.proposers)
    honor, own = honor_of(desk.view.factions[motion.clan]), honor_of(desk.own)
    if motion.business == Business.ELECT:
        return motion.clan not in rivals and honor >= own
    if motion.business == Business.DEPOSE:
        return motion.clan != desk.me and (motion.clan in rivals or honor * 2 < own)
    return motion.clan in rivals or honor <= 0


def _bondsmen(desk: Desk) -> Iterator[TwOrder]:
    """Honor is income, so it spends only what it has won."""
    if honor_of(desk.own) > desk.rules.clans.honor.start:
        worthwhile = (order for order in Bondsmen.options(desk) if not order.raise_)
        yield from islice(worthwhile, 1)


def _voyages(desk: Desk) -> Iterator[TwOrder]:
    if staging := desk.view.council.staging.get(desk.me):
        front = linked_to(desk.starways, staging)
        for world in sorted(desk.forces.keys() - front):
            if force := task_force(desk, world, garrison=world == desk.own.capital):
                yield Voyage(voyage=tuple(unit.id for unit in force))


def _trials(desk: Desk, random: Random) -> Iterator[TwOrder]:
    doomed = [c for c, s in desk.view.council.sentences.items() if s.absorber in (None, desk.me)]
    if not doomed and (honor_of(desk.own) <= 2 or random.random() > _BOLDNESS):
        return
    bases = [world.id for world in desk.holdings if world.id in desk.forces]
    random.shuffle(bases)
    for base in bases:
        near = (desk.worlds[id_] for id_, _ in islice(desk.starways.spread([base]), _NEARBY))
        marks = [w for w in near if w.owner not in desk.friends and is_clan(desk.view, w.owner)]
        if marks and (force := task_force(desk, base, garrison=base == desk.own.capital)):
            capitals = {desk.view.factions[clan].capital for clan in doomed}
            world = next((w for w in marks if w.id in capitals), None) or random.choice(marks[:3])
            stake = Stake.BLOODNAME if is_sanctuary(desk.view, world, desk.me) else Stake.ENCLAVE
            yield Challenge(challenge=world.id, for_=stake, with_=tuple(unit.id for unit in force))
            return
