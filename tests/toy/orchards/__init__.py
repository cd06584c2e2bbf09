"""Orchards: a toy game of sealed bids, with no hexes and no 2d6.

It is a separate package that uses only Loremaster's public names, as a third game would.
"""

from decimal import Decimal
from importlib.resources import files

from pydantic import BaseModel, Field

import loremaster as lm


class Harvest(BaseModel, frozen=True):
    apples: lm.Amount
    rule_on_ties: bool


class Rules(BaseModel, frozen=True):
    harvest: Harvest


class Family(lm.Faction):
    apples: lm.Amount = Decimal(0)
    motto: str = ""


class Grove(BaseModel):
    name: str
    x: float
    y: float
    owner: str | None = None


class Land(lm.Position):
    """Serves as the state and as a view, in which only the viewer's family has its secrets."""

    factions: lm.Folder[Family]
    groves: lm.Folder[Grove]
    viewer: str | None = None
    auctions: int = 0


class Bid(lm.Order):
    """Offer apples for a grove. The best offer plus a d20 takes it."""

    verb = "bid"
    example = "- bid: Anyplace\n  apples: 2"
    bid: str
    """The grove."""
    apples: lm.Amount = Field(ge=0)


class Auction(lm.Event):
    kind = "auction"
    own_page = True
    grove: str
    rolls: dict[str, lm.Roll]
    winner: str


class Answer(lm.Event):
    kind = "answer"
    words: str


class Orchards:
    title = "Orchards"
    data = files(__name__)
    orders = (Bid,)
    rules_model, state_model, view_model = Rules, Land, Land

    def create(self, rules, setup, dice):
        families = {
            r.id: Family(name=r.name, colour=r.colour, motto=dice.token("motto", role=r.id))
            for r in setup.realms
        }
        groves = {s.name.lower(): Grove(**dict(s)) for s in setup.systems}
        return Land(turn=setup.turn, factions=families, groves=groves)

    def view(self, rules, state, who):
        known = {
            id_: family if id_ == who.faction else Family(name=family.name, colour=family.colour)
            for id_, family in state.factions.items()
        }
        return state.model_copy(update={"factions": known, "viewer": who.faction})

    def check(self, rules, view, orders):
        means = view.factions[view.viewer].apples + self.income(rules, view, view.viewer)
        asked = sum((order.apples for order in orders), Decimal(0))
        problems = [
            lm.Problem("There is no such grove.", order.source, "bid")
            for order in orders
            if order.bid.lower() not in view.groves
        ]
        if asked > means:
            problems += [lm.Problem("You bid more than you have.", o.source) for o in orders]
        return lm.Checked(problems, [lm.Budget("apples", means, asked, min(asked, means))])

    def resolve(self, rules, state, turn):
        new, journal, ledger = state.model_copy(deep=True), lm.Journal(turn), lm.Ledger(held(state))
        offers = {}
        for id_ in sorted(state.factions):
            ledger.post(id_, "apples", self.income(rules, state, id_), "Harvest", "toy.harvest")
            orders = turn.orders.get(id_, ())
            checked = self.check(rules, self.view(rules, state, lm.Audience(id_)), orders)
            faults = {problem.source: problem.message for problem in checked.problems}
            for order in orders:
                verdict = lm.Verdict.REFUSED if order.source in faults else lm.Verdict.DONE
                journal.outcome(
                    id_, order, verdict, Answer(words=faults.get(order.source, "Paid."))
                )
                if order.source not in faults:
                    ledger.post(id_, "apples", -order.apples, "Bids", "toy.bid")
                    bids = offers.setdefault(order.bid.lower(), {})
                    bids[id_] = bids.get(id_, 0) + order.apples
            new.factions[id_].apples = ledger.balance(id_, "apples")
        for grove, bids in sorted(offers.items()):
            rolls = {f: turn.open.roll("charm", grove, role=f, dice=1, sides=20) for f in bids}
            totals = {f: bids[f] + rolls[f].total for f in bids}
            best = [f for f in bids if totals[f] == max(totals.values())]
            winner = min(best, key=lambda f: turn.covert.lot("tie", grove, role=f))
            if best[1:]:
                blocking = rules.harvest.rule_on_ties
                ask = {"key": f"tie-{grove}", "text": "Who wins?", "choices": tuple(best)}
                ask["briefings"] = {f: f"Your {bids[f]} apples tied." for f in best}
                winner = journal.ask(lm.Question(**ask, default=winner, blocking=blocking))
            new.groves[grove].owner, new.auctions = winner, new.auctions + 1
            told = {"grove": new.groves[grove].name, "rolls": rolls, "winner": winner}
            journal.announce(Auction(place=grove, factions=tuple(bids), **told))
        new.turn += 1
        out = [
            f for f in new.factions if not (self.income(rules, new, f) or new.factions[f].apples)
        ]
        return lm.Resolved(new, journal.events, ledger.close(held(new)), journal.questions, out)

    def hand_over(self, rules, state, sites, taker):
        new = state.model_copy(deep=True)
        for site in sites:
            new.groves[site].owner = taker
        return new

    def bot(self, rules, view, dice):
        central = min(view.groves.values(), key=lambda grove: abs(grove.x) + abs(grove.y))
        offer = dice.stream("bot").randint(0, int(self.income(rules, view, view.viewer)))
        return [Bid(bid=central.name, apples=offer)]

    def present(self, rules, view):
        sites = [lm.Site(id_, g.name, g.x, g.y, g.owner) for id_, g in view.groves.items()]
        groves = {f: Decimal(sum(site.owner == f for site in sites)) for f in view.factions}
        own = view.factions.get(view.viewer)
        return lm.Presentation(
            sites=sites,
            standings={faction: {"Groves": count} for faction, count in groves.items()},
            links=[(sites[0].id, site.id) for site in sites[1:]],
            figures={"Apples": str(own.apples), "Motto": own.motto} if own else {},
        )

    def income(self, rules, land, faction):
        return rules.harvest.apples * sum(grove.owner == faction for grove in land.groves.values())


def held(land):
    return {(id_, "apples"): family.apples for id_, family in land.factions.items()}
