import pytest

from loremaster.core.dice import commitment
from loremaster.storage import yaml
from loremaster.workflow import verify

RECORD = "campaign/turns/0002/turn.yaml"


def tamper(table, change):
    record = yaml.load(table.campaign.read(RECORD).decode())
    change(record)
    table.commit({RECORD: yaml.dump(record).encode()})


def other_face(roll):
    roll["faces"] = [roll["faces"][0] % 20 + 1]


def other_seed(record):
    record["result"]["open_seed"] = "00" * 32
    record["commitments"]["open"] = commitment(bytes(32))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: other_face(r["result"]["rolls"][0]), "does not follow from the seed"),
        (lambda r: r["result"].update(open_seed="00" * 32), "not the one that was committed to"),
        (other_seed, "commitments were changed after they were published"),
        (
            lambda r: other_face(next(iter(r["result"]["events"][0]["data"]["rolls"].values()))),
            "shows a roll that is not among",
        ),
        (lambda r: r["result"]["events"][0].update(text="A lie."), "result was changed"),
    ],
)
def test_anyone_can_see_tampering(toy, change, message):
    tamper(toy, change)
    assert message in toy.run(None, "verify", exit_code=1)


def test_orders_swapped_after_the_turn_are_seen(toy):
    name = toy.campaign.order_files(2, "ash")[0]
    toy.commit({f"campaign/turns/0002/orders/ash/{name}": b"other orders"})
    assert "orders of ash were changed" in toy.run(None, "verify", exit_code=1)


def test_a_gm_sees_a_log_that_does_not_replay(toy):
    log = toy.campaign.log(2)
    log.opening["factions"]["ash"]["apples"] = 50
    toy.commit(toy.campaign.log_file(log))
    said = toy.run("gm", "verify", exit_code=1)
    assert "did not start from the state that the last turn left" in said
    assert "A replay gives a different ledger" in said


def test_a_new_engine_checks_old_turns_and_says_which_would_replay_them(toy, monkeypatch):
    recorded = toy.campaign.record(1).result.engine
    monkeypatch.setattr(verify, "engine_version", lambda _: "9.0.0+new")
    said = toy.run("gm", "verify")
    assert f"Not replayed: that needs the engine {recorded}" in said
    assert "3 ledgers" in said
    assert "a full replay" not in said
