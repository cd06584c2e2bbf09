"""Phases 7 and 11: batchalls, and the Trials of Possession that they start."""

from dataclasses import dataclass
from decimal import Decimal

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event, Verdict
from loremaster.core.names import fold
from loremaster.rulesets.total_war.clans.bids import (
    Declared,
    bid_down,
    declare,
    fit_for,
    strength,
    within,
)
from loremaster.rulesets.total_war.clans.challenge import ChallengePlan
from loremaster.rulesets.total_war.clans.choices import Bid, TrialSite
from loremaster.rulesets.total_war.clans.circle import fight_out
from loremaster.rulesets.total_war.clans.leaving import put_down, send_back
from loremaster.rulesets.total_war.clans.motions import ClanOrderVoid
from loremaster.rulesets.total_war.clans.prizes import RULE, Wager, equal_wager, pay_wager
from loremaster.rulesets.total_war.clans.roll import bloodnames_of, is_sanctuary, owes_batchall
from loremaster.rulesets.total_war.clans.saved import Batchall, Stake
from loremaster.rulesets.total_war.combat.bodies import Body, troops
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.rules.book import BatchallTiming
from loremaster.rulesets.total_war.words import HONOR, Spot


class BatchallIssued(Event):
    """Its factions, like those of the events below, are the challenger and the defender."""

    kind = "batchall_issued"
    section = "Trials"
    world: str
    prize: str
    force: tuple[Declared, ...]
    preemptive: TrialSite | None
    turn: int | None
    """When it will be fought, if not at once."""


class BatchallAnswered(Event):
    kind = "batchall_answered"
    section = "Trials"
    world: str
    site: TrialSite
    defence: tuple[Declared, ...] | None
    """None if it is not declared."""
    counter_prize: str
    bid: tuple[Declared, ...]


class TrialDecided(Event):
    kind = "trial_decided"
    section = "Trials"
    world: str
    winner: str
    prize: str
    """What the winner has won, if anything."""
    paid: bool
    fought: bool


class TrialVoid(Event):
    kind = "trial_void"
    section = "Trials"
    world: str


@dataclass
class Terms:
    site: TrialSite
    attackers: list[Body]
    defenders: list[Body]
    disclosed: bool


def issue_batchalls(game: Game) -> None:
    """The challengers wait with their Clan's `heritage` until their trial is fought."""
    later = game.rules.options.batchall == BatchallTiming.NEXT_TURN
    for mission in list(game.missions):
        plan = mission.plan
        if not isinstance(plan, ChallengePlan):
            continue
        force, clan = game.force(mission), plan.faction
        batchall = Batchall(
            world=plan.target,
            defender=plan.defender,
            stake=plan.stake,
            units=[unit.id for unit in force],
            came_from=mission.came_from if plan.route else None,
            unit=_unit_called(game, plan),
            preemptive=plan.preemptive,
        )
        if not (wager := _wager(game, batchall)):
            why = f"{game.factions[plan.defender].name} has no such prize there, so you turn back."
            game.report(plan, Verdict.FAILED, ClanOrderVoid(why=why))
            send_back(game, force, batchall.came_from)
            continue
        world = game.worlds[plan.target]
        if plan.preemptive and owes_batchall(game.state.council, clan, plan.defender):
            reason = f"Pre-emptive batchall at {world.name}"
            game.post(clan, HONOR, game.rules.clans.honor.preemptive, reason, plan.rule)
        game.factions[clan].heritage.batchalls.append(batchall)
        issued = BatchallIssued(
            place=world.id,
            factions=(clan, plan.defender),
            world=world.name,
            prize=wager.in_words(game),
            force=declare(troops(force)),
            preemptive=plan.preemptive,
            turn=game.turn + 1 if later else None,
        )
        game.announce(world.id, issued.factions, issued)
        if later:
            game.report(plan, Verdict.UNDER_WAY, issued)
    for clan, own in game.factions.items():
        for batchall in own.heritage.batchalls:
            game.records.safcon.update(u.id for u in _force(game, clan, batchall) if u.at.in_space)


def _unit_called(game: Game, plan: ChallengePlan) -> str | None:
    here = (u for u in game.units_at(plan.target) if u.faction == plan.defender and not u.command)
    return next(
        (unit.id for unit in here if plan.unit and fold(unit.name) == fold(plan.unit)), None
    )


def _force(game: Game, clan: str, batchall: Batchall) -> list[Unit]:
    here = game.units_at(batchall.world)
    return [unit for unit in here if unit.faction == clan and unit.id in batchall.units]


def _wager(game: Game, batchall: Batchall) -> Wager | None:
    """None if the defender no longer has it. A unit cannot escape by leaving once it is named."""
    defender, stake = game.factions[batchall.defender], batchall.stake
    unit = next(iter(game.units(defender.id, [batchall.unit or ""])), None)
    gone = (
        game.worlds[batchall.world].owner != defender.id
        or (stake == Stake.UNIT and not unit)
        or (stake == Stake.BLOODNAME and not bloodnames_of(game.rules, defender))
    )
    return None if gone else Wager(stake, defender.id, batchall.world, unit)


def fight_for_possession(game: Game) -> None:
    later = game.rules.options.batchall == BatchallTiming.NEXT_TURN
    plans = {(plan.faction, plan.target): plan for plan in game.plans_of(ChallengePlan)}
    due = []
    for clan, own in game.factions.items():
        older = game.desks[clan].own.heritage.batchalls
        due += [(clan, each) for each in own.heritage.batchalls if each in older or not later]
        own.heritage.batchalls = [b for b in own.heritage.batchalls if later and b not in older]
    due.sort(key=lambda each: game.covert.lot("trial order", each[1].world, each[0]))
    for clan, batchall in due:
        news, won = _trial(game, clan, batchall)
        game.announce(batchall.world, news.factions, news)
        if plan := plans.get((clan, batchall.world)):
            game.report(plan, Verdict.DONE if won else Verdict.FAILED, news)
        if game.worlds[batchall.world].owner == clan:
            put_down(game, _force(game, clan, batchall), clan, batchall.world)
        else:
            send_back(game, _force(game, clan, batchall), batchall.came_from)


def _trial(game: Game, clan: str, batchall: Batchall) -> tuple[Event, bool]:
    world, defender, table = game.worlds[batchall.world], batchall.defender, game.rules.clans.honor
    sides, force, wager = (clan, defender), _force(game, clan, batchall), _wager(game, batchall)
    closed = batchall.stake == Stake.ENCLAVE and is_sanctuary(game.state, world, clan)
    if closed or not (wager and force):
        return TrialVoid(place=world.id, factions=sides, world=world.name), False
    terms, counter = _terms(game, clan, batchall, force), None
    if (
        terms.defenders
        and not batchall.preemptive
        and game.standing(defender, world.id).batchall_prize
    ):
        counter = equal_wager(game, wager, clan, force)
    if owes_batchall(game.state.council, defender, clan):
        if counter:
            reason = f"Asked a prize at {world.name}"
            game.post(defender, HONOR, table.counter_prize, reason, "tw.clan.batchall")
        if not (terms.disclosed or batchall.preemptive):
            game.post(
                defender, HONOR, table.hidden_defence, f"Hid the defence of {world.name}", RULE
            )
    answered = BatchallAnswered(
        place=world.id,
        factions=sides,
        world=world.name,
        site=terms.site,
        defence=declare(terms.defenders) if terms.disclosed else None,
        counter_prize=counter.in_words(game) if counter else "",
        bid=declare(terms.attackers),
    )
    game.announce(world.id, sides, answered)
    ground = Spot.REPOSITORY if wager.stake == Stake.BLOODNAME else Spot.BASE
    at = Spot.ORBIT if terms.site == TrialSite.SPACE else ground
    won = fight_out(game, world.id, at, terms.attackers, terms.defenders)
    winner, prize = (clan, wager) if won else (defender, counter)
    decided = TrialDecided(
        place=world.id,
        factions=sides,
        world=world.name,
        winner=winner,
        prize=prize.in_words(game) if prize else "",
        paid=bool(prize and pay_wager(game, prize, winner)),
        fought=bool(terms.attackers and terms.defenders),
    )
    return decided, won


def _terms(game: Game, clan: str, batchall: Batchall, force: list[Unit]) -> Terms:
    """A site at which one side has nothing gives way to one at which both can fight."""
    gauge, world = game.gauge, batchall.world
    ours, theirs = game.standing(clan, world), game.standing(batchall.defender, world)
    sent = [unit for unit in force if game.orders_of(unit).batchall_bid != Bid.NONE]
    here = [unit for unit in game.units_at(world) if unit.faction == batchall.defender]
    guard = [unit for unit in here if game.orders_of(unit).batchall_defence != Bid.NONE]
    wish = batchall.preemptive or theirs.batchall_site or TrialSite.SURFACE
    able = {site: (fit_for(gauge, sent, site), fit_for(gauge, guard, site)) for site in TrialSite}
    site = max(TrialSite, key=lambda s: (all(able[s]), bool(able[s][0]), s == wish))
    attackers, defenders = able[site]
    sentence = game.state.council.sentences.get(batchall.defender)
    if sentence and sentence.bid and sentence.absorber == clan:
        attackers = within(gauge, attackers, percent_of(strength(gauge, attackers), sentence.bid))
    if batchall.preemptive:
        attackers = bid_down(gauge, attackers, ours.batchall_bid, None)
        defenders = bid_down(gauge, defenders, theirs.batchall_defence, strength(gauge, attackers))
        return Terms(site, attackers, defenders, disclosed=False)
    defenders = bid_down(gauge, defenders, theirs.batchall_defence, strength(gauge, attackers))
    disclosed = bool(theirs.disclose_defence)
    known: Decimal | None = strength(gauge, defenders) if disclosed else None
    return Terms(site, bid_down(gauge, attackers, ours.batchall_bid, known), defenders, disclosed)
