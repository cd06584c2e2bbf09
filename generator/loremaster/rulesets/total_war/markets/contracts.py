"""Gifts to a command, and what becomes of each contract as a turn ends."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount, cents, total
from loremaster.core.events import Event, Lapsed, Verdict
from loremaster.core.names import listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.diplomacy.comstar import complain
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.capitulation import harm_to
from loremaster.rulesets.total_war.markets.choices import Notice
from loremaster.rulesets.total_war.markets.contract_orders import DismissPlan, EquipPlan
from loremaster.rulesets.total_war.markets.disputes import Redress, dispute
from loremaster.rulesets.total_war.markets.leaving import send_to_terra, units_of
from loremaster.rulesets.total_war.markets.pay import ARREARS, SALARY, compensation, rest_of_term
from loremaster.rulesets.total_war.markets.roster import admit_commands
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.words import CREDITS, Experience, Loyalty

CANCEL = "tw.merc.cancel"


class Equipped(Event):
    kind = "merc_equipped"
    units: tuple[str, ...]
    command: str
    experience: Experience
    loyalty: Loyalty


class Dismissed(Event):
    kind = "merc_dismissed"
    command: str
    term: Amount
    compensation: Amount
    withheld: bool


class SalaryMissed(Event):
    kind = "merc_unpaid"
    section = "Mercenaries"
    command: str
    arrears: Amount


class Stray(Event):
    kind = "merc_stray"
    section = "Mercenaries"
    unit: str
    command: str


def make_gifts(game: Game) -> None:
    """tw.merc.expand."""
    for plan in game.plans_of(EquipPlan):
        contract, parent = game.state.markets.contracts[plan.command], game.unit(plan.parent)
        units = game.units(plan.faction, plan.units)
        if not (parent and units):
            game.report(plan, Verdict.FAILED, Lapsed(reasons=("Those units are no longer yours.",)))
            continue
        level = game.gauge.experience(parent).shifted(-1)
        for unit in units:
            unit.command, unit.loyalty, unit.parent = contract.id, parent.loyalty, None
            unit.formation = parent.formation
            for each in unit.battalions:
                each.stars, each.marks, each.alone = game.rules.units.experience[level].stars, 0, 0
        names = tuple(unit.name for unit in units)
        gift = Equipped(
            units=names, command=contract.name, experience=level, loyalty=parent.loyalty
        )
        game.report(plan, Verdict.DONE, gift)


def give_notice(game: Game) -> None:
    """A dismissed command serves out the turn."""
    for plan in game.plans_of(DismissPlan):
        contract = game.state.markets.contracts[plan.command]
        dismissed = Dismissed(
            command=contract.name,
            term=rest_of_term(contract, game.turn),
            compensation=compensation(game.rules, contract),
            withheld=plan.withheld,
        )
        game.report(plan, Verdict.DONE, dismissed)


def review_contracts(game: Game) -> None:
    markets = game.state.markets
    _release_strays(game)
    dismissals = {plan.command: plan for plan in game.plans_of(DismissPlan)}
    for id_, contract in sorted(markets.contracts.items()):
        units = units_of(game, contract)
        contract.losses += cents(total(harm.worth for harm in harm_to(game, contract)))
        if not any(unit.contact for unit in units):
            contract.maulings = 0
        if not units:
            send_to_terra(game, contract, "has ceased to exist in the service of", CANCEL)
        else:
            _review(game, contract, dismissals.get(id_))
    markets.grudges = [grudge for grudge in markets.grudges if grudge.until > game.turn]
    admit_commands(game, game.records.lost_commands)


def _review(game: Game, contract: Contract, dismissal: DismissPlan | None) -> None:
    """At most one dispute comes of it."""
    missed, mutinous = _note_pay(game, contract)
    owed = contract.arrears + compensation(game.rules, contract)
    if dismissal:
        owed += rest_of_term(contract, game.turn) - dismissal.price
        _pay_off(game, contract, owed, "was dismissed by", withheld=dismissal.withheld)
        return
    wrongs = ["did not pay its salary"] if missed else []
    if _wants_to_leave(game, contract, aggrieved=missed):
        if game.standing(contract.employer).merc_notice == Notice.RELEASE:
            _pay_off(game, contract, owed, "chose to leave", withheld=False)
            return
        wrongs.append("will not let it go")
        complain(game, contract.employer, f"detained {contract.name}")
    default = Redress.RAMPAGE if mutinous else Redress.STANDING
    if wrongs and dispute(game, contract, listing(wrongs), default, owed) == Redress.RAMPAGE:
        send_to_terra(game, contract, "broke its contract with", CANCEL)


def _note_pay(game: Game, contract: Contract) -> tuple[bool, bool]:
    """Whether its salary was missed, and whether other troops would now rebel (twr.unpaid)."""
    unpaid = {bill.rule for bill in game.records.unpaid if bill.key == contract.id}
    if ARREARS not in unpaid:
        contract.arrears = ZERO
    if SALARY not in unpaid:
        return False, False
    contract.arrears += contract.salary
    units = units_of(game, contract)
    mutinous = any(unit.loyalty == Loyalty.QUESTIONABLE for unit in units)
    for unit in units:
        unit.loyalty = unit.loyalty.shifted(-1)
    game.tell([contract.employer], SalaryMissed(command=contract.name, arrears=contract.arrears))
    return True, mutinous


def _wants_to_leave(game: Game, contract: Contract, *, aggrieved: bool) -> bool:
    """tw.merc.roster. Asked as its term ends, and afterwards only with cause."""
    employer, key = game.factions[contract.employer], f"merc-quit-{contract.id}"
    cause = aggrieved or contract.disputed or employer.chancery.hiring_ban
    asked = cause or game.turn == contract.until or game.journal.volunteered(key)
    if game.turn < contract.until or not asked:
        return False
    mood = "It has a grievance." if cause else "It has no grievance."
    question = Question(
        key=key,
        text=f"{contract.name} has served its term with {employer.name}. {mood} Does it leave?",
        default="leave" if cause else "stay",
        choices=("stay", "leave"),
    )
    return game.journal.ask(question) == "leave"


def _pay_off(game: Game, contract: Contract, owed: Decimal, how: str, *, withheld: bool) -> None:
    paid = ZERO if withheld else min(owed, game.has(contract.employer))
    game.post(contract.employer, CREDITS, -paid, f"Settlement with {contract.name}", CANCEL)
    if paid < owed:
        wrong = f"{'refused to' if withheld else 'could not'} pay what it owed"
        dispute(game, contract, wrong, Redress.BAN if withheld else Redress.STANDING, owed - paid)
    send_to_terra(game, contract, how, CANCEL)


def _release_strays(game: Game) -> None:
    """After an edit, a unit may name a command that its faction does not employ."""
    for unit in game.state.units():
        contract = game.state.markets.contracts.get(unit.command or "")
        if unit.command and not (contract and contract.employer == unit.faction):
            stray = Stray(factions=(unit.faction,), unit=unit.name, command=unit.command)
            game.journal.tell_gm(stray)
            unit.command = None
