import html
import re
import threading
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest

from loremaster.publish import site as publishing
from tests.support.table import files_in

ODD_NAMES = ["Smith & Sons <3", "A|B {{ x }} *Don't*", "=1+1 Hódmezovásárhely"]


def build(table):
    table.run(None, "site", "build")
    files = files_in(table.repo / "site")
    return {name: data.decode() for name, data in files.items() if name.endswith(("html", "svg"))}


def cells(page):
    found = re.findall(r"(?s)<td[^>]*>(.*?)</td>", page)
    return [html.unescape(re.sub(r"<[^>]+>", "", cell)).strip() for cell in found]


def test_every_battle_has_a_page_with_every_roll(either):
    pages = build(either)
    assert {"index.html", "map/index.html", "factions/index.html", "turns/index.html"} < set(pages)
    assert all(f"factions/{id_}/index.html" in pages for id_ in either.factions)
    for turn in (1, 2):
        result = either.campaign.record(turn).result
        assert result.open_seed in pages[f"turns/{turn}/index.html"]
        told = {s.page: pages[f"turns/{turn}/{s.page}/index.html"] for s in result.events if s.page}
        assert all(f'href="{page}/"' in pages[f"turns/{turn}/index.html"] for page in told)
        for roll in result.rolls:
            assert any(str(roll) in page for page in told.values()), roll


def test_links_lead_somewhere_and_nothing_is_loaded_from_another_host(war):
    root = war.repo / "site"
    for name, page in build(war).items():
        assert not re.search(r"""(src=|<link[^>]+href=)["'](https?:)?//""", page)
        links = re.findall(r'(?:href|src)="([^"#:]+)[#"]', page) if name != "404.html" else []
        for link in links:
            assert ((root / name).parent / unquote(link)).exists(), f"{link} in {name}"


def test_odd_names_stay_text(toy):
    toy.edit("campaign/campaign.yaml", '"Demo War"', '"<script>alert(1)</script> & War"')
    toy.edit("campaign/factions/ash.yaml", "colour", "# a comment\ncolour")
    toy.edit("campaign/groves/middle.yaml", "name: Middle", 'name: "</text><b>[x](y) | #"')
    toy.send("ash", "  - {bid: middle, apples: 0}\n")
    toy.run("gm", "resolve")
    pages = build(toy)
    report = (toy.report("ash") / "report.html").read_text("utf-8")

    assert set(ODD_NAMES) <= set(cells(pages["factions/index.html"]))
    assert ODD_NAMES[0] in cells(pages["turns/3/auction-middle/index.html"])
    assert ODD_NAMES[0] in cells(report)
    for page in (*pages.values(), report):
        assert "<script>alert" not in page
        assert "<b>[x]" not in page
        assert "Sons <3" not in page
    drawn = "".join(ElementTree.fromstring(pages["map.svg"]).itertext())
    assert "</text><b>[x](y) | #" in drawn


def test_a_campaign_can_replace_any_template(toy):
    own = {
        "site_templates/site/turns.md.j2": b"# {{ history | length }} turns of our own\n",
        "site_templates/events/auction.j2": b"Sold, to {{ winner | faction }}!\n",
        "site_templates/assets/site.css": b"body { color: teal }",
    }
    toy.commit(own)
    toy.run("gm", "bots")
    toy.run("gm", "resolve")
    pages = build(toy)
    assert "3 turns of our own" in pages["turns/index.html"]
    assert "Sold, to" in pages["turns/3/index.html"]
    assert "Sold, to" not in pages["turns/2/index.html"], "past turns stand as they were told"
    assert "teal" in (toy.repo / "site/assets/site.css").read_text("utf-8")


def test_the_map_tells_realms_apart_by_more_than_colour(war):
    svg = ElementTree.fromstring(build(war)["map.svg"])
    words = " ".join("".join(svg.itertext()).split())
    borders = [path for path in svg.iter() if path.get("fill") == "none"]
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
    monkeypatch.setattr(publishing.ThreadingHTTPServer, "serve_forever", serve_one)
    with pytest.raises(KeyboardInterrupt):
        publishing.serve(tmp_path, 0, visit)
    assert fetched[0].startswith("http://127.0.0.1:")
    assert fetched[1] == b"the war"
