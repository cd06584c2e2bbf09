import html
import re
import textwrap
from pathlib import Path

import pytest
from jinja2 import UndefinedError

from loremaster.core.dice import Override
from loremaster.core.errors import LoremasterError
from loremaster.core.orders import STANDING, Order
from loremaster.publish.rulebook import STAMP
from loremaster.storage import typed
from loremaster.storage.comments import comments
from loremaster.storage.order_sheet import read_sheet
from loremaster.workflow.engine import find_ruleset, load_engine
from loremaster.workflow.rulebook import rulebook_of
from tests.support.cases import case_files, load
from tests.support.table import files_in, run

DOCS = Path(__file__).parents[2] / "docs"
GAMES = sorted({path.parent.name for path in case_files()})
HEADER = "campaign: c\nfaction: f\nturn: 1\npassword: p\n"
ODD = "<script>x</script> {{ 7*7 }} `a` | [b](c) *d* {: onclick=e }"


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return request.param, rulebook_of(request.param)


def configure(table, text):
    settings = (table.repo / "campaign/campaign.yaml").read_text("utf-8")
    settings = re.sub(r"(?m)^(options|tables):.*\n", "", settings)
    table.commit({"campaign/campaign.yaml": (settings + textwrap.dedent(text)).encode()})


def written(table):
    table.run(None, "rules", "--out", "book")
    return {name: data.decode() for name, data in files_in(Path("book")).items()}


def row(page, key):
    return next(line for line in page.splitlines() if line.startswith(f"| `{key}` |"))


def test_the_manual_has_the_current_pages(game):
    name, book = game
    committed = {path.name: path.read_text("utf-8") for path in (DOCS / name).glob("*.md")}
    stale = [p for p in {*committed, *book.pages} if committed.get(p) != book.pages.get(p)]
    assert not stale, "run `make docs`"


def test_the_rules_in_the_book_are_those_that_have_cases(game):
    name, book = game
    cases = [case for path in case_files() if path.parent.name == name for case in load(path)]
    cited = {
        id_ for c in cases for id_ in ([c["rule"]] if isinstance(c["rule"], str) else c["rule"])
    }
    assert sorted(set(book.anchors) - cited) == [], "these rules have no case"
    assert sorted(cited - set(book.anchors)) == [], "no chapter anchors these rules"
    for id_, page in book.anchors.items():
        assert book.pages[page].count(f'<a id="{id_}">') == 1


def test_every_example_can_be_read(game):
    name, book = game
    kinds, verbs = find_ruleset(name).orders, set()
    for page, text in book.pages.items():
        for example in re.findall(r"(?s)```yaml\n(.*?)```", text):
            data = typed.parse(example).data
            if isinstance(data, list) or set(data) <= {"orders", STANDING}:
                body = f"orders:\n{example}" if isinstance(data, list) else example
                entries = read_sheet(HEADER + body).entries(kinds)
                assert entries, f"{page}: {example}"
                assert [e for e in entries if not isinstance(e, Order)] == [], page
                verbs |= {entry.verb for entry in entries}
            elif set(data) == {"overrides"}:
                assert [Override.model_validate(each) for each in data["overrides"]]
            else:
                assert set(data) <= {"tables", "options"}, f"{page}: what reads {example}?"
                assert load_engine(name, data.pop("tables", {}) | data).rules
    assert verbs == {kind.verb for kind in kinds}


def test_every_order_and_field_is_listed(game):
    name, book = game
    sections = dict(part.split("\n", 1) for part in book.pages["orders.md"].split("\n## ")[1:])
    for kind in find_ruleset(name).orders:
        section = sections["Standing orders" if kind.verb == STANDING else kind.verb]
        assert all(row(section, field) for field in kind.model_json_schema()["properties"])


def test_links_between_pages_lead_to_a_heading_or_a_rule(game):
    _, book = game
    for page, text in book.pages.items():
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            there = book.pages[target or page]
            headings = re.findall(r"(?m)^#+ (.+)", there)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert not anchor or anchor in slugs or f'id="{anchor}"' in there, (page, anchor)


def test_a_campaigns_changes_are_in_the_text_and_marked(war):
    before = written(war)
    configure(
        war,
        """
        options: {swap: clash, rounding: hundredths}
        tables:
          movement: {range: {transported: 4}, longest_detour: 1}
          economy: {facilities: {shipyard: {price: 50}}}
          comms: {in_play: yes}
          standing: {retreat_when: 35%}
        """,
    )
    after = written(war)
    for page, old, new in [
        ("movement.md", "| Transported | 5 |", "| Transported | 4 |"),
        ("movement.md", "up to 5 hexes out", "up to 1 hex out"),
        ("movement.md", "Two moving forces ignore", "fight one space exchange first"),
        ("economy.md", "16 for a shipyard", "16.67 for a shipyard"),
        ("combat.md", "nearest 0.25", "nearest 0.01"),
        ("communications.md", "are not in play", "rules are in play"),
        ("orders.md", "| percentage | `50%` |", "| percentage | `35%` |"),
        ("index.md", "Nothing: every value", "| `movement.range.transported` | `4` | `5` |"),
    ]:
        assert (old in before[page], new in before[page]) == (True, False), old
        assert (old in after[page], new in after[page]) == (False, True), new
    assert "`4` **(changed from `5`)**" in after["tables.md"]
    assert (
        before["tables.md"].count("changed from"),
        after["tables.md"].count("changed from"),
    ) == (
        0,
        7,
    )


def test_house_values_are_marked_and_others_are_not():
    tables = rulebook_of("fgc").pages["tables.md"]
    house = ["longest_detour", "refit.growth_fp", "breakthroughs.4", "clues", "flotilla_share"]
    assert [key for key in house if "⌂" not in row(tables, key)] == []
    assert [
        key for key in ("raid_depth", "refit.credit", "rounds") if "⌂" in row(tables, key)
    ] == []


def test_comments_are_found_by_their_key():
    text = '# All.\n\na: "x # y"  # One.\n# Two\n# lines.\nb:\n  c: {d: 1}  # Three.\n  e: 2\n'
    assert comments(text) == {
        (): "All.",
        ("a",): "One.",
        ("b",): "Two lines.",
        ("b", "c"): "Three.",
    }
    assert comments("") == {}


def test_the_site_has_the_book_and_a_gms_words_stay_text(war):
    configure(
        war,
        f"""
        tables:
          development: {{breakthroughs: {{4: {{text: "{ODD}"}}}}}}
          movement: {{cyclical_pool: {{special_warships: ["{ODD}"]}}}}
          standing: {{retreat_to: "{ODD}"}}
        """,
    )
    war.run(None, "site", "build")
    site = war.repo / "site"
    home = (site / "index.html").read_text("utf-8")
    assert all(f'href="rules/{page}"' in home for page in ("", "combat/", "orders/", "tables/"))
    for name in ("", "development", "movement", "combat", "orders", "tables"):
        page = (site / "rules" / name / "index.html").read_text("utf-8")
        assert "<script>x" not in page
        assert ODD in html.unescape(page), name
    assert 'id="fgc.move.cost"' in (site / "rules/movement/index.html").read_text("utf-8")


def test_a_game_without_chapters_has_orders_and_tables(toy):
    configure(toy, "tables: {harvest: {apples: 3}}\n")
    pages = written(toy)
    assert set(pages) == {"index.md", "orders.md", "tables.md"}
    assert row(pages["orders.md"], "bid") == "| `bid` | text | Required | The grove. |"
    assert "`3` **(changed from `2.5`)**" in row(pages["tables.md"], "apples")


def test_a_site_whose_own_navigation_lacks_the_rules_gains_them(toy):
    toy.edit("mkdocs.yml", "  - Rules:", "  # Rules:")
    toy.run(None, "site", "build")
    assert 'href="rules/orders/"' in (toy.repo / "site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("chapter", "error", "words"),
    [
        ('{{ rules("fgc.move.cost") }}', LoremasterError, "already anchored in movement.md"),
        ('{{ rules("a b") }}', LoremasterError, "should be a rule id"),
        ("{{ combat.no_such }}", UndefinedError, "no_such"),
        ("{{ combat.no_such | code }}", UndefinedError, "no_such"),
    ],
)
def test_a_faulty_chapter_is_refused(war, chapter, error, words):
    war.commit({"site_templates/rulebook/60-combat.md.j2": chapter.encode()})
    with pytest.raises(error, match=words):
        rulebook_of("fgc", war.campaign)


def test_only_the_books_own_pages_are_replaced(tmp_path):
    out, command = tmp_path / "out", ("rules", "--ruleset", "orchards", "--out", "out")
    out.mkdir()
    (out / "index.md").write_text("Mine")
    (out / "dropped.md").write_text(STAMP)
    assert "has its own index.md" in run(*command, exit_code=1)
    assert set(files_in(out)) == {"index.md", "dropped.md"}
    (out / "index.md").rename(out / "mine.md")
    run(*command)
    run(*command)
    assert set(files_in(out)) == {"mine.md", "index.md", "orders.md", "tables.md"}


def test_the_command_says_what_it_needs():
    assert "--ruleset" in run("rules", "--out", "out", exit_code=2)
    assert "not both" in run("rules", "--out", "out", "--ruleset", "fgc", "-C", ".", exit_code=2)
    assert "no ruleset “chess”" in run("rules", "--out", "out", "--ruleset", "chess", exit_code=1)
    assert not Path("out").exists()
