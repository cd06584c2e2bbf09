import pytest

from tests.support.forge import FakeForge, point_origin_at, serving

LOGINS = {"ash": "Ann", "no": "bob", "12e4": "cy"}


@pytest.fixture
def forge(toy):
    """The toy campaign on a forge, as gm/war, with a login for each seat."""
    for faction, login in LOGINS.items():
        toy.edit(f"campaign/players/{faction}-bot.yaml", "faction:", f"login: {login}\nfaction:")
    toy.git("push", "origin", "main")
    fake = FakeForge(toy)
    with serving(fake.answer) as address:
        point_origin_at(toy, f"{address}/gm/war.git")
        yield fake


@pytest.fixture
def webhook(monkeypatch):
    """The messages that Discord is sent. Put statuses in `answers` to have it refuse some."""

    class Messages(list):
        answers = []

    def answer(_method, _path, body):
        if messages.answers:
            return messages.answers.pop(0), {}
        messages.append(body)
        return 200, {}

    messages = Messages()
    with serving(answer) as address:
        monkeypatch.setenv("LOREMASTER_DISCORD_WEBHOOK", f"{address}/webhooks/1/HOOKTOKEN")
        yield messages
