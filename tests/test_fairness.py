"""Nothing but the state, the orders and the seeds decides a turn."""

import json
import os
import random
import shutil
import subprocess
import sys

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.model import factions_of
from loremaster.storage import yaml
from loremaster.workflow.create import draft
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.scenario import Start
from tests.support.cases import play_step
from tests.support.fuzz import shuffled
from tests.support.games import GAMES
from tests.support.length import size
from tests.support.table import Table

TURNS = size(4, 8)


@pytest.fixture(scope="module", params=["orchards", *GAMES])
def history(request):
    """A bot war, in memory: the engine, and each turn's opening state, orders and outcome."""
    new = draft("Fair", request.param, Start(), Entropy("fairness"))
    ruleset, rules, state, turns = new.engine.ruleset, new.engine.rules, new.state, []
    for turn in range(TURNS):
        orders = {}
        for id_ in factions_of(state):
            view = ruleset.view(rules, state, Audience(id_))
            given = ruleset.bot(rules, view, Dice(f"{turn} {id_}".encode()))
            orders[id_] = [order.written() for order in given if order.verb != "standing"]
        played = play_step(new.engine, state, {"orders": orders})
        turns.append((state, orders, played))
        state = played.state
    assert sum(bool(s.page) for *_, p in turns for s in p.stories.get(PUBLIC, ())) >= TURNS
    return new.engine, turns


def test_shuffling_files_and_order_lines_changes_nothing(history):
    (engine, turns), rng = history, random.Random(1)
    for state, orders, played in turns:
        mixed = {id_: rng.sample(listed, len(listed)) for id_, listed in orders.items()}
        reloaded = engine.ruleset.state_model.model_validate(shuffled(yaml.plain(state), rng))
        again = play_step(engine, reloaded, {"orders": shuffled(mixed, rng)})
        assert yaml.plain(again.state) == yaml.plain(played.state)
        assert again.open_rolls == played.open_rolls
        assert again.stories.get(PUBLIC) == played.stories.get(PUBLIC)


def unlabelled(data):
    labels = ("name", "formation", "summary", "commander")
    if isinstance(data, dict):
        kept = {key: unlabelled(value) for key, value in data.items() if key not in labels}
        # A sighting lists the names of the units seen.
        return (
            {**kept, "units": len(kept["units"])} if isinstance(kept.get("units"), list) else kept
        )
    return [unlabelled(item) for item in data] if isinstance(data, list) else data


def test_renaming_factions_and_units_changes_nothing(history):
    (engine, turns), rng = history, random.Random(2)
    for state, orders, played in turns:
        data, text = yaml.plain(state), {id_: json.dumps(each) for id_, each in orders.items()}
        for id_, faction in data["factions"].items():
            for thing in (faction, *faction.get("units", {}).values()):
                old, thing["name"] = thing["name"], f"Name {rng.random()}"
                text[id_] = text[id_].replace(json.dumps(old), json.dumps(thing["name"]))
        renamed = {id_: json.loads(each) for id_, each in text.items()}
        again = play_step(
            engine, engine.ruleset.state_model.model_validate(data), {"orders": renamed}
        )
        assert unlabelled(yaml.plain(again.state)) == unlabelled(yaml.plain(played.state))
        assert again.open_rolls == played.open_rolls


def test_every_ledger_balances_and_carries_forward(history):
    closed = {}
    for _, _, played in history[1]:
        assert any(account.postings for account in played.ledger)
        for account in played.ledger:
            key = (account.faction, account.resource)
            assert account.opening == closed.get(key, account.opening)
            assert account.opening + sum(p.amount for p in account.postings) == account.closing
            assert account.closing >= 0 or account.signed
            closed[key] = account.closing


@pytest.mark.parametrize("game", GAMES)
def test_another_hash_seed_locale_or_time_zone_changes_nothing(game, demos, tmp_path):
    here = Table(demos.resolved(game))
    there = Table(shutil.copytree(demos.ordered(game), tmp_path / "there"))
    settings = {"PYTHONHASHSEED": "7919", "LC_ALL": "C", "TZ": "Asia/Tokyo", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "loremaster", "resolve", "--key", str(there.key("gm"))]
    subprocess.run(command, cwd=there.repo, env=os.environ | settings, check=True)
    ours, theirs = (
        (campaign.secret().state, campaign.log(3), campaign.record(3).result.events)
        for campaign in (here.campaign, there.campaign)
    )
    assert ours == theirs
