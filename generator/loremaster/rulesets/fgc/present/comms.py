"""Communications in a faction's own report."""

from collections.abc import Iterator

from loremaster.core.amounts import show
from loremaster.core.presentation import Table
from loremaster.rulesets.fgc.comms.income import fee
from loremaster.rulesets.fgc.comms.outages import blockage_percent, loss_percent
from loremaster.rulesets.fgc.comms.saved import BoxRating, Cause, Equipment, Ladder, Terms
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.present.atlas import faction_name

Line = tuple[str, str]


def comms_tables(desk: Desk) -> list[Table]:
    if not desk.rules.comms.in_play:
        return []
    rows = [*_ratings(desk), *_contracts(desk), *_outages(desk), *_equipment(desk)]
    return [Table("Communications", ("Item", "State"), rows)]


def _ratings(desk: Desk) -> Iterator[Line]:
    table, comms = desk.rules.comms, desk.own.comms
    for ladder, name, rating in (
        (Ladder.HPG, "HPG rating", table.rating(comms)),
        (Ladder.BLACK_BOX, "Black box rating", comms.black_box),
    ):
        rung, steps = table.rung(comms, ladder), comms.steps.get(ladder, 0)
        progress = f"; {steps} of {rung.steps} steps to {rung.to}" if rung and steps else ""
        yield name, f"{rating}{progress}"
    if comms.calibrated is not None:
        due = comms.calibrated + table.calibration.interval[comms.station_class]
        yield f"Class {comms.station_class} stations", f"calibration due by turn {due}"


def _contracts(desk: Desk) -> Iterator[Line]:
    comms, dealings = desk.own.comms, desk.view.comms

    def price(provider: str, client: str, terms: Terms) -> str:
        rates = f"{show(terms.per_hex)} a hex, {show(terms.per_ic)} an IC"
        return f"{show(fee(desk, provider, client, terms))} RP a turn ({rates})"

    if provider := comms.provider:
        yield f"Provider: {faction_name(desk, provider)}", price(provider, desk.me, comms.terms)
    for id_, terms in dealings.clients.items():
        state = "cut off" if id_ in dealings.cut_off else price(desk.me, id_, terms)
        yield f"Client: {faction_name(desk, id_)}", state
    for id_, terms in dealings.offers.items():
        yield f"Offer from {faction_name(desk, id_)}", price(id_, desk.me, terms)
    for id_, terms in sorted(comms.offers.items()):
        yield f"Offer to {faction_name(desk, id_)}", price(desk.me, id_, terms)
    for id_ in sorted({*comms.peering, *dealings.peering}):
        given, received = (each.get(id_, "full") for each in (comms.peering, dealings.peering))
        yield f"Peering with {faction_name(desk, id_)}", f"you: {given}; they: {received}"


def _outages(desk: Desk) -> Iterator[Line]:
    rules, comms = desk.rules, desk.own.comms
    places = [("The whole realm", comms.realm_outage)]
    places += [
        (desk.label(world.hex, world.id), world.outage)
        for world in sorted(desk.holdings, key=lambda world: (world.hex, world.id))
        if world.outage and world.outage.cause in (Cause.ROUTING, Cause.STATION)
    ]
    for place, outage in places:
        if outage:
            percent = show(loss_percent(rules, outage, desk.turn))
            yield place, f"{outage.cause}: {percent}% of income lost"
    if blockage := comms.blockage:
        percent = show(blockage_percent(rules, blockage, desk.turn))
        share = f"{blockage.blocked} of {blockage.border} hexes blocked"
        yield "Your border", f"{share}: {percent}% of income lost"


def _equipment(desk: Desk) -> Iterator[Line]:
    table, comms = desk.rules.comms, desk.own.comms
    for equipment, count in comms.equipment.items():
        if equipment == Equipment.MOBILE_HPG:
            usable = bool(table.provider(comms) or comms.provider)
        else:
            usable = comms.black_box != BoxRating.NONE
        reach = f"range {table.equipment[equipment].range} hexes"
        yield f"{count} × {equipment}", reach if usable else "your rating is too low to use it"
    for batch in comms.batches:
        yield f"{batch.count} × {batch.equipment}", f"ready for turn {batch.due + 1}"
    for job in (job for job in comms.station_jobs if job.world in desk.worlds):
        when = "waiting for peace" if job.due < desk.turn else f"ready for turn {job.due + 1}"
        yield f"New HPG on {desk.worlds[job.world].name}", when
