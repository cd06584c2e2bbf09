"""What the public is told, over a war between bots and every rule case that has a battle."""

import re
from collections import Counter

import pytest

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.rulesets.total_war.combat.events import BattleType, Upshot
from loremaster.workflow.rulebook import rulebook_of
from tests.support.cases import CASES, load, play_step, start, words_of
from tests.total_war.test_opening import scenario

STRAY = re.compile(r"\s[,.:;)]|\(\s|[,.:;][,.:;]|\s\s|[{}\ufdd0-\ufdd4]|\bNone\b|\b(\w+) \1\b")
FIGHTING = ("ground", "space", "defences", "raids", "clans-trials", "diplomacy-war")


def bot_turns():
    engine, state = scenario("small")
    for turn in range(14):
        orders = {}
        for id_ in state.factions:
            view = engine.ruleset.view(engine.rules, state, Audience(id_))
            given = engine.ruleset.bot(engine.rules, view, Dice(f"{turn} {id_}".encode()))
            orders[id_] = [order.written() for order in given if order.verb != "standing"]
        played = play_step(engine, state, {"orders": orders})
        state = played.state
        yield played


def extreme_raids():
    """One that wipes out the garrison, and one that is wiped out."""
    force = {
        "troops": {"battalions": [{"type": "heavy mech"}] * 3},
        "dropship": {"hull": {"type": "overlord"}},
        "jumpship": {"hull": {"type": "merchant"}},
    }
    red = {part: {"name": part, "world": "redgate"} | rest for part, rest in force.items()}
    guards = {"name": "Guards", "world": "bluegate", "battalions": [{"type": "heavy mech"}] * 3}
    units = {"red": {"units": red}, "blue": {"units": {"guards": guards}}}
    raid = {
        "raid": "Bluegate",
        "for": "smash and grab",
        "at": "base",
        "with": "troops",
        "as": "Corsairs",
    }
    for roll in (30, -30):
        dice = [
            {"purpose": "raid", "role": "red", "roll": 100},
            {"purpose": "raid", "role": "base", "roll": roll},
            {"purpose": "cover", "roll": 100},
        ]
        opening = start("total-war", {"factions": units})
        yield play_step(*opening, {"orders": {"red": [raid]}, "dice": dice})


def case_turns():
    """Bots seldom board, shell or raid."""
    yield from extreme_raids()
    for case in (c for name in FIGHTING for c in load(CASES / "total-war" / f"{name}.yaml")):
        if "dice" in case:
            engine, state = start("total-war", case.get("state"), case.get("tables"))
            yield play_step(engine, state, case)


def public(played, kind=None):
    return [story for story in played.stories.get(PUBLIC, ()) if kind in (None, story.kind)]


def prose(story):
    return [story.text, *(block.text for block in story.blocks if block.text)]


@pytest.fixture(scope="module")
def war():
    return list(bot_turns())


@pytest.fixture(scope="module")
def turns(war):
    return [*war, *case_turns()]


@pytest.fixture(scope="module")
def battles(turns):
    found = [story for played in turns for story in public(played, "battle")]
    assert {story.data["type"] for story in found} == set(BattleType)
    assert {story.data["upshot"] for story in found} == set(Upshot)
    return found


def test_every_cited_rule_is_anchored(battles):
    anchors = rulebook_of("total-war").anchors
    for block in (block for story in battles for block in story.blocks):
        text = " ".join([block.text, *(cell for row in block.table for cell in row)])
        for phrase, id_ in block.rules.items():
            assert id_ in anchors
            assert phrase in text
            assert re.search("[A-Za-z]{3}", phrase)


def test_every_modifier_is_shown_with_a_rule_of_its_own(battles):
    for story in (story for story in battles if story.data["round"]):
        [block] = (b for b in story.blocks if b.table and b.table[0][0] == "Attack roll")
        rows = block.table[3 : [row[0] for row in block.table].index("Score")]
        amounts = [int(value.replace("−", "-")) for _, value in rows]
        assert amounts == [each["amount"] for each in story.data["round"]["modifiers"]]
        assert all(block.rules[label] != "tw.combat.resolve" for label, _ in rows)


def test_every_public_roll_is_in_a_public_table(turns):
    assert any(played.open_rolls for played in turns)
    for played in turns:
        shown = Counter(
            row[column].split(" + ")[0]
            for story in public(played)
            for block in story.blocks
            for row in block.table[1:]
            for column, heading in enumerate(block.table[0])
            if heading in ("d100", "Roll") or (row[0], heading) == ("Dice", "Value")
        )
        assert shown == Counter(map(str, played.open_rolls))


def test_sentences_are_whole(turns):
    for story in (story for played in turns for story in public(played)):
        assert not STRAY.search(story.title)
        for text in prose(story):
            assert not STRAY.search(text), text
            assert text.endswith((".", ":")), text
            assert not re.search(r"(^|\. )[a-z]", text), text


def test_a_summary_stands_alone(battles):
    for story in battles:
        assert story.data["world"] in story.text
        assert story.text.replace(story.data["world"], "").count(".") <= 2
        headings = [block.heading for block in story.blocks if block.heading]
        assert [headings[0], *headings[-2:]] == ["Forces", "Losses and salvage", "Outcome"]


def test_tallies_agree_with_what_happened(battles):
    for story in battles:
        data, tally = story.data, story.tally
        ours, theirs = (tuple(data[side]["factions"]) for side in ("attacker", "defender"))
        dead = [data[side]["lost"] == data[side]["hp"] for side in ("attacker", "defender")]
        sequels = {each["what"] for each in data["after"]}
        assert tally.attackers == ours
        assert float(tally.size) == pytest.approx(
            sum(float(data[side]["attack_value"]) for side in ("attacker", "defender"))
        )
        if dead == [True, False]:
            assert tally.victors == theirs
        elif "boarded" in sequels or (
            sequels & {"retreated", "surrendered"} and "stood" not in sequels
        ):
            assert tally.victors == ours
        elif "stood" in sequels or "friendly fire" in sequels:
            assert not tally.victors
        won = re.match("Victory went to|The day belonged to|It was a win for", prose(story)[-1])
        assert bool(won) == bool(tally.victors)


def test_the_last_round_of_a_trial_names_its_winner(turns):
    trials = [
        (p, story) for p in turns for story in public(p, "trial_decided") if story.data["fought"]
    ]
    assert trials
    for played, decided in trials:
        rounds = [s for s in public(played, "battle") if s.data["type"] == "trial"]
        last = [story for story in rounds if story.place == decided.place][-1]
        assert last.tally.victors in ((decided.data["winner"],), ())


def test_reports_vary_and_stay_short(war):
    battles = [story for played in war for story in public(played, "battle")][:40]
    assert len(battles) == 40

    def shape(text):
        """Without its names and numbers."""
        return " ".join(
            re.findall(r"\b[a-z]+\b", re.sub(r"\b(port|base|city|factories)\b", "", text))
        )

    assert len({shape(story.text) for story in battles}) >= 20
    assert len({shape(story.blocks[0].text) for story in battles}) >= 35
    assert sorted(len(words_of(story).encode()) for story in battles)[20] < 3000


def test_a_name_with_a_full_stop_ends_a_sentence_once():
    def units(name):
        return {
            name[0].lower(): {
                "name": name,
                "world": "bluegate",
                "battalions": [{"type": "heavy mech"}],
            }
        }

    factions = {"red": {"units": units("Rams Inc.")}, "blue": {"units": units("Bulls | Co.")}}
    [story] = public(play_step(*start("total-war", {"factions": factions}), {}), "battle")
    assert "Rams Inc. " in story.blocks[0].text
    assert "Bulls | Co. " in story.blocks[0].text
    assert ".." not in words_of(story)


@pytest.mark.parametrize(
    ("world", "title"),
    [
        ("bluegate", ""),
        ("bluehome", "Blue Realm loses its capital"),
        ("greenhome", "The fall of Green Realm"),
    ],
)
def test_only_a_capital_or_a_last_world_makes_a_headline(world, title):
    troops = {
        at: {"name": at, "world": world, "at": at, "battalions": [{"type": "heavy mech"}]}
        for at in ("port", "base")
    }
    base = {"500502": {"worlds": {"bluefield": {"owner": "red"}}}}
    opening = start("total-war", {"factions": {"red": {"units": troops}}, "hexes": base})
    [story] = public(play_step(*opening, {}), "world_taken")
    assert (story.headline, story.title) == (bool(title), title)


def test_headlines_are_few_and_have_titles(turns):
    headlines = [story for played in turns for story in public(played) if story.headline]
    assert {"leader_died", "agreement_ended"} <= {story.kind for story in headlines}
    assert all(story.title and story.kind != "battle" for story in headlines)
