"""Gathering what the public may know. It uses no key but those that `reveal` has published."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from loremaster.core.model import factions_of
from loremaster.publish.site.public import PastTurn, Public, Secrets
from loremaster.storage.address import home_address
from loremaster.storage.campaign import REVEALED, Campaign
from loremaster.storage.git import Repository
from loremaster.storage.keys import keys_in
from loremaster.storage.records import Log
from loremaster.storage.text import decode
from loremaster.workflow.engine import Engine
from loremaster.workflow.position import public_view
from loremaster.workflow.posts import read_writing
from loremaster.workflow.roster import played_by


def without_keys(root: Path) -> Campaign:
    campaign = Campaign(root, key=())
    if campaign.has(REVEALED):
        return Campaign(root, keys_in(decode(campaign.read(REVEALED)), REVEALED))
    return campaign


def gather(
    campaign: Campaign, engine: Engine, rules: Mapping[str, str], warn: Callable[[str], None]
) -> Public:
    view, settings = public_view(campaign, engine), campaign.settings
    factions, record = factions_of(view), campaign.record(campaign.turn)
    home = home_address(Repository(campaign.root))
    revealed = record.ended and (campaign.has(REVEALED) or not settings.key)
    address = settings.site or ""
    return Public(
        id=settings.id,
        name=settings.name,
        game=engine.ruleset.title,
        sealed=bool(settings.key),
        address=f"{address.rstrip('/')}/" if re.match(r"https?://", address) else "",
        repository=f"{home.site}/{home.slug}" if home else "",
        turn=campaign.turn,
        opened=record.opened,
        deadline=record.deadline,
        ended=record.ended,
        record=record,
        schedule=settings.schedule,
        factions=factions,
        submitted=[id_ for id_ in factions if campaign.order_files(campaign.turn, id_)],
        players={id_: campaign.players(id_) for id_ in factions},
        played_by={id_: played_by(campaign, record.roster, id_) for id_ in factions},
        presentation=engine.ruleset.present(engine.rules, view),
        history=[
            past for turn in campaign.turns if (past := _past(campaign, turn, revealed=revealed))
        ],
        writing=read_writing(campaign, warn),
        rules=rules,
    )


def _past(campaign: Campaign, turn: int, *, revealed: bool) -> PastTurn | None:
    record = campaign.record(turn)
    if not (result := record.result):
        return None
    secrets = _secrets(campaign.log(turn)) if revealed else None
    return PastTurn(
        turn, result.resolved, result.opening, result.events, result.changes, record, secrets
    )


def _secrets(log: Log) -> Secrets:
    gm = log.gm
    return Secrets(
        covert_seed=log.seeds.covert,
        orders={id_: re.sub(r"\n\s*\n", "\n", text).strip() for id_, text in log.orders.items()},
        stories=log.events,
        gm_stories=log.gm_events,
        rulings=[
            *(
                f"{each.text} The ruling: {each.answer}."
                for each in log.questions
                if each.answer is not None
            ),
            *(f"{each.path} was set to “{each.value}”: {each.reason}" for each in gm.corrections),
            *(f"{r.purpose}: {r}" for r in log.covert_rolls if r.forced is not None),
        ],
        ledger=log.ledger,
        unveiled=log.unveiled,
    )
