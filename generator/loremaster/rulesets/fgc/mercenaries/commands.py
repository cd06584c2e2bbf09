"""Contracts, and the GM's say in how a command is run (fgc.merc.limits, r.merc-limits)."""

from decimal import Decimal
from functools import partial
from itertools import permutations

from loremaster.core.amounts import show, total
from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.losses import lose_share
from loremaster.rulesets.fgc.events.works import Employment
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mercenaries.payroll import hired_fee, unpaid
from loremaster.rulesets.fgc.mercenaries.saved import Commission
from loremaster.rulesets.fgc.mercenaries.upkeep import Pay, pay_commands, run_command
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.mercenaries import CharterPlan, ContractPlan
from loremaster.rulesets.fgc.relations import end_contract
from loremaster.rulesets.fgc.state import Faction
from loremaster.rulesets.fgc.words import RP

CARRY, FORGIVE, DESERT = "carry", "forgive", "desert"


def pay_mercenaries(game: Game) -> None:
    wages: dict[str, Pay] = {}
    for id_, desk in game.desks.items():
        if unpaid(desk):
            game.journal.tell(id_, Employment(what="unpaid", rp=hired_fee(desk)))
        for command, pay in pay_commands(desk, game.purses[id_]).items():
            wages[command], contract = pay, desk.view.commands[command]
            if pay != (contract.fee, contract.mp):
                for a, b in ((id_, command), (command, id_)):
                    game.journal.tell(a, Employment(what="short", other=b, rp=pay.rp, mp=pay.mp))
    for id_, desk in game.desks.items():
        if not desk.own.mercenary:
            continue
        own = game.state.factions[id_]
        books = run_command(desk, game.purses[id_], game.standing(id_), wages.get(id_, Pay()))
        own.debt = books.arrears
        if own.unlisted == books.listed:
            own.unlisted = not books.listed
            news = partial(Employment, factions=(id_,), other=id_)
            game.journal.announce(news(what="relisted" if books.listed else "struck off"))
        game.arrears[id_] = books.arrears


def review_commands(game: Game) -> None:
    """As the turn closes, so that no order loses a unit that it was checked with."""
    for id_, arrears in game.arrears.items():
        own = game.state.factions[id_]
        if arrears:
            _settle_arrears(game, own, arrears)
        _enforce_limits(game, own)
        if own.contract and not all(map(game.state.in_the_war, (id_, own.contract.employer))):
            for a, b in permutations((id_, own.contract.employer)):
                game.journal.tell(a, Employment(what="ended", other=b))
            end_contract(game.state, id_)


def _settle_arrears(game: Game, own: Faction, arrears: Decimal) -> None:
    question = Question(
        key=f"arrears-{own.id}",
        text=f"{own.name} is {show(arrears)} RP short of its overhead. Does it “{CARRY}” the debt, "
        f"do you “{FORGIVE}” it, or do as many FP “{DESERT}”?",
        default=CARRY,
        choices=(CARRY, FORGIVE, DESERT),
    )
    answer = game.journal.ask(question)
    if answer != CARRY:
        own.debt -= arrears
    if answer == DESERT:
        units = [unit for _, unit in sorted(own.units.items()) if unit.fp and not unit.cargo]
        share = arrears / max(arrears, total(unit.fp for unit in units))
        lose_share(game, units, share, "Deserted", "fgc.merc.upkeep")
    what = {CARRY: "arrears", FORGIVE: "forgiven", DESERT: "deserted"}[answer]
    game.journal.tell(own.id, Employment.model_validate({"what": what, "rp": arrears}))


def _enforce_limits(game: Game, own: Faction) -> None:
    surplus = []
    for arm, most in sorted(game.rules.mercenaries.most_units.items()):
        units = [u for u in own.units.values() if u.arm == arm and not (u.cargo or u.team)]
        surplus += sorted(units, key=lambda unit: (-unit.full_fp, unit.id))[most:]
    if not surplus:
        return
    question = Question(
        key=f"oversize-{own.id}",
        text=f"{own.name} has more units than a command may. Do you “allow” it, as when they are "
        f"less than regiments, or “disband” {force_name(surplus)}?",
        default="allow",
        choices=("allow", "disband"),
    )
    if game.journal.ask(question) == "disband":
        game.journal.tell(own.id, Employment(what="disbanded", force=force_name(surplus)))
        for unit in surplus:
            game.remove_unit(unit, "Disbanded", "fgc.merc.limits")


def settle_contracts(game: Game) -> None:
    """Endings first. A command files one contract a turn, so it can match at most one."""
    plans, factions = game.plans_of(ContractPlan), game.state.factions
    filed = {(plan.faction, plan.other): plan.terms for plan in plans}
    for plan in (plan for plan in plans if plan.terms is None):
        end_contract(game.state, plan.command)
        game.report(plan, Verdict.DONE, Employment(what="ended", other=plan.other))
        if filed.get((plan.other, plan.faction), True):
            game.journal.tell(plan.other, Employment(what="ended", other=plan.faction))
    allowed: dict[str, bool] = {}
    for plan in plans:
        if not (terms := plan.terms):
            continue
        news = partial(Employment, rp=terms.fee, mp=terms.mp)
        if filed.get((plan.other, plan.faction)) != terms:
            game.report(plan, Verdict.SKIPPED, news(what="unmatched", other=plan.other))
            game.journal.tell(plan.other, news(what="offered", other=plan.faction))
            continue
        if plan.command not in allowed:
            allowed[plan.command] = _sign(game, factions[plan.command], terms)
        signed = allowed[plan.command]
        event = news(what="signed" if signed else "forbidden", other=plan.other)
        game.report(plan, Verdict.DONE if signed else Verdict.FAILED, event)


def _sign(game: Game, command: Faction, terms: Commission) -> bool:
    question = Question(
        key=f"contract-{command.id}",
        text=f"{game.name(terms.employer)} hires {command.name}. Is that allowed? No player may "
        "hire their own command, or run two.",
        default="yes",
        choices=("yes", "no"),
    )
    if game.journal.ask(question) != "yes":
        return False
    if command.contract and command.contract.employer != terms.employer:
        game.journal.tell(command.contract.employer, Employment(what="ended", other=command.id))
        end_contract(game.state, command.id)
    command.contract = terms
    return True


def report_charters(game: Game) -> None:
    for plan in game.plans_of(CharterPlan):
        game.report(plan, Verdict.DONE, Employment(what="chartered", rp=plan.cost[RP], mp=plan.mp))
