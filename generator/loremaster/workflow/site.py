"""Building the public site. It never opens a sealed file, and is given no key."""

import json
from pathlib import Path

from loremaster.core.model import factions_of
from loremaster.publish import site
from loremaster.publish.markup import Templates
from loremaster.publish.pages import PastTurn, Public, site_pages
from loremaster.publish.template import SCHEMA_FILE, orders_schema
from loremaster.storage.bundled import bundled
from loremaster.storage.campaign import Campaign
from loremaster.workflow.position import engine_of, public_view
from loremaster.workflow.rulebook import rulebook_of
from loremaster.workflow.seating import played_by
from loremaster.workflow.templates import page_templates, template_folders

RULES = "rules"
"""The folder of the site that holds the rulebook."""


def build_site(root: Path, out: Path | None = None) -> Path:
    campaign = Campaign(root, key=())
    engine = engine_of(campaign)
    view = public_view(campaign, engine)
    factions = factions_of(view)
    records = [campaign.record(turn) for turn in campaign.turns]
    public = Public(
        name=campaign.settings.name,
        game=engine.ruleset.title,
        turn=campaign.turn,
        deadline=records[-1].deadline,
        record=records[-1],
        played_by={id_: played_by(campaign, records[-1].roster, id_) for id_ in factions},
        factions=factions,
        submitted=[id_ for id_ in factions if campaign.order_files(campaign.turn, id_)],
        players={id_: campaign.players(id_) for id_ in factions},
        presentation=engine.ruleset.present(engine.rules, view),
        history=[
            PastTurn(record.turn, record.result.events, record.result.changes, record)
            for record in records
            if record.result
        ],
    )
    pages = site_pages(Templates(page_templates(campaign.root)), public)
    pages[SCHEMA_FILE] = json.dumps(orders_schema(engine.ruleset.orders), indent=1)
    book = rulebook_of(campaign.settings.ruleset, campaign)
    pages |= {f"{RULES}/{page}": text for page, text in book.pages.items()}
    tabs = {"Rules": {f"{RULES}/{page}": title for page, title in book.titles.items()}}
    own = campaign.root / "mkdocs.yml"
    assets = [folder / "assets" for folder in template_folders(campaign.root)]
    out = out or campaign.root / "site"
    config = own if own.is_file() else bundled() / own.name
    site.build(config, public.name, pages, tabs, assets, out)
    return out
