"""Each reader as a function of a file's bytes. They write into the current folder."""

from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pyrage

from loremaster.core.errors import LoremasterError
from loremaster.publish.site import writing
from loremaster.rulesets.fgc.combat.played import Player, read_result
from loremaster.storage import documents, yaml
from loremaster.storage.campaign import Campaign
from loremaster.storage.keys import read_keys
from loremaster.storage.order_book.reading import OrderBook
from loremaster.storage.order_sheet import read_sheet
from loremaster.storage.spreadsheets.tables import read_force_list
from loremaster.storage.starmap import read_star_map
from loremaster.storage.text import decode, read_limited
from loremaster.storage.vault import SealedVault
from loremaster.workflow import amend, posts
from loremaster.workflow.check import check_sheet
from loremaster.workflow.engine import load_engine
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import MAX_SEALED_BYTES
from loremaster.workflow.moving_in import move_in
from loremaster.workflow.rulings import with_attachment
from tests.fuzz.samples import KEY, SETTINGS, STAR_MAP, sample

VAULT = SealedVault([KEY])
SIDES = [
    Player("red", ("Red Realm", "red"), Decimal(20), Decimal(40), 1),
    Player("blue", ("Blue Realm", "blue"), Decimal(10), Decimal(10)),
]


def saved(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data)
    return Path(name)


def _checked(game, sheet):
    checked = check_sheet(sample(game).engine, sample(game).view, sheet, "amber")
    return checked.lines("orders")


def orders(data, game="fgc"):
    text = decode(read_limited(saved("orders.yaml", data), MAX_SEALED_BYTES))
    return _checked(game, read_sheet(text))


def order_book(data, game="fgc"):
    book = OrderBook(saved("orders.xlsx", data))
    return _checked(game, book.sheet(sample(game).forms)), book.warnings()


def sealed_orders(data):
    return read_sheet(VAULT.open_text(read_limited(saved("orders.age", data), MAX_SEALED_BYTES)))


def envelope(data):
    return VAULT.open_file("gm.yaml", data)


def archive(data):
    return envelope(pyrage.encrypt(data, [KEY.identity.to_public()]))


def key(data):
    return [each.public for each in read_keys(saved("gm.key", data))]


def _campaign(path, data):
    saved("campaign/campaign.yaml", SETTINGS.encode())
    saved("campaign/factions/amber.yaml", b"name: Amber\n")
    saved(f"campaign/{path}", data)
    return Campaign(Path(), ())


def settings(data):
    found = _campaign("campaign.yaml", data).settings
    return found, load_engine(found.ruleset, found.overrides).rules


def seat(data):
    return _campaign("players/bo.yaml", data).seats


def turn_record(data):
    return _stored(_campaign("turns/0001/turn.yaml", data).record(1))


def gm_input(data):
    return _stored(_campaign("turns/0001/gm.yaml", data).gm_input(1))


def public_file(data, game="fgc", path="factions/amber.yaml"):
    war = sample(game)
    return _stored(documents.load_public(war.ruleset.view_model, 1, war.public | {path: data}))


def edit(data, game="fgc", path="factions/amber.yaml"):
    state = sample(game).state
    split = documents.documents(state)
    return _stored(amend.read_edit(type(state), 1, split, path, saved("amber.yaml", data)))


def _stored(model):
    """What is accepted must also be fit to write back."""
    return yaml.dump(yaml.plain(model)).encode()


def star_map(data, year=None):
    return read_star_map(saved("map", data), year)


def new_war(data, game="fgc", year=None):
    return _stored(sample(game).create(star_map(data, year)))


def force_list(data, game="fgc"):
    forces = read_force_list(saved("forces", data))
    return _stored(sample(game).create(replace(star_map(STAR_MAP.encode()), forces=forces)))


def state_book(data):
    return _stored(move_in(saved("war.xlsx", data), None, None, Entropy("fuzz")).state)


def post(data, name="0001-news.md"):
    if fault := posts.post_fault(name, data):
        raise LoremasterError(fault)
    if name.endswith(".md"):
        title, body = writing.titled(decode(data))
        return title, body, writing.summary(body)
    return writing.crest_png(data)


def crest(data):
    return post(data, "crest.png")


def megamek(data):
    return megamek_answer(with_attachment("", saved("report.html", data)).encode())


def megamek_answer(data):
    try:
        return read_result(decode(data), SIDES, ["Dawn"])
    except ValueError as error:
        # The turn shows the GM the words of any ValueError, so they must not be Python's own.
        if not str(error).endswith((".", "?")):
            raise
        raise LoremasterError(str(error)) from None
