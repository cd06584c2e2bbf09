"""The manual is true: its commands parse and run, its links lead somewhere, its examples read."""

import re
import shlex
import shutil
from pathlib import Path

import click
import openpyxl
import pytest
import requests

from loremaster.cli.app import loremaster
from loremaster.core.hexgrid import Grid
from loremaster.core.orders import Order
from loremaster.storage import typed
from loremaster.storage.campaign import Campaign
from loremaster.storage.order_sheet import read_sheet
from loremaster.workflow.engine import find_ruleset, load_engine
from tests.support.forge import install_gh
from tests.support.manual import MANUAL, ROOT, page
from tests.support.pictures import png
from tests.support.table import git, run

GUIDE = "site_templates/site/guide.md.j2"
WELCOME = "site_templates/repository/README.md.j2"
PAGES = [*MANUAL, GUIDE, WELCOME]
GAMES_PAGES = ("docs/fgc/", "docs/total-war/")

WALKED = {
    "README.md",
    "docs/running.md",
    "docs/playing.md",
    "docs/spreadsheet.md",
    "docs/starting-positions.md",
    "docs/moving-in.md",
    "docs/rulebook.md",
    GUIDE,
    WELCOME,
}
"""A test below runs each one's block commands, and fails if it leaves any."""

NOT_RUN = {
    r"make |\.ci/run|(\.venv/bin/)?pytest |python -m tests\.": "A developer's own checks.",
    r"py -m venv|\.venv\\|(python -m )?pip install": "tests/test_install.py installs the engine.",
    r"gh auth login": "It needs a person, and GitHub.",
    r"python benchmarks/": "A benchmark takes minutes.",
    r"python -c .*THE-SEED": "Plain hashlib. tests/core/test_dice.py has a commitment's value.",
    r"loremaster site build --source|cd source|zensical": "`make test-slow` builds with Zensical.",
    r"loremaster battle": "tests/fgc/test_battle_command.py fights battles.",
    r"loremaster rule answer KEY .*(Sunday|could play)": "In tests/fgc/test_megamek.py.",
    r"loremaster rule answer absent-": "A case in tests/cases/total-war/running.yaml answers it.",
    r"loremaster resolve --dry-run --out": "The walk through docs/running.md runs the same.",
    r"loremaster (faction add|edit) \"Wolf": "The second waits for a person's editor.",
}

PLACEHOLDERS = {
    "YOU/succession-war": "ann/succession-war --systems map.csv --forces forces.csv --turn 43 "
    f"--engine https://example.org/loremaster.git@{'a' * 40}",
    "upstream URL": "upstream https://github.com/ann/succession-war.git",
    "THE-CAMPAIGNS-ADDRESS": "https://github.com/ann/succession-war.git",
    "THE-ADDRESS-OF-THIS-REPOSITORY": "https://github.com/ann/succession-war.git",
    "FACTION": "liao",
    "FOLDER": "report-liao-0042",
    "--faction F": "--faction marik",
    "KEY ANSWER": "megamek-tikonov no",
    "reveal": "reveal --yes",
    "demo demo": "demo demo --turns 1 --no-serve",
    "--turns 10": "--turns 0 --no-site",
    " N": " 1",
}

# The worlds and units that the manual's examples name, where it says that they are.
WORLDS = {
    "2625": "Terra,ComStar,capital",
    "2626": "Sirius,ComStar,",
    "3629": "New Avalon,Davion,capital",
    "3430": "Kathil,Davion,",
    "3433": "New Syrtis,Davion,",
    "3234": "Taygeta,Davion,",
    "3028": "Chesterton,Davion,",
    "2928": "Tikonov,Liao,",
    "2733": "Sian,Liao,capital",
    "1931": "Atreus,Marik,capital",
}
FORCES = """\
faction,name,location,FP,type
Davion,1st Kathil Uhlans,Chesterton,1,Mech
Davion,4th Davion Guards,Chesterton,3,Mech
Davion,FSS Intrepid,Chesterton,5,WarShip
Davion,Davion Heavy Guards,New Avalon,3,Mech
Davion,Avalon Hussars,New Avalon,1,Mech
Liao,Tikonov Militia,Tikonov,4,Mech
Liao,Red Lancers,Sian,4,Mech
"""


def filled(command):
    for placeholder, value in PLACEHOLDERS.items():
        command = re.sub(rf"{re.escape(placeholder)}\b", value, command)
    return shlex.split(command)


def to_run(name):
    return [c for c in page(name).commands if not any(re.match(start, c) for start in NOT_RUN)]


def leaves(command=loremaster, path=()):
    """Every command that can be run, by its words."""
    if not isinstance(command, click.Group):
        return {" ".join(path): command}
    context = click.Context(command)
    return {
        words: leaf
        for name in command.list_commands(context)
        for words, leaf in leaves(command.get_command(context, name), (*path, name)).items()
    }


def flags(command):
    options = (each for each in command.params if isinstance(each, click.Option))
    return {flag for each in options for flag in (*each.opts, *each.secondary_opts)}


def parse(words, *, whole):
    """Raises as the command line would. A mention in a sentence may stop short."""
    command = loremaster
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        _, command, words = command.resolve_command(click.Context(command), words)
    try:
        command.make_context("loremaster", list(words))
    except click.exceptions.Exit:
        assert words[-1] in ("--help", "--version")
    except (click.MissingParameter, click.exceptions.NoArgsIsHelpError):
        if whole:
            raise
    except click.BadOptionUsage as error:
        if whole or error.option_name != words[-1]:
            raise


@pytest.mark.parametrize("name", PAGES)
def test_every_command_parses(name):
    for file in ("FILE", "gamelog.html"):
        Path(file).touch()
    for command in page(name).commands:
        if command.startswith("loremaster "):
            parse(filled(command)[1:], whole=True)
    # Prose leaves out the program's name where a flag shows that it is a command.
    named = rf"loremaster |({'|'.join(leaves())}) (.* )?--"
    for span in page(name).spans:
        if re.match(named, span):
            parse(filled(span.removeprefix("loremaster ")), whole=False)


@pytest.mark.parametrize("wrong", ["rsolve", "resolve --dry", "status now", "rule tell", "check"])
def test_a_wrong_command_would_be_noticed(wrong):
    with pytest.raises(click.UsageError):
        parse(wrong.split(), whole=True)


def test_the_page_of_commands_has_every_command_and_flag():
    lines = page("docs/commands.md").text.splitlines()
    rows = [re.split(r"(?<!\\)\|", line)[2:4] for line in lines if line.startswith("|")]
    flag = re.compile(r"(?<![\w-])(?:--[a-z][a-z-]*|-C)")
    shared = {each for line in lines if not line.startswith("|") for each in flag.findall(line)}
    for words, command in leaves().items():
        own = [" ".join(row) for row in rows if re.search(rf"`{words}[ `]", row[0])]
        assert own, f"`{words}` has no row"
        assert flags(command) - shared - set(flag.findall(" ".join(own))) == set(), words
    for listed, about in rows:
        named = [each for words, each in leaves().items() if re.search(rf"`{words}[ `]", listed)]
        known = shared.union(*map(flags, named))
        assert set(re.findall(r"`(--[a-z-]+)", about)) <= known, listed


@pytest.mark.parametrize("name", MANUAL)
def test_every_link_leads_somewhere(name):
    anchors = {}
    for link in page(name).links:
        path, _, anchor = link.partition("#")
        target = (page(name).path.parent / path).resolve() if path else page(name).path
        assert target.exists(), link
        if anchor:
            if target not in anchors:
                anchors[target] = page(target.relative_to(ROOT.resolve()).as_posix()).anchors
            assert anchor in anchors[target], link


def test_the_readme_lists_every_page():
    listed = {link.partition("#")[0] for link in page("README.md").links} | {"README.md"}
    assert {name for name in MANUAL if not name.startswith(GAMES_PAGES)} <= listed


def test_the_examples_of_orders_and_house_rules_can_be_read():
    """Those in the games' own pages are read in tests/publish/test_rulebook.py."""
    header, read = "campaign: c\nfaction: f\nturn: 1\npassword: p\n", set()
    for name in (name for name in MANUAL if not name.startswith(GAMES_PAGES)):
        for example in page(name).examples("yaml"):
            data = typed.parse(example).data
            if "orders" in data:
                sheet = read_sheet(example if "password" in data else header + example)
                entries = sheet.entries(find_ruleset("fgc").orders)
                assert {isinstance(each, Order) for each in entries} == {True}, entries
                read.add(name)
            elif "tables" in data:
                load_engine("fgc", data.pop("tables") | data)
                read.add(name)
    assert read >= {"README.md", "docs/playing.md", "docs/running.md"}


def test_every_block_command_is_run_or_has_a_reason():
    assert {name for name in PAGES if to_run(name)} == WALKED
    commands = [command for name in PAGES for command in page(name).commands]
    assert [start for start in NOT_RUN if not any(re.match(start, c) for c in commands)] == []


class Reader:
    """Someone with a folder and keys of their own, who types what a page says."""

    def __init__(self, name, login, home, patch):
        self.name, self.login, self.patch = name, login, patch
        self.folder, self.config = home / login, home / f"{login}-config"
        self.folder.mkdir(exist_ok=True)
        self.left = to_run(name)

    def enter(self, command):
        self.patch.chdir(self.folder)
        self.patch.setenv("LOREMASTER_CONFIG", str(self.config))
        self.patch.setenv("FAKE_GH_LOGIN", self.login)
        program, *words = filled(command)
        if program == "cd":
            self.folder /= words[0]
            return ""
        return git(self.folder, *words) if program == "git" else run(*words)

    def follow(self, until=None):
        """The page's block commands, stopping before the one that holds `until`."""
        stop = [until in each for each in self.left].index(True) if until else len(self.left)
        now, self.left = self.left[:stop], self.left[stop:]
        return "".join([self.enter(command) for command in now])

    def choose(self, *commands):
        """Commands that the page offers in its sentences and tables."""
        assert set(commands) <= set(page(self.name).spans)
        return "".join([self.enter(command) for command in commands])

    def write(self, name, text):
        (self.folder / name).write_text(text, "utf-8")

    def fill_in(self, template, example):
        """An example's orders, under the template's own header."""
        header = (self.folder / template).read_text("utf-8").partition("\norders:\n")[0]
        self.write(template, f"{header}\n{example[example.index('orders:') :]}")


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """Makes readers. Nothing leaves this machine, and they must finish their pages."""
    monkeypatch.setattr(requests, "request", lambda *_, **__: pytest.fail("A web request"))
    made = []

    def make(name, login="ann"):
        made.append(Reader(name, login, tmp_path, monkeypatch))
        return made[-1]

    yield make
    assert [command for each in made for command in each.left] == []


class GitHub:
    """What the manual leaves to GitHub and its workflows, done with git and folders."""

    def __init__(self, folder, monkeypatch):
        install_gh(folder, monkeypatch)
        self.folder, self.home = folder, folder / "ann/succession-war.git"

    def fork(self, player):
        git(self.folder, "clone", "--bare", self.home, self._fork_of(player))
        git(player.folder, "clone", f"https://github.com/{player.login}/succession-war.git", ".")

    def seat(self, gm, *players):
        for player in players:
            fork = self._fork_of(player)
            branch = git(fork, "branch", "--list", "join/*").strip()
            git(gm.folder, "pull", "--no-rebase", "--no-edit", fork, branch)
        gm.enter("loremaster advance")

    def show_orders(self, gm, player):
        """Where the remote is a folder, `merge` takes these branches for the pull requests."""
        git(gm.folder, "fetch", self._fork_of(player), "refs/heads/orders/*:refs/heads/orders/*")

    def _fork_of(self, player):
        return self.folder / player.login / self.home.name


def star_map():
    grid, rows = Grid("2625", 30), ["x,y,name,owner,rank"]
    rows += ["{:.1f},{:.1f},{}".format(*grid.centre(at), world) for at, world in WORLDS.items()]
    return "\n".join(rows)


def save_book(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)


def save_sarna(path):
    """Made up, in the shape of the Sarna workbook."""
    systems = [["systemId", "systemName", "alternateName", "x", "y", 3025, 3063]]
    for n, (name, owner) in enumerate([("Sol", "AL"), ("Brill", "CH")]):
        systems.append([n, name, None, 28 * n, 0, *[f"{owner},Core,Faction Capital"] * 2])
    factions = [["factionId", "factionName"], ["AL", "Amber League"], ["CH", "Clan Heron"]]
    save_book(path, Systems=systems, Factions=factions)


def type_the_sheet_of_orders(path):
    """The table on the spreadsheet's page, in place of the workbook's own sheet."""
    table = re.search(r"(?m)^\| Order \|.*\n.*\n(\|.*\n)+", page("docs/spreadsheet.md").text)[0]
    headings, _, *rows = ([c.strip() for c in row.split("|")[1:-1]] for row in table.splitlines())
    book = openpyxl.load_workbook(path)
    del book["Orders"]
    sheet = book.create_sheet("Orders")
    for row in (headings, *rows):
        sheet.append(row)
    book.save(path)


def play_with_commands(player):
    player.follow(until="check")
    (example,) = page(player.name).examples("yaml")
    player.fill_in("report-davion-0042/orders.yaml", example)
    for post in ("to-arms.md", "about-us.md"):
        player.write(post, "# For the Federated Suns")
    (player.folder / "crest.png").write_bytes(png())
    said = player.follow()
    assert "3 orders, 0 errors" in said
    assert said.count("It counts once the GM merges your pull request") == 4


def test_a_campaign_from_nothing_to_its_end(reader, tmp_path, monkeypatch):
    github = GitHub(tmp_path / "github", monkeypatch)
    gm = reader("docs/running.md")
    gm.write("map.csv", star_map())
    gm.write("forces.csv", FORCES)
    assert "All is well" in gm.follow(until="merge")
    assert "(https://ann.github.io/succession-war/)" in (gm.folder / "README.md").read_text("utf-8")
    # From here the GM's commands would call GitHub's API, which has no stand-in.
    git(gm.folder, "remote", "set-url", "origin", github.home)

    bob, cy, di = reader("docs/playing.md", "bob"), reader(GUIDE, "cy"), reader(WELCOME, "di")
    for player in (bob, cy, di):
        github.fork(player)
        player.follow(until="report")
    github.seat(gm, bob, cy, di)
    play_with_commands(bob)
    for player in (cy, di):
        assert "0 orders, 0 errors" in player.follow()
    github.show_orders(gm, bob)

    sheets = reader("docs/spreadsheet.md", "bob")
    sheets.follow(until="check")
    type_the_sheet_of_orders(sheets.folder / "report-davion-0042/orders.xlsx")
    assert "3 orders, 0 errors" in sheets.follow()

    assert ": merged" in gm.follow(until="rule answer")
    assert "awaited" in gm.choose("git pull", "loremaster status")
    gm.choose("loremaster bots --faction F --push", "loremaster close --push")
    assert "Turn 44 is open" in gm.choose("loremaster resolve --push")

    gm.enter("loremaster report --faction davion")
    gm.fill_in("report-davion-0043/orders.yaml", *page("README.md").examples("yaml"))
    gm.enter("loremaster submit report-davion-0043/orders.yaml --for davion")
    said = gm.follow(until="rollback")
    said += gm.choose("loremaster resolve --dry-run --out preview", "loremaster resolve --push")
    assert "Warning" not in said
    assert "Tikonov is now held by Davion" in said

    assert "Turn 44 is undone" in gm.follow(until="faction add")
    gm.follow()
    assert {"word-of-blake", "capellan-march"} < set(Campaign(gm.folder).faction_names)
    gm.choose("loremaster reveal --push")
    bob.enter("git pull upstream main")
    assert "a full replay" in bob.enter("loremaster verify")


def test_the_readmes_demos_and_the_turn_that_one_offers(reader):
    newcomer = reader("README.md")
    save_sarna(newcomer.folder / "sarna.xlsx")
    offered = re.findall(r"(?m)^  (loremaster .*)", newcomer.follow(until="sphere"))
    assert (newcomer.folder / "demo/repo/site/desk/index.html").exists()
    # Serving does not end, and the sealed FILE comes from a browser.
    typed_in = [each for each in offered if not re.search("site serve| FILE ", each)]
    assert "Turn 3 is open" in "".join([newcomer.enter(each) for each in typed_in])
    assert newcomer.follow().count("Created a sealed campaign") == 2

    shutil.copytree(ROOT / "campaign", newcomer.folder / "campaign")
    git(newcomer.folder, "init", "--initial-branch", "main")
    assert "report.html" in newcomer.choose("loremaster status", "loremaster report --faction mera")


def test_each_starting_position(reader):
    gm = reader("docs/starting-positions.md")
    star_map, forces, regiments = page(gm.name).examples("csv")
    save_sarna(gm.folder / "sarna.xlsx")
    gm.write("map.csv", star_map)
    save_book(gm.folder / "forces.xlsx", Units=[row.split(",") for row in forces.splitlines()])
    gm.write("regiments.csv", regiments)
    gm.left.append(
        "loremaster init my-war --ruleset total-war --systems map.csv --forces regiments.csv"
    )
    # They are alternatives, so each gets a folder of its own.
    gm.left = [each.replace("my-war", f"war-{n}") for n, each in enumerate(gm.left)]
    assert gm.follow().count("Back up both now") == 5


def test_moving_in_and_writing_out_the_rules(reader, war):
    gm = reader("docs/moving-in.md")
    gm.follow(until="init")
    # In place of the GM's typing.
    (gm.folder / "war.xlsx").unlink()
    war.run("gm", "export", "--xlsx", gm.folder / "war.xlsx")
    gm.follow()
    assert Campaign(gm.folder / "my-war").turn == 41
    assert (gm.folder / "turn-41.xlsx").exists()

    author = reader("docs/rulebook.md")
    author.enter("cd my-war")
    assert author.follow().count("Start at") == 2
