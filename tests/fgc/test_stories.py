"""What the public site is given: after-action reports, tallies, headlines and the map's key."""

import re
from collections import defaultdict

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, UNKNOWN
from loremaster.core.galaxy import generate
from loremaster.workflow.engine import load_engine
from loremaster.workflow.play import Inputs, play
from loremaster.workflow.rulebook import rulebook_of
from loremaster.workflow.templates import event_templates
from tests.fgc.test_bot import orders_of
from tests.fgc.test_disguise import STATE
from tests.support.cases import CASES, load, play_step, start, words_of

STRAY = re.compile(
    r"\s[,.;:)]|\(\s|[,.;:][,.;:]|\s\s|\bNone\b|[\ufdd0-\ufdd4]|\b(\w+) \1\b|\. [a-z]"
)
RARE_FIGHTS = ("combat-space", "navy", "bombardment", "trials")


@pytest.fixture(scope="module")
def turns():
    """A war between bots, and then the cases for the fights that bots seldom pick."""
    bots = {"attack_chance": 1, "gambit_chance": 0.9, "nuclear_chance": 1}
    engine = load_engine("fgc", {"opening": {"bots": bots, "warship_share": 0.1}})
    state = engine.ruleset.create(engine.rules, generate(120, 4, Dice(b"map")), Dice(b"forces"))
    templates, played = event_templates(engine.ruleset, None), []
    for turn in range(6):
        entries = {id_: orders_of(engine, state, id_, b"%d" % turn) for id_ in state.factions}
        played.append(play(engine, state, Inputs(entries, b"o%d" % turn, b"c%d" % turn), templates))
        state = played[-1].state
    for name in RARE_FIGHTS:
        for case in load(CASES / "fgc" / f"{name}.yaml"):
            played.append(play_step(*start("fgc", case.get("state"), case.get("tables")), case))
    return played


@pytest.fixture(scope="module")
def battles(turns):
    stories = [story for turn in turns for story in turn.stories.get(PUBLIC, [])]
    return [story for story in stories if story.kind == "battle"]


def test_every_cited_rule_is_anchored(battles):
    anchors = rulebook_of("fgc").anchors
    blocks = [block for story in battles for block in story.blocks]
    cited = {id_ for block in blocks for id_ in block.rules.values()}
    assert len(cited) > 15
    files = (load_engine("fgc", {}).ruleset.data / "templates").iterdir()
    written = {
        id_ for file in files for id_ in re.findall(r'"(fgc\.[\w.-]+)"', file.read_text("utf-8"))
    }
    assert cited <= written <= set(anchors)
    assert all(re.search("[A-Za-z]", phrase) for block in blocks for phrase in block.rules)


def test_every_public_roll_is_in_a_public_story(turns):
    assert sum(len(turn.open_rolls) for turn in turns) > 200
    for turn in turns:
        told = " ".join(map(words_of, turn.stories.get(PUBLIC, [])))
        for roll in turn.open_rolls:
            alike = sum(str(other) == str(roll) for other in turn.open_rolls)
            assert told.count(str(roll)) >= alike, roll


def test_sentences_are_tidy(battles):
    for story in battles:
        assert len(re.findall(r"(?<!St)\.(?: |$)", story.text)) in (1, 2), story.text
        assert story.blocks[-2].heading == "Outcome"
        for text in (story.text, *(block.text for block in story.blocks if block.text)):
            assert not STRAY.search(text), text
            assert re.fullmatch(r"[A-Z0-9].*\.", text), text
        for block in story.blocks:
            assert len(block.table) != 1
            assert len({len(row) for row in block.table}) <= 1
            assert not [cell for row in block.table for cell in row if STRAY.search(cell)]


def test_tallies_agree_with_the_outcome(battles):
    seen = set()
    for story in battles:
        tally, result = story.tally, story.data["result"]
        seen.add(result)
        assert tally.attackers
        assert tally.size > 0 or not story.data["exchanges"]
        if result in ("continues", "called off"):
            assert not tally.victors
        elif result == "won" or story.data["conqueror"]:
            assert set() < set(tally.victors) <= set(tally.attackers)
        elif result == "lost":
            assert set(tally.victors).isdisjoint(tally.attackers)
            assert tally.victors or story.data["action"] == "clash" or not story.data["exchanges"]
    assert {"won", "lost", "unopposed", "continues"} <= seen


@pytest.mark.parametrize(("blame", "shown"), [({"blame": "green"}, "green"), ({}, UNKNOWN)])
def test_a_disguised_attacker_is_not_in_a_tally(blame, shown):
    orders = [
        {"raid": "Bluefield", "with": ["Zqxvan", "Zqxfleet"], "via": "1013"},
        {"deceive": "disguise", "at": "1014", **blame},
    ]
    step = {"orders": {"red": orders}, "dice": [{"purpose": "intelligence", "roll": 12}]}
    stories = play_step(*start("fgc", STATE), step).stories[PUBLIC]
    tallies = [story.tally for story in stories if story.tally]
    assert {tally.attackers for tally in tallies} == {(shown,)}
    assert not any("red" in tally.victors for tally in tallies)


def test_openings_vary(battles):
    """Of reports that end alike, and with the names taken out."""
    wordings = defaultdict(set)
    for story in battles:
        plain = re.sub(r"(?:[A-Z0-9][\w']* ?)+", "X ", story.text.split(". ")[0])
        wordings[story.data["action"], story.data["result"]].add(plain)
    for ending in (("raid", "won"), ("raid", "lost"), ("invasion", "won")):
        assert len(wordings[ending]) >= 4, ending


@pytest.mark.parametrize("status", ["national capital", "control world"])
def test_only_a_capital_s_fall_leads_the_news(status):
    van = {"name": "Van", "fp": 5, "hex": "1012", "world": "redgate"}
    state = {
        "factions": {"red": {"permanent_mp": 99, "units": {"r1": van}}},
        "hexes": {"1013": {"worlds": {"bluegate": {"status": status}}}},
    }
    step = {"orders": {"red": [{"invade": "Bluegate", "with": "Van"}]}}
    stories = play_step(*start("fgc", state), step).stories[PUBLIC]
    leading = [story.title for story in stories if story.headline]
    assert leading == (["Bluegate falls to Red Realm"] if status == "national capital" else [])


def test_a_name_may_end_in_a_full_stop():
    van = {"name": "Van", "fp": 5, "hex": "1012", "world": "redgate"}
    state = {"factions": {"red": {"name": "Acme Inc.", "permanent_mp": 99, "units": {"r1": van}}}}
    step = {"orders": {"red": [{"invade": "Bluegate", "with": "Van"}]}}
    stories = play_step(*start("fgc", state), step).stories[PUBLIC]
    battle = next(story for story in stories if story.kind == "battle")
    assert battle.blocks[-1].text.endswith(" Acme Inc.")


def test_the_clan_homeworlds_are_an_inset():
    far = {"5809": {"worlds": {"strana": {"name": "Strana Mechty", "status": "homeworld zone"}}}}
    engine, state = start("fgc", {"hexes": far})
    view = engine.ruleset.view(engine.rules, state, PUBLIC)
    assert engine.ruleset.present(engine.rules, view).insets == {"Clan homeworlds": ["strana"]}
