"""Where a campaign stands, from its public files."""

from datetime import datetime

from loremaster.core.model import Frozen, factions_of
from loremaster.storage.campaign import Campaign
from loremaster.workflow.position import engine_of, public_view


class FactionStatus(Frozen):
    id: str
    name: str
    orders_in: bool
    """Whether a file has been merged. Only a GM's key could tell whether it will count."""
    players: list[str]


class Status(Frozen):
    name: str
    turn: int
    deadline: datetime
    factions: list[FactionStatus]
    hexes: int
    worlds: int


def status(campaign: Campaign) -> Status:
    campaign.require_sound()
    engine = engine_of(campaign)
    view = public_view(campaign, engine)
    presentation = engine.ruleset.present(engine.rules, view)
    return Status(
        name=campaign.settings.name,
        turn=campaign.turn,
        deadline=campaign.record(campaign.turn).deadline,
        factions=[
            FactionStatus(
                id=id_,
                name=faction.name,
                orders_in=bool(campaign.order_files(campaign.turn, id_)),
                players=campaign.players(id_),
            )
            for id_, faction in factions_of(view).items()
        ],
        hexes=len(presentation.cells),
        worlds=len(presentation.sites),
    )
