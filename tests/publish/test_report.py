import html
import re


def test_a_report_answers_every_order_and_shows_the_ledger_forces_and_map(war):
    log, state = war.campaign.log(2), war.campaign.secret().state
    for faction in war.factions:
        page = (war.report(faction) / "report.html").read_text("utf-8")
        text = html.unescape(page)
        answers = [story for story in log.events[faction] if story.outcome]
        assert answers
        for story in answers:
            assert story.outcome.order in text
            assert story.text in text
        for account in (account for account in log.ledger if account.faction == faction):
            assert all(posting.reason in text for posting in account.postings)
        drawn = re.search(r"(?s)<svg.*</svg>", text)[0]
        for unit in state["factions"][faction]["units"].values():
            assert f"<td>{unit['name']}</td>" in text
            assert unit["name"] in drawn
        assert not re.search(r"<script|<link|src=", page), "a report is whole in itself"
