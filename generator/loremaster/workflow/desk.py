"""The files that the site gives the desk. They are public facts and ciphertext: none is opened."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from loremaster.core.errors import LoremasterError
from loremaster.publish.desk import order_forms
from loremaster.publish.map_rows import compact
from loremaster.publish.site.pages import File
from loremaster.publish.site.public import Public
from loremaster.storage.address import home_address
from loremaster.storage.campaign import Campaign
from loremaster.storage.git import MAIN, Repository
from loremaster.storage.reports import sealed_reports
from loremaster.storage.settings import FORMAT
from loremaster.storage.vault import is_sealed
from loremaster.workflow.engine import Engine
from loremaster.workflow.intake import MAX_SEALED_BYTES
from loremaster.workflow.report_files import attempt_of

REPORTS_KEPT = 10


def desk_files(campaign: Campaign, engine: Engine, public: Public) -> Iterator[File]:
    """An open campaign has none, since its reports are plain and its site may be public."""
    if not public.sealed:
        return
    turns = range(campaign.turns[0] - 1, campaign.turn)
    reports: dict[str, list[int]] = defaultdict(list)
    orders: dict[str, list[str]] = defaultdict(list)
    for faction, turn, data in sealed_reports(campaign, turns[-REPORTS_KEPT:]):
        reports[faction].append(turn)
        yield f"desk/reports/{faction}/{turn}.age", data
    for faction, name, data in _merged_orders(campaign):
        # A number, since a player chose the name.
        yield f"desk/orders/{faction}/{len(orders[faction])}.age", data
        orders[faction].append(name)
    record, home = campaign.record(campaign.turn), home_address(Repository(campaign.root))
    factions = {
        id_: {
            "name": faction.name,
            "colour": faction.colour,
            "out": id_ in record.roster.out,
            "described": id_ in public.writing.descriptions,
            "reports": reports[id_],
            "orders": orders[id_],
        }
        for id_, faction in public.factions.items()
    }
    facts = {
        "format": FORMAT,
        "id": public.id,
        "name": public.name,
        "turn": public.turn,
        "attempts": {turn: attempt_of(campaign, turn) for turn in turns},
        "deadline": public.deadline.isoformat(),
        "locked": record.locked is not None,
        "ended": public.ended,
        "forge": home and {verb: home.editor_link(verb, MAIN) for verb in ("new", "edit")},
        "gmKeys": campaign.settings.gm_keys,
        "seats": [{"name": name, **seat.model_dump()} for name, seat in campaign.seats.items()],
        "factions": factions,
        "posts": [post.anchor for post in public.writing.posts if post.turn == public.turn],
        "forms": order_forms(engine.ruleset.orders),
    }
    yield "desk/campaign.json", compact(facts)


def _merged_orders(campaign: Campaign) -> Iterator[tuple[str, str, bytes]]:
    for faction in campaign.faction_names:
        folder = campaign.orders_folder(campaign.turn, faction)
        for name in campaign.order_files(campaign.turn, faction):
            with suppress(LoremasterError):
                data = campaign.read_untrusted(f"{folder}/{name}", MAX_SEALED_BYTES)
                if is_sealed(data):
                    yield faction, name, data
