"""Where a campaign stands, from its public files."""

from datetime import datetime

from loremaster.core.model import Frozen, factions_of
from loremaster.storage.campaign import Campaign
from loremaster.workflow.position import engine_of, public_view
from loremaster.workflow.roster import played_by


class FactionStatus(Frozen):
    id: str
    name: str
    orders_in: bool
    """Whether a file has been merged. Only a GM's key could tell whether it will count."""
    players: list[str]
    played_by: str
    """`players`, `bot`, `no one`, or `out` once it is eliminated or retired."""
    missed: int


class Status(Frozen):
    name: str
    turn: int
    deadline: datetime
    stage: str
    """`open`, `closed`, `held`, `rolled back` or `ended`."""
    held_for: list[str]
    factions: list[FactionStatus]
    hexes: int
    worlds: int


def status(campaign: Campaign) -> Status:
    campaign.require_sound()
    engine, record = engine_of(campaign), campaign.record(campaign.turn)
    view = public_view(campaign, engine)
    presentation = engine.ruleset.present(engine.rules, view)
    return Status(
        name=campaign.settings.name,
        turn=campaign.turn,
        deadline=record.deadline,
        stage=record.stage,
        held_for=record.held,
        factions=[
            FactionStatus(
                id=id_,
                name=faction.name,
                orders_in=bool(campaign.order_files(campaign.turn, id_)),
                players=campaign.players(id_),
                played_by=played_by(campaign, record.roster, id_),
                missed=record.roster.missed.get(id_, 0),
            )
            for id_, faction in factions_of(view).items()
        ],
        hexes=len({site.cell for site in presentation.sites} - {""}),
        worlds=len(presentation.sites),
    )
