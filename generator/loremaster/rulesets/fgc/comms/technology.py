"""Research toward ratings, calibration, and equipment."""

from loremaster.core.amounts import ZERO
from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.comms.income import FEES
from loremaster.rulesets.fgc.comms.network import has_ic
from loremaster.rulesets.fgc.comms.saved import (
    BoxRating,
    Cause,
    Comms,
    Equipment,
    HpgRating,
    Ladder,
)
from loremaster.rulesets.fgc.events.comms import (
    Calibrated,
    CalibrationMissed,
    EquipmentDelivered,
    EquipmentMade,
    Promoted,
    ProviderResearch,
    RealmOutage,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.comms_technology import (
    AdvancePlan,
    DeliverPlan,
    ManufacturePlan,
)
from loremaster.rulesets.fgc.orders.hpg_service import CalibratePlan
from loremaster.rulesets.fgc.words import RP, Facility


def research(game: Game) -> None:
    table = game.rules.comms
    with_ic = {world.owner for world in game.worlds.values() if has_ic(world)}
    for plan in game.plans_of(AdvancePlan):
        comms = game.state.factions[plan.faction].comms
        rung = table.rung(comms, plan.ladder)
        assert rung
        roll = game.covert.roll(
            "provider research", plan.ladder, role=plan.faction, dice=2, sides=6
        )
        bonus = min(table.research.most_bonus, game.desks[plan.faction].working(Facility.PF))
        if success := roll.total + bonus >= table.research.succeeds_from:
            comms.steps[plan.ladder] = comms.steps.get(plan.ladder, 0) + 1
        event = ProviderResearch(
            roll=roll,
            bonus=bonus,
            target=table.research.succeeds_from,
            steps=comms.steps.get(plan.ladder, 0),
            needed=rung.steps,
            needs_ic=rung.needs_ic and plan.faction not in with_ic,
        )
        game.report(plan, Verdict.DONE if success else Verdict.FAILED, event)
    for id_, faction in sorted(game.state.factions.items()):
        for ladder in Ladder:
            _promote(game, id_, faction.comms, ladder, owns_ic=id_ in with_ic)


def _promote(game: Game, faction: str, comms: Comms, ladder: Ladder, *, owns_ic: bool) -> None:
    rung = game.rules.comms.rung(comms, ladder)
    if not rung or comms.steps.get(ladder, 0) < rung.steps or (rung.needs_ic and not owns_ic):
        return
    del comms.steps[ladder]
    if isinstance(rung.to, HpgRating):
        comms.hpg = rung.to
    else:
        comms.black_box = rung.to
    game.journal.tell(faction, Promoted(ladder=ladder, rating=rung.to))


def calibrate(game: Game) -> None:
    table, serviced = game.rules.comms, set()
    for plan in game.plans_of(CalibratePlan):
        # The order is free, so its outcome must not tell the other's rating or provider.
        event = Calibrated(provider=plan.faction, client=plan.client)
        game.report(plan, Verdict.DONE, event)
        if table.needs_calibration(game.state.factions[plan.client].comms):
            serviced.add(plan.client)
            game.journal.tell(plan.client, event)
    for id_, faction in sorted(game.state.factions.items()):
        comms = faction.comms
        was_down = comms.failed_since is not None
        if not table.needs_calibration(comms):
            comms.calibrated = comms.failed_since = None
        elif id_ in serviced or comms.calibrated is None:
            comms.calibrated, comms.failed_since = game.turn, None
        elif not was_down:
            _risk_failure(game, id_, comms, game.turn - comms.calibrated)
        if was_down != (comms.failed_since is not None):
            game.journal.announce(
                RealmOutage(factions=(id_,), faction=id_, cause=Cause.FAILURE, begins=not was_down)
            )


def _risk_failure(game: Game, faction: str, comms: Comms, turns: int) -> None:
    table = game.rules.comms.calibration
    years, rest = divmod(turns - table.interval[comms.station_class], table.year)
    if years < 0 or rest:
        return
    roll = game.covert.roll("calibration", role=faction, dice=2, sides=6)
    game.journal.tell(faction, CalibrationMissed(roll=roll, fails_to=table.fails_to + years))
    if roll.total <= table.fails_to + years:
        comms.failed_since = game.turn + 1


def make_equipment(game: Game) -> None:
    for id_, faction in sorted(game.state.factions.items()):
        comms = faction.comms
        for batch in (batch for batch in comms.batches if batch.due <= game.turn):
            _stock(comms, batch.equipment, batch.count)
            game.journal.tell(id_, EquipmentMade(equipment=batch.equipment, count=batch.count))
        comms.batches = [batch for batch in comms.batches if batch.due > game.turn]
    for plan in game.plans_of(ManufacturePlan):
        comms, batch = game.state.factions[plan.faction].comms, plan.batch
        ready = batch.due + 1 if batch.due > game.turn else None
        if ready:
            comms.batches.append(batch)
        else:
            _stock(comms, batch.equipment, batch.count)
        event = EquipmentMade(equipment=batch.equipment, count=batch.count, ready=ready)
        game.report(plan, Verdict.UNDER_WAY if ready else Verdict.DONE, event)


def deliver_equipment(game: Game) -> None:
    for plan in game.plans_of(DeliverPlan):
        receiver = game.state.factions[plan.receiver].comms
        _stock(game.state.factions[plan.faction].comms, plan.equipment, -plan.count)
        _stock(receiver, plan.equipment, plan.count)
        event = EquipmentDelivered(
            equipment=plan.equipment, count=plan.count, sender=plan.faction, receiver=plan.receiver
        )
        game.journal.tell(plan.receiver, event)
        profit = game.rules.comms.sale_profit * plan.count if _earns_profit(game, plan) else ZERO
        game.purses[plan.faction].post(RP, profit, "Profit on mobile HPGs", FEES)
        game.report(plan, Verdict.DONE, event.model_copy(update={"profit": profit}))
        if plan.teach and receiver.black_box == BoxRating.NONE:
            receiver.black_box = BoxRating.LIMITED
            promoted = Promoted(ladder=Ladder.BLACK_BOX, rating=BoxRating.LIMITED)
            game.journal.tell(plan.receiver, promoted)


def _earns_profit(game: Game, plan: DeliverPlan) -> bool:
    if not plan.story:
        return False
    seller, buyer = (game.state.factions[id_].name for id_ in (plan.faction, plan.receiver))
    question = Question(
        key=f"hpg-sale-{plan.faction}",
        text=f"{seller} has sold {plan.count} × mobile HPG to {buyer}, and cites “{plan.story}”. "
        "Does that post have over 100 words for each, and so earn a profit?",
        default="no",
        choices=("yes", "no"),
    )
    return game.journal.ask(question) == "yes"


def _stock(comms: Comms, equipment: Equipment, change: int) -> None:
    held = comms.equipment | {equipment: comms.equipment.get(equipment, 0) + change}
    comms.equipment = {kind: held[kind] for kind in Equipment if held.get(kind)}
