"""The desk's keys, drafts, forms and messages."""

import json
import random
import shutil
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from loremaster.core.orders import STANDING
from loremaster.storage.keys import Key
from loremaster.workflow.check import check_file
from loremaster.workflow.position import engine_of
from tests.browser.player import Player, merge, publish, shown_to
from tests.support.games import GAMES
from tests.support.length import size
from tests.support.table import Table

MARKUP = "<img src=x onerror=alert(1)> & Co"


@pytest.fixture(scope="module")
def published(demos, tmp_path_factory):
    """Each game's, for tests that change nothing."""
    made = {}

    def war(game):
        if game not in made:
            made[game] = Table(shutil.copytree(demos(game), tmp_path_factory.mktemp("d") / "war"))
            publish(made[game])
        return made[game]

    return war


@pytest.fixture
def quiet(published):
    return published("fgc")


def seated(visit, war, tab="Orders", **settings):
    player = Player(visit(war.repo / "site", **settings))
    player.sit(war.key(war.factions[0]), tab)
    return player


def spy_order(player):
    player.aim("Spy on a garrison")
    player.first_target()


def kept(player):
    return player.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")


def test_a_wrong_key_or_a_damaged_file_gets_a_plain_message(quiet, visit):
    player, own = Player(visit(quiet.repo / "site")), quiet.key(quiet.factions[0]).read_bytes()
    player.visitor.open("desk/")
    for key, message in (
        (quiet.key("gm").read_bytes(), "That is a GM’s key"),
        (own + quiet.key("gm").read_bytes(), "That is a GM’s key"),
        (b"my orders", "That is not a key"),
        (own[:-5], "That key is damaged"),
        (str(Key().identity).encode(), "That key has no seat"),
    ):
        player.load("Load your key file", key)
        expect(player.notice).to_contain_text(message)
        player.press("Close")
    player.load("Load your key file", own.decode().replace("\n", "\r\n").encode("utf-16"))
    report = (quiet.repo / f"site/desk/reports/{quiet.factions[0]}/1.age").read_bytes()
    for damaged in (report[:-9], b"", b"<html>"):
        player.load("Open a report file", damaged)
        expect(player.notice).to_contain_text("That file is damaged, or is not a sealed file.")
        player.press("Close")
    player.load("Open a report file", report)
    expect(player.report).to_contain_text("Report on turn 1.")
    player.report.get_by_role("link", name="Ledger").click()
    expect(player.report.get_by_role("heading", name="Ledger")).to_be_in_viewport()
    player.press("Show its map")
    assert player.visitor.labels()


def test_a_draft_and_a_key_are_kept_only_sealed(quiet, visit):
    player = seated(visit, quiet, color_scheme="dark")
    spy_order(player)
    text = player.yaml()
    player.press("Key")
    player.page.get_by_label("New passphrase").fill("correct horse battery")
    player.press("Keep my key in this browser")
    expect(player.notice).to_contain_text("now keeps your key")
    player.visitor.assert_usable()
    local, session = json.loads(kept(player))
    assert (len(local), session) == (2, {})
    assert all(each.startswith("-----BEGIN AGE ENCRYPTED FILE") for each in local.values())

    player.page.reload()
    for phrase in ("wrong", "correct horse battery"):
        player.page.get_by_label("Passphrase").fill(phrase)
        player.press("Unlock")
        if phrase == "wrong":
            expect(player.notice).to_contain_text("That is not the passphrase")
    assert player.yaml() == text
    assert "spy: garrison" in text


@pytest.mark.parametrize("game", GAMES)
def test_every_order_and_standing_order_has_a_form(game, published, visit):
    war = published(game)
    player, kinds = seated(visit, war), engine_of(war.campaign).ruleset.orders
    fields = {kind.verb: set(kind.model_json_schema()["properties"]) for kind in kinds}
    standing = fields.pop(STANDING)
    titles = player.panel.evaluate(
        """panel => Object.fromEntries([...panel.querySelectorAll("option")].map((option) => {
          option.selected = true;
          panel.querySelector("[data-key=form]").click();
          const dialog = document.querySelector("dialog[open]");
          dialog.close();
          return [option.value, [...dialog.querySelectorAll("label")].map((l) => l.textContent)];
        }))"""
    )

    def names(labels):
        return {label.removesuffix(" *").lower().replace(" ", "_") for label in labels}

    assert {verb: names(labels) for verb, labels in titles.items()} == fields
    unit = shown_to(war, war.factions[0]).menu.units.pieces[0]
    player.tick("Units", unit)
    player.page.get_by_label("Kind of order").select_option("rename")
    player.press("Open its form")
    player.visitor.assert_usable()
    player.page.get_by_label("To *").fill(MARKUP)
    player.press("Save the order")
    expect(player.orders).to_contain_text([f"Rename {unit.spelling}; to: {MARKUP}"])
    player.press("Edit order 1")
    player.page.get_by_label("To *").fill("Off")
    player.press("Save the order")
    player.press("Standing orders")
    assert names(player.page.locator("label:visible").all_inner_texts()) == standing
    player.page.locator("select:visible").first.select_option(index=1)
    player.visitor.assert_usable()
    (war.folder / "mine.yaml").write_text(player.yaml(), "utf-8")
    checked = check_file(war.folder / "mine.yaml", war.campaign)
    assert (checked.orders, checked.errors) == (2, 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_budget_is_the_checks_whatever_is_clicked(game, published, visit):
    war, rng = published(game), random.Random(1)
    player, menu = seated(visit, war), shown_to(war, war.factions[0]).menu
    compared = 0
    for step in range(size(8, 14)):
        table = rng.choice(["Units", "Units", "Worlds"])
        pieces = [piece for piece in getattr(menu, table.lower()).pieces if piece.offers]
        for piece in rng.sample(pieces, min(len(pieces), 3 if table == "Units" else 1)):
            player.tick(table, piece)
        rng.choice(player.panel.locator("h3:has-text('Orders for') + p button").all()).click()
        if targets := player.panel.locator(".targets button").all():
            rng.choice(targets).click()
        else:
            player.press("Back")
            player.press("Clear the choice")
        if step % 2:
            budget, notes = player.budget(), player.page.locator(".budget:visible").inner_text()
            (war.folder / "mine.yaml").write_text(player.yaml(), "utf-8")
            checked = check_file(war.folder / "mine.yaml", war.campaign)
            if not checked.errors and "only the check can price" not in notes:
                asked = {each.resource: each.asked for each in checked.budget}
                assert {name: Decimal(amount) for name, amount in budget.items()} == asked
                compared += 1
            player.page.get_by_label("Your orders as YAML").fill("orders:\n")
            player.press("Orders")
    assert compared >= size(2, 5)


def test_yaml_is_loaded_and_saved_and_what_cannot_be_read_is_not_sent(quiet, visit):
    player = seated(visit, quiet, "YAML")
    typed = quiet.orders(quiet.factions[0], "\t– AT: 0203\n\t  Spy: garrison\n").read_text("utf-8")
    player.load("Load a file", typed.replace("\n", "\r\n").encode("utf-16"))
    expect(player.notice).to_contain_text("Loaded.")
    assert "  - spy: garrison\n    at: 0203\n" in player.download("Save as a file").decode()
    player.load("Load a file", quiet.orders(quiet.factions[1]))
    expect(player.notice).to_contain_text("These orders are for another faction")
    player.page.get_by_label("Your orders as YAML").fill("orders:\n  - a: b\n c: d\n")
    expect(player.page.locator(".warning:visible")).to_contain_text("at line 3")
    player.press("Send")
    player.press("Seal the orders")
    expect(player.notice).to_contain_text("The YAML tab has text that cannot be read")

    player.press("YAML")
    many = "".join(f"  - spy: garrison\n    at: {n:04}\n" for n in range(400))
    player.page.get_by_label("Your orders as YAML").fill(f"orders:\n{many}")
    player.press("Send")
    player.press("Seal the orders")
    expect(player.page.get_by_text("Paste the text into the editor")).to_be_visible()
    copied = player.visitor.copy("Copy the text")
    assert "at: 0399" in quiet.campaign.vault.open_text(copied.encode())


def test_the_keyboard_alone_gives_and_undoes_an_order(quiet, visit):
    player = seated(visit, quiet, "Report")
    page = player.page

    def reach(target, key="Enter", direction="Tab"):
        for _ in range(400):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press(key)
            page.keyboard.press(direction)
        pytest.fail(f"The keyboard cannot reach {target}")

    reach(page.get_by_role("button", name="Orders", exact=True))
    reach(page.get_by_role("region", name="Your units").get_by_role("checkbox").first, "Space")
    reach(player.panel.get_by_role("button", name="Move", exact=True), direction="Shift+Tab")
    reach(player.panel.locator(".targets button").first)
    expect(player.orders).to_have_count(1)
    reach(page.get_by_role("button", name="Undo"))
    expect(player.orders).to_have_count(0)


def test_teammates_build_on_merged_orders_and_a_stale_tab_sends_nothing(war, visit):
    faction = war.factions[0]
    war.edit(
        f"campaign/players/{war.campaign.players(faction)[0]}.yaml", "key:", "login: pat\nkey:"
    )
    war.send(faction, "  - spy: garrison\n    at: 0101\n", "--anyway")
    war.send(faction, "  - spy: garrison\n    at: 0203\n", "--anyway")
    publish(war)
    player = seated(visit, war)
    expect(player.orders).to_contain_text(["at: 0203"])
    spy_order(player)
    expect(player.orders).to_have_count(2)

    player.press("Post")
    player.page.get_by_label("Title").fill("Tö arms!")
    player.page.get_by_label("Text", exact=True).fill(war.campaign.secret().passwords[faction])
    player.press("Prepare to send")
    expect(player.notice).to_contain_text("this holds a key or your password")
    player.page.get_by_label("Text", exact=True).fill("We **march**.")
    player.press("Prepare to send")
    assert list(player.proposed()) == [f"campaign/posts/{faction}/0003-to-arms.md"]
    merge(war, player.proposed(), "pat")

    war.send(faction, "  - spy: garrison\n    at: 0304\n", "--anyway")
    publish(war)
    player.sit(war.key(faction), "Orders")
    expect(player.orders).to_have_count(2)
    player.press("Start from them")
    expect(player.orders).to_contain_text(["at: 0304"])

    war.run("gm", "resolve")
    publish(war)
    player.press("Send")
    player.press("Seal the orders")
    expect(player.notice).to_contain_text("the war has moved on since you opened the desk")
