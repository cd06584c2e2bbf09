"""Phase 11: Trials of Refusal (tw.clan.refusal)."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount, cents, percent_of
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.clans.agenda import in_words
from loremaster.rulesets.total_war.clans.bids import Declared, declare, strength, within
from loremaster.rulesets.total_war.clans.choices import Bid
from loremaster.rulesets.total_war.clans.circle import fight_out
from loremaster.rulesets.total_war.clans.council_orders import ContestPlan
from loremaster.rulesets.total_war.clans.invasion import home_of
from loremaster.rulesets.total_war.clans.motions import ClanOrderVoid
from loremaster.rulesets.total_war.clans.roll import khans
from loremaster.rulesets.total_war.clans.saved import Decision
from loremaster.rulesets.total_war.clans.sentences import lowest_bidder
from loremaster.rulesets.total_war.clans.votes import overturn
from loremaster.rulesets.total_war.combat.bodies import Body, troops
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Spot


class RefusalFought(Event):
    kind = "trial_of_refusal"
    section = "Trials"
    motion: str
    votes: tuple[int, int]
    """The winning side's, and the other's."""
    multiple: Amount
    force: tuple[Declared, ...]
    champion: str | None
    bid: Amount
    limit: Amount
    """The attack value that the champion may field."""
    defence: tuple[Declared, ...]
    won: bool


def fight_refusals(game: Game) -> None:
    plans = game.plans_of(ContestPlan)
    for plan in sorted(plans, key=lambda p: game.covert.lot("refusal order", p.key, p.faction)):
        decision = game.state.council.decisions.get(plan.decision)
        force = troops(u for u in game.units(plan.faction, plan.units) if u.away_until < game.turn)
        if not decision or decision != plan.contested:
            why = "The decision no longer stands."
            game.report(plan, Verdict.SKIPPED, ClanOrderVoid(why=why))
        elif not force:
            game.report(plan, Verdict.FAILED, ClanOrderVoid(why="Its units are gone."))
        else:
            _refuse(game, plan, decision, force)


def _reserves(game: Game, clan: str) -> list[Body]:
    """Its troops, wherever they are, that are not busy with another fight."""
    pledged = {id_ for plan in game.plans_of(ContestPlan) for id_ in plan.units}
    busy = pledged | game.records.fought | game.records.safcon
    return troops(
        unit
        for unit in game.units(clan, sorted(game.factions[clan].units.keys() - busy))
        if unit.away_until < game.turn and game.orders_of(unit).batchall_defence != Bid.NONE
    )


def _refuse(game: Game, plan: ContestPlan, decision: Decision, force: list[Body]) -> None:
    clan, gauge = plan.faction, game.gauge
    votes = len(decision.majority), len(decision.minority)
    most, least = max(1, votes[0]), max(1, votes[1])
    limit = strength(gauge, force) * most / least
    champion, bid, defence = None, ZERO, list[Body]()
    # A motion that failed for want of any vote still has to be fought for.
    opponents = decision.majority or [c for c in khans(game) if c not in decision.minority]
    if able := [each for each in opponents if each != clan and _reserves(game, each)]:
        duty = f"defend the decision “{plan.decision}” against {game.factions[clan].name}"
        champion, bid = lowest_bidder(game, able, f"champion-{plan.decision}-{clan}", duty)
        limit = percent_of(limit, bid or 100)
        defence = within(gauge, _reserves(game, champion), limit)
    lines = declare(force), declare(defence)
    won = fight_out(game, home_of(game, clan) or force[0].unit.world, Spot.CITY, force, defence)
    fought = RefusalFought(
        factions=tuple(side for side in (clan, champion) if side),
        motion=in_words(game.state, decision),
        votes=votes,
        multiple=cents(Decimal(most) / least),
        force=lines[0],
        champion=champion,
        bid=bid,
        limit=cents(limit),
        defence=lines[1],
        won=won,
    )
    game.journal.announce(fought)
    game.report(plan, Verdict.DONE if won else Verdict.FAILED, fought)
    if won:
        overturn(game, decision)
