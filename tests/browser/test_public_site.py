"""The public site, as its readers use it, for each game."""

import re
import shutil
from itertools import cycle, product

import pytest
from playwright.sync_api import expect

from tests.support.games import GAMES
from tests.support.length import LONG
from tests.support.table import Table

WIDTHS = (1440, 390)
EACH_GAME = pytest.mark.parametrize("game", GAMES)
# Each game at one width, or in the long mode at both.
BOTH_WIDTHS = pytest.mark.parametrize(
    ("game", "width"), list(product(GAMES, WIDTHS) if LONG else zip(GAMES, cycle(WIDTHS)))
)


def post_and_publish(table):
    post = b"# To arms\n\nA [link](https://example.org), and ![a map](https://example.org/m.png)\n"
    table.commit({f"campaign/posts/{table.factions[0]}/0002-to-arms.md": post})
    table.run("gm", "bots")
    table.run("gm", "resolve")
    table.run(None, "site", "build")


@pytest.fixture
def game():
    """For the tests to which it makes no difference."""
    return "fgc"


@pytest.fixture
def war(game, demos):
    return Table(demos.after("published", demos.resolved(game), post_and_publish))


def results(war):
    return {turn: war.campaign.record(turn).result for turn in war.campaign.turns[:-1]}


def conquest(war):
    """A world that was taken in a battle."""
    return next(
        (turn, change, story)
        for turn, result in results(war).items()
        for change in result.changes
        for story in result.events
        if story.page and change.after and story.place in (change.site, change.cell)
        if any(block.table for block in story.blocks)
    )


@BOTH_WIDTHS
def test_the_atlas_zooms_searches_and_tells_of_a_place(war, visit, width):
    turn, change, story = conquest(war)
    reader = visit(war.repo / "site", width)
    page = reader.open("map/")
    words = " ".join(reader.labels())
    assert all(name.split()[0] in words for name in war.campaign.faction_names.values())
    assert change.cell not in reader.labels()

    page.get_by_role("searchbox", name="Find a world").fill(change.name.upper()[:-1])
    page.locator(".atlas-found").get_by_role("button", name=change.name).first.click()
    details = page.get_by_role("region", name="Details")
    expect(details.get_by_role("heading", level=2)).to_have_text(change.name)
    taker = war.campaign.faction_names[change.after]
    expect(details).to_contain_text(f"Turn {turn}: {change.name} passed to {taker}")
    near = reader.labels()
    assert change.name in near
    expect(page).to_have_url(re.compile(re.escape(f"place={change.site}")))
    reader.assert_usable()

    hex_id = next(text for text in near if re.fullmatch(r"\d{4,6}", text) and text != change.cell)
    reader.map.click(position={"x": near[hex_id]["x"], "y": near[hex_id]["y"]})
    expect(details).to_contain_text(f"Hex {hex_id}")

    reader.open(f"map/#place={change.cell}")
    for _ in range(6):
        reader.press("Zoom in")
    assert 0 < sum(text.isdecimal() for text in reader.labels()) <= 5, "one hex fills the view"
    reader.map.hover()
    for _ in range(4):
        before = reader.picture()
        page.mouse.wheel(0, 300)
        page.wait_for_function(
            "old => document.querySelector('.atlas-view > canvas').toDataURL() != old", arg=before
        )
        reader.labels()
    reader.press("Show the whole map")
    assert " ".join(reader.labels()).count(taker.split()[0])

    details.locator(f"a[href$='{turn}/battles/#{story.page}']").click()
    # As a list, this waits for the page's script to hide the other reports.
    expect(page.locator(".report:visible h2")).to_have_text([story.title])


@BOTH_WIDTHS
def test_the_slider_replays_the_war_and_any_view_has_a_link(war, visit, width):
    turn, change, _ = conquest(war)
    names = war.campaign.faction_names | {None: "No one"}
    reader = visit(war.repo / "site", width)
    page = reader.open(f"map/#place={change.site}&turn={turn - 1}")
    world = page.get_by_role("region", name="Details").get_by_role("listitem").first
    expect(world).to_have_text(f"{change.name} {names[change.before]}")
    before = reader.picture()

    page.get_by_role("slider", name="Turn").press("ArrowRight")
    expect(page.locator("output")).to_have_text(f"After turn {turn}")
    expect(world).to_contain_text(names[change.after])
    pictures = {before, reader.picture()}
    for layer in ("industry", "fighting"):
        page.get_by_label("Layer").select_option(layer)
        pictures.add(reader.picture())
    assert len(pictures) == 4

    link, shown = reader.copy("Copy link"), reader.picture()
    assert link == f"{reader.root}map/#place={change.site}&turn={turn}&layer=fighting"
    reader.open(link.removeprefix(reader.root))
    assert reader.picture() == shown

    reader.open("map/#turn=0&place=nowhere")
    expect(page.locator("output")).to_have_text("The start")
    reader.press("Play")
    expect(page.locator("output")).to_have_text(f"After turn {max(results(war))}")
    reader.map.press("+")
    reader.map.press("Enter")
    expect(page).to_have_url(re.compile("place=(?!nowhere)"))


@BOTH_WIDTHS
def test_every_kind_of_page_is_usable(war, visit, width):
    turn, _, story = conquest(war)
    reader = visit(war.repo / "site", width, color_scheme="dark" if width == 390 else "light")
    for path in (
        *(
            "",
            "factions/",
            f"factions/{war.factions[0]}/",
            "turns/",
            "turns/2/",
            "guide/",
            "rules/",
        ),
        f"turns/{war.campaign.turn}/",
        f"turns/{turn}/battles/#{story.page}",
    ):
        reader.open(path)
        reader.assert_usable()


def test_the_deadline_is_in_the_readers_time_zone(war, visit):
    page = visit(war.repo / "site", timezone_id="Asia/Tokyo", locale="en-GB").open()
    expect(page.locator(".hero time")).to_contain_text("8:59 GMT+9")


@EACH_GAME
def test_a_report_is_copied_for_a_forum_or_for_discord(war, visit):
    turn, _, story = conquest(war)
    reader = visit(war.repo / "site")
    path = f"turns/{turn}/battles/#{story.page}"
    reader.open(path)
    posted = reader.copy("Copy as BBCode")
    assert posted.startswith(f"[b][url={reader.root}{path}]{story.title}[/url][/b]\n\n{story.text}")
    assert posted.count("[code]") == sum(bool(block.table) for block in story.blocks) > 0
    posted = reader.copy("Copy for Discord")
    assert posted.startswith(f"## {story.title}\n{story.text}")
    assert posted.endswith(f"<{reader.root}{path}>")
    assert len(posted) <= 2000


def test_without_scripts_the_atlas_is_a_picture(war, visit):
    page = visit(war.repo / "site", java_script_enabled=False).open("map/")
    expect(page.get_by_role("img", name="The map at the start")).to_be_visible()


@EACH_GAME
def test_after_the_end_the_atlas_shows_every_force(war, visit, tmp_path):
    ended = Table(shutil.copytree(war.folder, tmp_path / "ended"))
    force = ended.campaign.log(2).unveiled.forces[0]
    ended.run("gm", "reveal", "--yes")
    ended.run(None, "site", "build")
    reader = visit(ended.repo / "site")
    page = reader.open(f"map/#place={force.place}&turn=2")
    expect(page.get_by_role("region", name="Details")).to_contain_text(force.note)
    assert force.label in reader.labels()
    reader.open("turns/2/secrets/").locator("summary").first.click()
    reader.assert_usable()
