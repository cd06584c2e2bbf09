"""A whole turn at the desk, for each game, from the front page to the next report."""

import shutil
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from loremaster.workflow.check import check_file
from tests.browser.player import Player, merge, publish, shown_to
from tests.support.table import Table

CLICKED = {
    "fgc": ("Move", "Invade", "Build", "Spy on a garrison"),
    "total-war": ("Move", "Assault", "Build", "Spy on a world"),
}


def able(pieces, label, but=None):
    return [
        piece
        for piece in pieces
        for offer in piece.offers
        if offer.action.label == label and not offer.follows
        if not (but and piece.place == but.place)
    ]


def ready_faction(war, attack):
    """One that can attack and build now. Bots play until there is one."""
    while True:
        for faction in war.factions:
            menu = shown_to(war, faction).menu
            if able(menu.units.pieces, attack) and able(menu.worlds.pieces, "Build"):
                return faction, menu
        assert war.campaign.turn < 8
        war.run("gm", "bots")
        war.run("gm", "resolve")


@pytest.mark.parametrize(("game", "width"), [("fgc", 1440), ("total-war", 390)])
def test_a_new_player_joins_reads_orders_and_sees_the_outcome(game, width, demos, visit, tmp_path):
    war = Table(shutil.copytree(demos(game), tmp_path / "war"))
    move, attack, build, spy = CLICKED[game]
    faction, menu = ready_faction(war, attack)
    turn, visitor = war.campaign.turn, visit(publish(war), width)
    player, page = Player(visitor), visitor.open()

    page.get_by_role("link", name="Ask for a seat at the desk").click()
    page.get_by_label("Faction").select_option(faction)
    page.get_by_label("Your user name on github.com").fill("New-Comer")
    key = player.download("Make my key")
    visitor.assert_usable()
    merge(war, player.proposed(), "new-comer")
    war.run("gm", "advance")
    publish(war)

    player.sit(key)
    expect(player.report).to_contain_text(f"Report on turn {turn - 1}")
    player.press("Orders")
    attacker = able(menu.units.pieces, attack)[0]
    player.tick("Units", attacker)
    player.aim(attack)
    visitor.assert_usable()
    player.first_target()
    player.tick("Units", able(menu.units.pieces, move, but=attacker)[0])
    player.aim(move)
    rings, size = visitor.rings(), visitor.map.bounding_box()
    inside = (r for r in rings if 0 < r["x"] < size["width"] - 50 and 0 < r["y"] < size["height"])
    visitor.map.click(position=next(inside))
    player.tick("Worlds", able(menu.worlds.pieces, build)[0])
    player.aim(build)
    player.first_target()
    player.aim(spy)
    player.first_target()
    expect(player.orders).to_have_count(4)
    assert "priced by the check" not in page.locator(".orders").inner_text()
    visitor.assert_usable()

    budget = player.budget()
    (tmp_path / "orders.yaml").write_text(player.yaml(), "utf-8")
    checked = check_file(tmp_path / "orders.yaml", war.campaign)
    assert checked.errors == 0
    assert {name: Decimal(amount) for name, amount in budget.items()} == {
        each.resource: each.asked for each in checked.budget
    }
    files = player.seal()
    assert [player.download("Download the file")] == list(files.values())
    page.get_by_label("The sealed check").fill(merge(war, files, "new-comer"))
    player.press("Open the check")
    expect(page.locator("pre")).to_contain_text("4 orders, 0 errors")
    visitor.assert_usable()

    war.run("gm", "resolve")
    publish(war)
    player.sit(key)
    expect(player.report).to_contain_text(f"Report on turn {turn}.")
    stories = war.campaign.log(turn).events[faction]
    answered = [story for story in stories if story.outcome and story.outcome.line]
    assert len({story.outcome.line for story in answered}) == 4
    for story in answered:
        assert story.kind != "refused"
        expect(player.report).to_contain_text(story.text)
    page.get_by_label("Report on").select_option(str(turn - 1))
    expect(player.report).to_contain_text(f"Report on turn {turn - 1}.")

    rival = next(each for each in war.factions if each != faction)
    player.sit(war.key(rival))
    player.load("Open a report file", war.repo / f"site/desk/reports/{faction}/{turn}.age")
    expect(player.notice).to_contain_text("That file is not sealed to your key.")
    player.press("Send")
    page.get_by_label("The sealed check").fill(next(iter(files.values())).decode())
    player.press("Open the check")
    expect(player.notice).to_contain_text("That check is not sealed to your key.")
