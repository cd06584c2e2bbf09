"""Faults that other games have had, ruled out in each of ours. `README.md` lists them all."""

import html
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from ruamel.yaml import YAML

from loremaster.core.events import PUBLIC, Audience, Verdict
from loremaster.core.orders import Order
from loremaster.publish.cartography import Cartographer
from loremaster.publish.markup import Templates
from loremaster.storage import documents, typed, yaml
from loremaster.storage.order_sheet import read_sheet
from loremaster.storage.text import decode
from loremaster.workflow import conclusion, verify
from loremaster.workflow.create import draft
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.scenario import Start
from loremaster.workflow.templates import page_templates
from tests.support.cases import case_files, load, overlay, play_step, start, words_of
from tests.support.fuzz.secrets import Press
from tests.support.games import GAMES
from tests.support.length import size
from tests.support.programs import ROOT
from tests.support.table import Table

ODD_NAMES = ["Smith & Sons <3", "Don't", "A|B", "{{ x }}", "=1+1", "Hódmezovásárhely"]


class Kit(NamedTuple):
    """A faction's forces at its border world, and orders for them. The troops are the Guards."""

    name: str
    forces: object
    invade: object
    picket: dict
    """Laid over the state, it makes any attack on Bluegate a battle."""
    masked_raid: list
    dice: list
    tables: dict
    new_unit: tuple
    """What to lay over the state, and an order that then makes a unit."""

    def start(self, *changes):
        state = {"factions": {side: self.forces(side) for side in ("red", "blue")}}
        for change in changes:
            state = overlay(state, change)
        return start(self.name, state, self.tables)


def fgc_forces(side):
    place = {"hex": {"red": "1012", "blue": "1013"}[side], "world": f"{side}gate"}
    return {"rp": 9, "permanent_mp": 99, "units": {side: {"name": "Guards", "fp": 10, **place}}}


def total_war_forces(side):
    units = {
        side: {"name": "Guards", "battalions": [{"type": "heavy mech"}] * 3},
        f"{side}-ox": {"name": "Ox", "hull": {"type": "overlord"}},
        f"{side}-argo": {"name": "Argo", "hull": {"type": "merchant"}, "at": "zenith"},
    }
    return {"credits": 9000, "units": {i: u | {"world": f"{side}gate"} for i, u in units.items()}}


KITS = {
    "fgc": Kit(
        "fgc",
        fgc_forces,
        invade=lambda world, unit: {"invade": world, "with": unit},
        picket={},
        masked_raid=[{"raid": "Bluegate", "with": "Guards"}, {"deceive": "disguise", "at": "1013"}],
        dice=[{"purpose": "intelligence", "roll": 12}],
        tables={},
        new_unit=(
            {"hexes": {"1012": {"worlds": {"redgate": {"improvements": [{"kind": "MF"}]}}}}},
            {"build": "infantry company", "at": "Redgate"},
        ),
    ),
    "total-war": Kit(
        "total-war",
        total_war_forces,
        invade=lambda world, unit: {"assault": world, "with": unit},
        picket={"factions": {"blue": {"units": {"blue-argo": {"hull": {"type": "avenger"}}}}}},
        masked_raid=[
            {"raid": "Bluegate", "for": "smash and grab", "with": "Guards", "as": "pirates"}
        ],
        dice=[],
        tables={"raids": {"exposure": 0, "base": {"smash and grab": 0}}},
        new_unit=({}, {"detach": "Guards", "take": "heavy mech", "name": "Scouts"}),
    ),
}


@pytest.fixture(params=GAMES)
def kit(request):
    return KITS[request.param]


def world_of(state, id_):
    return next(hex_.worlds[id_] for hex_ in state.hexes.values() if id_ in hex_.worlds)


def test_every_test_that_the_readme_names_exists():
    here = Path(__file__).parent
    text = (here / "README.md").read_text("utf-8")
    tests, cases = re.findall(r"`(\S+\.py)::(\w+)`", text), re.findall(r"`([\w-]+/[\w/-]+)`", text)
    assert len(tests) + len(cases) == len(re.findall(r"`[^`]+`", text.partition("\n|")[2])) > 0
    assert not [t for t in tests if f"\ndef {t[1]}(" not in (here / t[0]).read_text("utf-8")]
    known = {f"{p.parent.name}/{p.stem}/{case['id']}" for p in case_files() for case in load(p)}
    assert set(cases) <= known


def test_equal_assaults_in_total_war_favour_neither_side():
    """The fight for a world takes many turns, so this judges its first."""
    kit = KITS["total-war"]
    engine, state = kit.start()
    step = {"orders": {side: [kit.invade("Freehold", "Guards")] for side in ("red", "blue")}}
    attackers, ahead = Counter(), Counter()
    for seed in range(size(40, 400)):
        played = play_step(engine, state, step, seed)
        (fight,) = (story.tally for story in played.stories[PUBLIC] if story.tally)
        attackers.update(fight.attackers)
        red, blue = (
            sum(each.wounds for each in played.state.factions[side].units[side].battalions)
            for side in ("red", "blue")
        )
        ahead.update(["red"] * (red < blue) + ["blue"] * (blue < red))
    for count in (attackers, ahead):
        assert count.total() > 20
        # Within three standard deviations of a fair coin.
        assert abs(count["red"] - count["blue"]) < 3 * count.total() ** 0.5


def test_a_new_units_id_does_not_depend_on_how_many_there_are(kit):
    needs, order = kit.new_unit

    def new_ids(others, seed):
        guards = kit.forces("red")["units"]["red"]
        army = {f"u-{n}": guards | {"name": f"Unit {n}"} for n in range(others)}
        engine, state = kit.start(needs, {"factions": {"red": {"units": army}}})
        after = play_step(engine, state, {"orders": {"red": [order]}}, seed).state
        return after.factions["red"].units.keys() - state.factions["red"].units.keys()

    assert new_ids(0, "one") == new_ids(9, "one") != new_ids(0, "other")


def test_a_masked_raid_is_told_in_sentences_and_points_to_no_one(kit):
    engine, state = kit.start(kit.picket)
    played = play_step(engine, state, {"orders": {"red": kit.masked_raid}, "dice": kit.dice})
    stories = [*played.stories[PUBLIC], *played.stories[Audience("blue")]]
    assert any(story.kind == "battle" for story in stories)
    for story in stories:
        assert not re.search(r"[?~]|\bNone\b|Red Realm|Redgate", words_of(story))
        assert '"red' not in story.model_dump_json()
        assert re.fullmatch(r"[A-Z0-9].*[.:]", story.text)
    raided, quiet = (
        engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, each.state, PUBLIC))
        for each in (played, play_step(engine, state, {}))
    )
    assert raided.standings["red"] == quiet.standings["red"]
    assert not raided.markers
    assert not [roll for roll in played.open_rolls if re.search(r"\bred", str(roll.key))]


def test_odd_names_stay_text_in_reports_maps_and_files(kit, demos):
    press = Press(Table(demos("orchards")).campaign)
    for realm, unit, world in (ODD_NAMES[:3], ODD_NAMES[3:], ODD_NAMES[2::-1], ODD_NAMES[:2:-1]):
        hex_id = world_of(kit.start()[1], "bluegate").hex
        names = {
            "factions": {"red": {"name": realm, "units": {"red": {"name": unit}}}},
            "hexes": {hex_id: {"worlds": {"bluegate": {"name": world}}}},
        }
        engine, state = kit.start(kit.picket, names)
        played = play_step(engine, state, {"orders": {"red": [kit.invade(world, unit)]}})
        battle = next(story for story in played.stories[PUBLIC] if story.kind == "battle")
        assert realm in words_of(battle)
        assert world in battle.title
        assert all(len({len(row) for row in block.table}) <= 1 for block in battle.blocks)

        files = press.reports(engine, played.state, played, ["red"])["red"]
        page = files["report.html"]
        assert "Sons <3" not in page
        assert all(name in html.unescape(page) for name in (realm, unit, world))
        chart = ElementTree.fromstring(re.search(r"(?s)<svg.*</svg>", page)[0])
        assert world in "".join(chart.itertext())
        assert typed.parse(files["report.yaml"]).data["view"]["own"]["name"] == realm
        assert read_sheet(files["orders.yaml"]).header.faction == "red"
        assert json.loads(files["desk.json"])["faction"] == "red"


SAVED = {
    "UTF-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”").encode("cp1252"),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
}


@pytest.mark.parametrize("hex_id", ["0101", "0910"])
def test_ids_that_look_like_other_values_are_read_as_written_however_saved(kit, hex_id):
    _, state = kit.start()
    data = json.dumps(yaml.plain(state)).replace('"red"', '"no"').replace("Guards", "12E4")
    data = data.replace(f'"{world_of(state, "redgate").hex}"', f'"{hex_id}"')
    engine, _ = start(kit.name)
    state = type(state).model_validate(yaml.load(yaml.dump(json.loads(data))))
    view = engine.ruleset.view(engine.rules, state, PUBLIC)
    bare = {path: text.replace(b'"no"', b"no") for path, text in documents.as_files(view).items()}
    public = documents.load_public(type(view), view.turn, bare)
    assert public.hexes[hex_id].worlds["redgate"].owner == "no"

    text = "campaign: war\nfaction: NO\nturn: 1\npassword: x\norders:\n"
    text += f'  - rename: 12E4\n    to: "Hód"\n  - move: 12E4\n    to: {hex_id}\n'
    for how, save in SAVED.items():
        sheet = read_sheet(decode(save(text)))
        assert sheet.header.faction == "NO", how
        rename, move = map(Order.written, sheet.entries(engine.ruleset.orders))
        assert (rename, move) == ({"rename": "12E4", "to": "Hód"}, {"move": "12E4", "to": hex_id})
    played = play_step(engine, state, {"orders": {"no": [rename]}})
    assert played.state.factions["no"].units["no"].name == "Hód"
    assert Verdict.DONE in [s.outcome.verdict for s in played.stories[Audience("no")] if s.outcome]


def test_neighbours_of_one_colour_have_their_own_borders_and_labels(kit):
    new = draft("Map", kit.name, Start(), Entropy("map"))
    engine, state = new.engine, new.state
    for faction in state.factions.values():
        faction.colour = "#CC3333"
    view = engine.ruleset.view(engine.rules, state, PUBLIC)
    shown = engine.ruleset.present(engine.rules, view)
    atlas = Cartographer(Templates(page_templates(None)), shown, view.factions)
    svg = ElementTree.fromstring(atlas.draw("Map", atlas.lay_out()).svg)
    borders = {path.get("d") for path in svg.iter() if path.get("stroke") == "#e8ecf5"}
    holders = {cell.owner for cell in shown.cells} - {None}
    assert len(borders) == len(holders) > 2
    labels = " ".join(each.text for each in svg.iter() if each.tag.endswith("}text"))
    assert all(view.factions[id_].name in labels for id_ in holders)


def test_stale_orders_are_refused_naming_both_turns(each_war):
    faction, turn = each_war.factions[0], each_war.campaign.turn
    old = each_war.folder / "old"
    each_war.run(faction, "report", "--faction", faction, "--turn", turn - 2, "--out", old)
    said = each_war.run(faction, "submit", old / "orders.yaml", exit_code=1)
    assert f"These orders are for turn {turn - 1}, but turn {turn} is open" in said


def test_a_new_engine_plays_on_and_leaves_past_turns_as_recorded(each_war, monkeypatch):
    turn = each_war.campaign.turn
    past = [each_war.campaign.record(number) for number in range(1, turn)]
    for module in (conclusion, verify):
        monkeypatch.setattr(module, "engine_version", lambda _: "9.0.0+new")
    each_war.run("gm", "resolve")
    assert [each_war.campaign.record(number) for number in range(1, turn)] == past
    assert each_war.campaign.record(turn).result.engine == "9.0.0+new"
    said = each_war.run("gm", "verify")
    assert f"Not replayed: that needs the engine {past[0].result.engine}" in said


def test_the_site_is_built_from_the_newest_commit_one_run_at_a_time():
    jobs = YAML(typ="safe").load(ROOT / ".github/workflows/advance.yml")["jobs"]
    assert jobs["site"]["needs"] == "advance"
    assert jobs["site"]["concurrency"]
    for job in jobs.values():
        (checkout,) = (step for step in job["steps"] if "checkout@" in step.get("uses", ""))
        assert checkout["with"]["ref"] == "main"
