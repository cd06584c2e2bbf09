"""Phase 4: counterintelligence, then turned agents, then every other operation."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from loremaster.core.events import Verdict
from loremaster.core.names import slug
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.comms.outages import intel_modifier
from loremaster.rulesets.fgc.events.intelligence import Audited, NothingLearned, OnGuard, SpyAudit
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.intelligence.deception import mask_forces
from loremaster.rulesets.fgc.intelligence.defence import expose, find_clues, turn_agents
from loremaster.rulesets.fgc.intelligence.facts import Facts
from loremaster.rulesets.fgc.intelligence.reports import Reporter
from loremaster.rulesets.fgc.intelligence.secrets import bodyguard_penalty, espionage_target
from loremaster.rulesets.fgc.movement.hunting import plot_hunts
from loremaster.rulesets.fgc.orders.deceive import DeceivePlan
from loremaster.rulesets.fgc.orders.spy import SpyPlan
from loremaster.rulesets.fgc.rules.intelligence import HIGHEST_ROLL, Task


def gather_intelligence(game: Game) -> None:
    plans, facts = game.plans_of(SpyPlan), Facts(game)
    penalties = {}
    for plan in plans:
        if plan.order.spy == Task.COUNTER:
            penalties[plan.faction] = plan.order.bonus
            game.report(plan, Verdict.DONE, OnGuard(penalty=plan.order.bonus))
    attempts = list(_roll(facts, [p for p in plans if p.order.spy != Task.COUNTER], penalties))
    turn_agents(game, attempts)
    for attempt in attempts:
        _report(facts, attempt)
    find_clues(game, attempts, penalties)
    plot_hunts(game, attempts)
    mask_forces(game)
    if attempts:
        game.journal.tell_gm(SpyAudit(operations=tuple(map(_audited, attempts))))


def _roll(
    facts: Facts, plans: Sequence[SpyPlan], penalties: Mapping[str, int]
) -> Iterator[Attempt]:
    game = facts.game
    keys: Counter[tuple[str, str]] = Counter()
    labels: set[str] = set()
    for plan in plans:
        order, desk = plan.order, game.desks[plan.faction]
        units = facts.named(desk, plan.rival, order.unit) if order.unit else []
        if order.spy in (Task.FORMATION, Task.TEAM):
            units = units or facts.teams(desk, plan.hex, plan.rival, order.unit or "")
        key = " ".join(filter(None, (order.spy, plan.hex, plan.rival, *(u.id for u in units))))
        if isinstance(plan, DeceivePlan):
            key = plan.key
        label = slug(
            f"{plan.faction} {order.spy} {order.unit or order.about or plan.hex or plan.rival}",
            labels,
        )
        tracing = order.spy == Task.TEAM
        targets = sorted({unit.faction for unit in units}) if tracing else _targets(facts, plan)
        outage = intel_modifier(game.state, game.rules, plan.faction, plan.hex, plan.rival or None)
        bonus = order.bonus + outage + game.rules.mercenaries.intelligence * desk.own.mercenary
        if order.spy == Task.VIP:
            bonus -= bodyguard_penalty(game, plan)
        yield Attempt(
            game=game,
            plan=plan,
            key=key,
            count=keys[plan.faction, key],
            label=label,
            targets=targets,
            units=units,
            modifier=bonus - max((penalties.get(id_, 0) for id_ in targets), default=0),
            needs=_needs(game, plan, label),
        )
        keys[plan.faction, key] += 1
        labels.add(label)


def _targets(facts: Facts, plan: SpyPlan) -> list[str]:
    """An operation on a hex is aimed at all who have a known world or a unit there."""
    if not plan.hex:
        return [plan.rival] if plan.rival else []
    desk = facts.game.desks[plan.faction]
    owners = {world.owner for world in desk.worlds_in(plan.hex) if world.owner}
    find = facts.present_last_turn if plan.order.last_turn else facts.present
    return sorted((owners | {unit.faction for unit in find(desk, plan.hex)}) - {plan.faction})


def _needs(game: Game, plan: SpyPlan, label: str) -> int:
    table = game.rules.intelligence
    if plan.order.spy == Task.ESPIONAGE:
        return espionage_target(game, plan)
    investigating = plan.order.spy == Task.INVESTIGATION
    if not (investigating or isinstance(plan, DeceivePlan)):
        return {
            Task.TEAM: table.formation.one_end,
            Task.VIP: table.vip.place,
            Task.GARRISON: table.garrison.present.names,
            Task.ORDERS: table.orders.order,
            Task.FORMATION: table.formation.one_end,
            Task.TURN_AGENT: min(table.turn_agent),
        }[plan.order.spy]
    name = game.state.factions[plan.faction].name
    question = Question(
        key=f"difficulty-{label}",
        text=f"{name} is {'investigating' if investigating else 'attempting'} {plan.subject}. "
        "What total on 2d6 is a full success?",
        default=str(table.investigation.target if investigating else table.disinformation),
        choices=tuple(map(str, range(table.false_to + 1, HIGHEST_ROLL + table.most_bonus + 1))),
    )
    return int(game.journal.ask(question)) - table.investigation.partial_within


def _report(facts: Facts, attempt: Attempt) -> None:
    game, compromised = facts.game, attempt.result == Result.COMPROMISED
    heard = attempt.result in (Result.TRUE, Result.FALSE)
    if heard and (report := Reporter(facts, attempt).report()):
        game.report(attempt.plan, Verdict.DONE, report)
    else:
        game.report(attempt.plan, Verdict.FAILED, NothingLearned(compromised=compromised))
    if compromised:
        expose(game, attempt)


def _audited(attempt: Attempt) -> Audited:
    return Audited(
        spy=attempt.plan.faction,
        subject=attempt.plan.subject,
        roll=attempt.roll,
        modifier=attempt.modifier,
        turned_to=attempt.turned_to,
        result=attempt.result,
    )
