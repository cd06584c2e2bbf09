import html
import io
import re
import shutil
import sys
import threading
from urllib.parse import unquote, urljoin
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import feedparser
import pytest
from icalendar import Calendar
from PIL import Image

from loremaster.publish.site import serve
from tests.support.games import GAMES
from tests.support.pictures import png
from tests.support.programs import call
from tests.support.table import Table, bid, files_in

ODD_NAMES = ["Smith & Sons <3", "A|B {{ x }} *Don't*", "=1+1 Hódmezovásárhely"]


def read(site):
    files = files_in(site).items()
    return {name: data.decode() for name, data in files if name.endswith(("html", "svg"))}


def build(table):
    table.run(None, "site", "build")
    return read(table.repo / "site")


def text(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup)).strip()


def cells(page):
    return [text(cell) for cell in re.findall(r"(?s)<td[^>]*>(.*?)</td>", page)]


def built(demos, game):
    """A table and its pages, for tests that change nothing."""
    table = Table(demos.built(game))
    return table, read(table.repo / "site")


def assert_sound(site):
    """Every link and anchor leads somewhere, and nothing is loaded from another host."""
    pages = {name: page for name, page in read(site).items() if name != "404.html"}
    ids = {name: set(re.findall(r' id="([^"]+)"', page)) for name, page in pages.items()}
    for name, page in pages.items():
        assert not re.search(r"""(src=|<link[^>]+href=)["'](https?:)?//""", page), name
        assert "data-lifted" not in page
        for link in set(re.findall(r'(?:href|src)="([^":]*)"', page)):
            path, _, anchor = urljoin(f"/{name}", html.unescape(link))[1:].partition("#")
            path = unquote(f"{path}index.html" if path.endswith("/") or not path else path)
            assert (site / path).is_file(), f"{link} in {name}"
            is_atlas = path == "map/index.html"
            assert not anchor or is_atlas or unquote(anchor) in ids[path], f"{link} in {name}"


@pytest.mark.parametrize("game", ["orchards", *GAMES])
def test_every_battle_has_a_report_with_every_roll_and_no_link_is_broken(demos, game):
    war, pages = built(demos, game)
    assert "turns/2/secrets/index.html" not in pages
    assert_sound(war.repo / "site")
    assert all(f"factions/{id_}/index.html" in pages for id_ in war.factions)
    for turn in (1, 2):
        result, chronicle = war.campaign.record(turn).result, pages[f"turns/{turn}/index.html"]
        assert result.open_seed in chronicle
        reports = pages[f"turns/{turn}/battles/index.html"]
        for story in (story for story in result.events if story.page):
            assert f'battles/#{story.page}"' in chronicle
            assert story.text in text(reports)
        assert reports.count('class="locator"') == sum(bool(s.page) for s in result.events)
        told = text(reports + chronicle)
        assert [roll for roll in result.rolls if str(roll) not in told] == []
        assert 'class="rule"' in reports or game == "orchards"


@pytest.mark.slow
def test_zensical_builds_the_same_pages(war, tmp_path):
    ours = build(war)
    war.run(None, "site", "build", "--source", "--out", tmp_path / "source")
    call(sys.executable, "-m", "zensical", "build", "--strict", cwd=tmp_path / "source")
    theirs = read(tmp_path / "source/site")
    assert set(theirs) == set(ours)
    assert_sound(tmp_path / "source/site")
    page = "turns/1/battles/index.html"
    assert cells(theirs[page]) == cells(ours[page]) != []


def test_odd_names_stay_text(toy):
    toy.edit("campaign/campaign.yaml", '"Demo War"', '"<script>alert(1)</script> & $War^$"')
    toy.edit("campaign/factions/ash.yaml", "colour", "# a comment\ncolour")
    toy.edit("campaign/groves/middle.yaml", "name: Middle", 'name: "</text><b>[x](y) | #"')
    toy.send("ash", bid("middle"))
    toy.run("gm", "resolve")
    pages = build(toy)
    report = (toy.report("ash") / "report.html").read_text("utf-8")

    assert set(ODD_NAMES) <= set(cells(pages["factions/index.html"]))
    assert ODD_NAMES[0] in cells(pages["turns/3/battles/index.html"])
    assert ODD_NAMES[0] in cells(report)
    for page in (*pages.values(), report):
        assert "<script>alert" not in page
        assert "<b>[x]" not in page
        assert "Sons <3" not in page
    drawn = "".join(ElementTree.fromstring(pages["map.svg"]).itertext())
    assert "</text><b>[x](y) | #" in drawn
    assert not feedparser.parse((toy.repo / "site/feed.xml").read_bytes()).bozo


HOSTILE = """\
# {{ 7 * 7 }} <b>Title</b> | x

**Bold** <script>alert(1)</script> <img src=x onerror=alert(1)> </div></article><!--/raw-->

[run](javascript:alert(1)) [lost](../nowhere.md) [out](https://example.org/a)
![seen](https://example.org/pixel.png) {% include "parts.j2" %}
{: onclick="alert(1)" }

| a | b |
|---|---|
| 1 | 2 |
"""


def test_players_writing_is_shown_as_data(toy):
    toy.commit(
        {
            "campaign/posts/ash/0002-call.md": HOSTILE.encode(),
            "campaign/posts/ash/0003-new.md": "Crème brûlée".encode("utf-16"),
            "campaign/posts/ash/undated.md": b"[" * 5000 + b"\n\n" + b">" * 5000,
            "campaign/posts/ash/description.md": HOSTILE.encode(),
            "campaign/posts/ash/crest.png": png((900, 600)) + b"<script>trailing</script>",
            "campaign/posts/ash/crest.svg": b"<svg onload=alert(1)/>",
        }
    )
    assert "crest.svg is left off the site" in toy.run(None, "site", "build")
    pages = read(toy.repo / "site")
    assert_sound(toy.repo / "site")
    for name in ("turns/2/index.html", "factions/ash/index.html"):
        page = pages[name]
        assert "<strong>Bold</strong> &lt;script&gt;" in page
        assert "{{ 7 * 7 }} <b>Title</b> | x" in html.unescape(page)
        assert '<a href="https://example.org/pixel.png" rel="nofollow' in page
        assert not re.search(r"<[^>]*( on\w+=|javascript:|src=.?x)", page)
        assert page.count("<div") == page.count("</div>")
    assert "Crème brûlée" in pages["turns/3/index.html"]
    assert "Crème brûlée" in pages["index.html"]
    crest = (toy.repo / "site/factions/ash/crest.png").read_bytes()
    assert (Image.open(io.BytesIO(crest)).size, b"script" in crest) == ((256, 171), False)


@pytest.mark.parametrize(
    ("picture", "why"),
    [(png((2049, 1)), "up to 2048 pixels"), (png((64, 64))[:60], "damaged")],
    ids=["wide", "cut short"],
)
def test_a_bad_crest_is_refused(toy, tmp_path, picture, why):
    (tmp_path / "crest.png").write_bytes(picture)
    assert why in toy.run("ash", "post", tmp_path / "crest.png", "--faction", "ash", exit_code=1)


def test_the_feed_the_calendar_and_the_picture_map(toy):
    toy.setting("\nruleset:", "\nsite: https://example.org/war\nruleset:")
    toy.commit({"campaign/posts/ash/0002-call.md": b"# A call\n\nTo arms."})
    toy.run(None, "site", "build")
    site = toy.repo / "site"
    feed = feedparser.parse((site / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version) == (False, "atom10")
    links = [entry.link.removeprefix("https://example.org/war/") for entry in feed.entries]
    assert links == ["turns/2/", "turns/1/", "turns/2/#post-ash-0002-call"]
    (event,) = Calendar.from_ical((site / "deadline.ics").read_bytes()).events
    assert event.start == toy.campaign.record(3).deadline
    assert Image.open(site / "map.png").width == 2000


def test_a_faction_page_charts_and_records_its_war(demos):
    war, pages = built(demos, "fgc")
    results = [war.campaign.record(turn).result for turn in (1, 2)]
    for id_ in war.factions:
        page = pages[f"factions/{id_}/index.html"]
        first, last = results[0].opening.standings[id_], results[1].standings[id_]
        assert f"Worlds went from {first['Worlds']} to {last['Worlds']}." in page
        won = sum(id_ in s.tally.victors for r in results for s in r.events if s.page)
        assert f"<dt>Battles won</dt><dd>{won}</dd>" in page


def test_after_the_end_the_site_shows_every_order_and_hidden_move(each_war):
    war, id_ = each_war, each_war.factions[0]
    log = war.campaign.log(2)
    war.run("gm", "reveal", "--yes")
    shutil.rmtree(war.folder / "keys")
    told = " ".join(text(build(war)["turns/2/secrets/index.html"]).split())
    assert_sound(war.repo / "site")
    assert log.seeds.covert in told
    assert " ".join(log.orders[id_].split()) in told
    assert all(story.text in told for stories in log.events.values() for story in stories)


def test_a_campaign_can_replace_any_template_and_add_pages(toy):
    own = {
        "site_templates/site/turns.md.j2": b"# {{ history | length }} turns of our own\n",
        "site_templates/events/auction.j2": b"Sold, to {{ winner | faction }}!\n",
        "site_templates/assets/custom.css": b"body { color: teal }",
        "site_templates/pages/etiquette.md": "# Manners\n\n![A](a.png) {{ naïve }}".encode(
            "cp1252"
        ),
        "site_templates/pages/a.png": png((1, 1)),
        "site_templates/pages/lore/now.md.j2": b"# Now\n\nIt is turn {{ turn }}.",
    }
    toy.commit(own)
    toy.run("gm", "bots")
    toy.run("gm", "resolve")
    pages = build(toy)
    assert "3 turns of our own" in pages["turns/index.html"]
    assert "Sold, to" in pages["turns/3/index.html"]
    assert "Sold, to" not in pages["turns/2/index.html"], "past turns stand as they were told"
    assert "teal" in (toy.repo / "site/assets/custom.css").read_text("utf-8")
    assert "{{ naïve }}" in pages["etiquette/index.html"]
    assert "It is turn 4." in pages["lore/now/index.html"]
    assert all(link in pages["index.html"] for link in ('"etiquette/"', '"lore/now/"'))

    toy.commit({"site_templates/pages/etiquette.md": b"[Lost](nowhere.md)"})
    assert "could not build" in toy.run(None, "site", "build", exit_code=1)
    assert read(toy.repo / "site") == pages


def test_the_map_tells_realms_apart_by_more_than_colour(demos):
    war, pages = built(demos, "fgc")
    svg = ElementTree.fromstring(pages["map.svg"])
    words = " ".join("".join(svg.itertext()).split())
    borders = [path for path in svg.iter() if path.get("stroke") == "#e8ecf5"]
    assert len(borders) == len(war.factions)
    for name in war.campaign.faction_names.values():
        assert all(word in words for word in name.split())


def test_the_site_is_served_on_loopback(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("the war", "utf-8")
    fetched = []

    def visit(url):
        def fetch():
            fetched.extend([url, build_opener(ProxyHandler({})).open(url, timeout=10).read()])

        visitors.append(threading.Thread(target=fetch))
        visitors[0].start()

    def serve_one(server):
        server.handle_request()
        visitors[0].join()
        raise KeyboardInterrupt

    visitors = []
    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", serve_one)
    with pytest.raises(KeyboardInterrupt):
        serve.serve(tmp_path, 0, visit)
    assert fetched[0].startswith("http://127.0.0.1:")
    assert fetched[1] == b"the war"
