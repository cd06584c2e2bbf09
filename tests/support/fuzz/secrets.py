"""Changing what an audience cannot see, and gathering all that it is given."""

import json
import re
from dataclasses import replace

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.model import factions_of
from loremaster.core.orders import Order
from loremaster.core.snapshot import Snapshot
from loremaster.publish.site.atlas import atlas_files
from loremaster.storage import documents, yaml
from loremaster.storage.records import Log
from loremaster.workflow.position import engine_of
from loremaster.workflow.public import gather
from loremaster.workflow.reporting import Issue, make_reports
from tests.support.cases import read_entries
from tests.support.fuzz import shuffled


def disturbed(game, known, state, other, viewer, chance):
    """`state`, with the secrets of `other` in place of those that `viewer` cannot see.

    None is the public. `game` is the module that laid them out, and `known` its entry in `GAMES`.
    """
    data, donor = yaml.plain(state), yaml.plain(other)
    watched = game.watched(data, viewer) if viewer else set()
    kept = game.PUBLIC | (game.DEALINGS if viewer else set())
    for name in game.SECRET | (set() if viewer else game.PRIVATE):
        data.pop(name, None)
    rivals = sorted(data["factions"].keys() - {viewer})
    trusted = set(known.confidants(data, viewer))
    worlds = {id_ for each in data["hexes"].values() for id_ in each.get("worlds", ())}
    renamed = {}
    for id_ in rivals:
        old, new = data["factions"][id_], donor["factions"][id_]
        units = {tag: unit for tag, unit in old.get("units", {}).items() if tag in watched}
        renamed |= {tag: f"x-{chance.getrandbits(40)}" for tag in old.get("units", ())}
        if id_ not in trusted:
            given = [u for u in new["units"].values() if u.get("world") in {*worlds, None}]
            units |= {f"{id_}-other-{n}": u for n, u in enumerate(given) if chance.random() < 0.7}
        data["factions"][id_] = (
            {name: value for name, value in new.items() if name not in kept}
            | {name: value for name, value in old.items() if name in kept}
            | {"units": units, known.money: chance.randrange(10**5)}
        )
    for hex_id in (known.empty_hex, *chance.sample(sorted(data["hexes"]), 3)):
        name = chance.choice(["Lair", "Redgate", "Bluehome"])
        lair = known.world | {"name": name, "owner": chance.choice(rivals), "hidden": True}
        data["hexes"].setdefault(hex_id, {}).setdefault("worlds", {})[f"lair-{hex_id}"] = lair
    renamed = {old: new for old, new in renamed.items() if old not in watched}
    text = re.sub(r'(?<=")[a-z0-9-]+(?=")', lambda m: renamed.get(m[0], m[0]), json.dumps(data))
    return type(state).model_validate(reordered(json.loads(text), viewer, chance))


def reordered(data, viewer, chance):
    """The files, and everything in a rival's."""
    factions = {i: f if i == viewer else shuffled(f, chance) for i, f in data["factions"].items()}
    folders = {"factions": factions, "hexes": data["hexes"]}
    return data | {n: dict(chance.sample(list(f.items()), len(f))) for n, f in folders.items()}


class Press:
    """Publishes a position as a campaign would. Any campaign can lend its name and deadline."""

    def __init__(self, campaign):
        self.campaign, self.record = campaign, campaign.record(campaign.turn)
        self.site = gather(campaign, engine_of(campaign), {}, print)

    def for_public(self, engine, state):
        view = engine.ruleset.view(engine.rules, state, PUBLIC)
        files = documents.as_files(view)
        # A turn's record is made from the view, and the site from its files.
        snapshot = Snapshot.of(engine.ruleset.present(engine.rules, view))
        read = documents.load_public(type(view), view.turn, dict(sorted(files.items())))
        shown = engine.ruleset.present(engine.rules, read)
        site = replace(self.site, presentation=shown, factions=factions_of(read), history=[])
        rest = {"snapshot": yaml.dump(yaml.plain(snapshot)), "pages": repr(shown)}
        return {"view": yaml.plain(view)} | files | atlas_files(site) | rest

    def reports(self, engine, state, played, factions):
        told = {who.faction: list(each) for who, each in played.stories.items() if who.faction}
        log = Log.model_construct(notes={}, events=told, ledger=played.ledger)
        issue = Issue(engine, state, self.record, None, log, played.stories.get(PUBLIC, ()))
        return make_reports(self.campaign, issue, factions)

    def for_faction(self, engine, state, played, faction, step):
        ruleset, rules = engine.ruleset, engine.rules
        view = ruleset.view(rules, state, Audience(faction))
        orders = [each for each in read_entries(engine, step)[faction] if isinstance(each, Order)]
        return {
            "view": yaml.plain(view),
            "check": ruleset.check(rules, view, orders),
            "bot": [order.written() for order in ruleset.bot(rules, view, Dice(b"bot"))],
            **self.reports(engine, state, played, [faction])[faction],
        }
