"""A player at the desk, and the forge and GM at the other end."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from loremaster.core.events import Audience
from loremaster.workflow.position import load_truth
from loremaster.workflow.pulls import comment_for
from loremaster.workflow.review import review

FORGE = "https://github.com/gm/war"


def publish(war):
    """Builds the site as if the campaign were on GitHub. Nothing is sent there."""
    war.git("remote", "set-url", "origin", FORGE)
    war.run(None, "site", "build")
    war.git("remote", "set-url", "origin", war.origin)
    return war.repo / "site"


def merge(war, files, author):
    """Reviews a pull request of these files, merges it, and returns the review's comment."""
    war.git("switch", "--quiet", "-C", "proposed")
    war.commit(files)
    war.git("switch", "--quiet", "main")
    found = review(war.campaign, "proposed", author, is_gm=False)
    assert found.faults == []
    comment = comment_for(war.campaign, load_truth(war.campaign), found)
    war.git("merge", "--quiet", "proposed")
    return comment


def shown_to(war, faction):
    truth = load_truth(war.campaign)
    return truth.engine.present(truth.state, Audience(faction))


class Player:
    def __init__(self, visitor):
        self.visitor, self.page, self.press = visitor, visitor.page, visitor.press
        self.notice = self.page.get_by_role("status")
        self.panel = self.page.get_by_role("region", name="Give an order")
        self.orders = self.page.get_by_role("region", name="Your orders").locator("ol > li")
        self.report = self.page.frame_locator("iframe").frame_locator("iframe").locator("body")

    def load(self, label, file):
        if isinstance(file, bytes):
            file = {"name": "file", "mimeType": "text/plain", "buffer": file}
        self.page.get_by_label(label).set_input_files(file)

    def sit(self, key, tab="Report"):
        self.visitor.open("desk/")
        self.load("Load your key file", key)
        self.press(tab)

    def download(self, label):
        with self.page.expect_download() as saving:
            self.press(label)
        return Path(saving.value.path()).read_bytes()

    def proposed(self):
        """The file that the link to the forge would make."""
        link = self.page.get_by_role("link", name="Open it on github.com").get_attribute("href")
        assert link.startswith(f"{FORGE}/new/main?")
        query = parse_qs(urlsplit(link).query)
        return {query["filename"][0]: query["value"][0].encode()}

    def tick(self, table, piece):
        self.press(table)
        rows = self.page.get_by_role("region", name=f"Your {table.lower()}")
        rows.get_by_role("checkbox", name=str(piece.row[0]), exact=True).first.check()

    def aim(self, label):
        self.panel.get_by_role("button", name=label, exact=True).click()

    def first_target(self):
        self.panel.locator(".targets button").first.click()

    def yaml(self):
        self.press("YAML")
        return self.page.get_by_label("Your orders as YAML").input_value()

    def budget(self):
        """What the desk says is asked for, by resource."""
        rows = self.page.locator(".budget:visible tbody tr").all_inner_texts()
        return {row.split("\t")[0]: row.split("\t")[2].replace(",", "") for row in rows}

    def seal(self):
        self.press("Send")
        self.press("Seal the orders")
        expect(self.page.get_by_text("Sealed, but not yet sent")).to_be_visible()
        return self.proposed()
