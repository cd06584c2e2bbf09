"""Phase 3: what deals hand over. An instalment is made whole by both sides, or not at all."""

from collections.abc import Collection
from dataclasses import dataclass

from loremaster.core.amounts import show
from loremaster.rulesets.total_war.diplomacy.events import InstalmentMade, InstalmentMissed
from loremaster.rulesets.total_war.diplomacy.saved import Deal, Due
from loremaster.rulesets.total_war.diplomacy.trade import DEALS
from loremaster.rulesets.total_war.diplomacy.wording import goods_of, handovers
from loremaster.rulesets.total_war.forces import Battalion, Hull, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.order_train import TrainPlan
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_own, refuges
from loremaster.rulesets.total_war.words import CREDITS, Spot

Lot = list[tuple[Unit, Battalion | None]]
"""Battalions with their regiments, or dropships."""


@dataclass
class _Carrier:
    game: Game
    busy: Collection[str]
    """Units under orders, which are not handed over."""

    def run(self) -> None:
        game = self.game
        # Nothing that arrives in this phase can be passed on in it, so no deal waits on another.
        cash = {id_: game.has(id_) for id_ in game.factions}
        due_now = [(tag, deal) for tag, deal in game.state.deals.items() if deal.instalments]
        for tag, deal in sorted(
            due_now, key=lambda d: (d[1].signed, game.covert.lot("deal", d[0]))
        ):
            lots = {party: self._stock(party, due) for party, due in deal.dues.items()}
            wants = {}
            for party, due in deal.dues.items():
                if due.credits > cash[party]:
                    wants[party] = f"{show(due.credits)} credits"
                if due.goods and len(lots[party]) < due.count:
                    wants[party] = f"{goods_of(due)}, free and undamaged, on the supplying world"
                if due.goods and not self._doorstep(deal.other(party)):
                    wants[deal.other(party)] = "a world to take delivery on"
            if wants:
                self._missed(tag, deal, wants)
                continue
            for party, due in sorted(deal.dues.items()):
                cash[party] -= due.credits
                self._hand_over(tag, party, deal.other(party), due, lots[party])
            deal.instalments -= 1
            what, left = handovers(deal, game.factions), deal.instalments
            game.tell(
                deal.parties, InstalmentMade(factions=deal.parties, tag=tag, what=what, left=left)
            )
            if not (deal.instalments or deal.terms):
                del game.state.deals[tag]

    def _missed(self, tag: str, deal: Deal, wants: dict[str, str]) -> None:
        missed = InstalmentMissed(factions=deal.parties, tag=tag, defaulters=tuple(sorted(wants)))
        for party in deal.parties:
            self.game.tell([party], missed.model_copy(update={"reason": wants.get(party, "")}))
        self.game.journal.tell_gm(missed)

    def _stock(self, seller: str, due: Due) -> Lot:
        """The least experienced go first."""
        game = self.game
        depot = due.depot or game.factions[seller].capital
        if not (due.goods and depot and game.worlds[depot].owner == seller):
            return []
        here = game.friends_at(seller, depot)
        free = [
            unit
            for unit in here
            if unit.faction == seller and unit.id not in self.busy and unit.new_until < game.turn
            if not (unit.command or unit.contact or leader_with(game, unit))
        ]
        troops = [
            (unit, each)
            for unit in free
            for each in unit.battalions
            if (each.type, each.make) == (due.goods, due.make)
            if not (unit.hull or each.wounds or each.prize)
        ]
        lot: Lot = [*sorted(troops, key=lambda berth: berth[1].stars)]
        for ship in (unit for unit in free if unit.hull == Hull(type=due.goods)):
            fleet = [unit for unit in here if unit.at == ship.at and unit is not ship]
            if not Stowage(game.gauge, fleet).adrift:
                here.remove(ship)
                lot.append((ship, None))
        return lot[: due.count]

    def _doorstep(self, buyer: str) -> str | None:
        owned = (id_ for id_, world in self.game.worlds.items() if world.owner == buyer)
        start = self.game.factions[buyer].capital or next(owned, None)
        return start and nearest_own(self.game, start, buyer)

    def _hand_over(self, tag: str, giver: str, taker: str, due: Due, lot: Lot) -> None:
        """Only equipment is sold, so the buyer mans it with green crews."""
        game = self.game
        out, in_ = (f"Deal {tag} with {game.factions[party].name}" for party in (taker, giver))
        game.post(giver, CREDITS, -due.credits, out, DEALS)
        game.post(taker, CREDITS, due.credits, in_, DEALS)
        if not (lot and (world := self._doorstep(taker))):
            return
        for unit, battalion in lot:
            if battalion:
                game.remove_battalion(unit, battalion, out, DEALS)
            else:
                game.remove_unit(unit, out, DEALS)
        at = [*refuges(game, world, taker), Spot.PORT][0]
        troops = [Battalion(type=due.goods, make=due.make) for _, each in lot if each]
        for _ in range(1 if troops else len(lot)):
            unit = Unit(
                name=self._name(taker, due.goods, world),
                world=world,
                at=at,
                hull=None if troops else Hull(type=due.goods),
                battalions=troops,
                built=game.turn,
                away_until=game.turn,
            )
            game.add_unit(taker, unit, tag, in_, DEALS)

    def _name(self, owner: str, goods: str, world: str) -> str:
        taken = {unit.name for unit in self.game.factions[owner].units.values()}
        # Others will see the name, so it must not give a hidden world away.
        home = "" if self.game.worlds[world].hidden else f"{self.game.worlds[world].name[:60]} "
        stem = f"{home}{goods.title()[:50]}"
        names = (f"{stem} {number}" for number in range(1, len(taken) + 2))
        return next(name for name in names if name not in taken)


def make_transfers(game: Game) -> None:
    busy = {claim for plan in game.plans for claim in plan.claims}
    # Training claims no unit, since its pupils may still fight on their world.
    busy.update(id_ for plan in game.plans_of(TrainPlan) for id_ in plan.units)
    _Carrier(game, busy).run()
