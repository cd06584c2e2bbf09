"""A player's orders file, from the template to `check`."""

import json
import re
import shutil

import jsonschema

from loremaster.core.orders import STANDING, Order, Source
from loremaster.core.reading import read_order
from loremaster.storage import typed, yaml
from loremaster.storage.order_sheet import read_sheet
from loremaster.workflow.engine import find_ruleset
from tests.support.table import run


def test_every_problem_is_given_at_once_with_its_line_and_the_budget(war):
    faction = war.factions[0]
    state = war.campaign.secret().state["factions"][faction]
    unit = next(u for u in state["units"].values() if "mobility" not in u and "engaged" not in u)
    file = war.orders(
        faction,
        f"""\
  - move: {unit["name"]}x
    to: Nowhere At All
  - invaed: Somewhere
  - build: heavy mech company
    count: many
    ta: {state["capital"]}
""",
    )
    said = war.run(faction, "check", file, exit_code=1)
    for line, message in [
        (21, f"Did you mean “{unit['name']}”"),
        (22, "There is no world “Nowhere At All”"),
        (23, "Did you mean “invade”?"),
        (25, "should be a number"),
        (26, "“ta” is not known here"),
    ]:
        assert re.search(rf"{re.escape(str(file))}:{line}: error: .*{re.escape(message)}", said)
    assert re.search(r"Budget +Available +Asked for +Spent +Left\n +RP +\d", said)


def test_it_works_offline_from_the_report_alone(either, tmp_path):
    folder = shutil.copytree(either.report(either.factions[0]), tmp_path / "elsewhere")
    shutil.rmtree(either.folder)
    assert "0 orders, 0 errors" in run("check", folder / "orders.yaml")
    (folder / "report.yaml").unlink()
    assert "Keep report.yaml beside" in run("check", folder / "orders.yaml", exit_code=1)


def test_it_finds_the_report_on_its_branch(toy, tmp_path):
    lone = shutil.copy(toy.orders("ash", "  - {bid: Middle, apples: 1}\n"), tmp_path)
    assert "1 order, 0 errors" in toy.run("ash", "check", lone)


def test_a_wrong_password_is_found_before_it_is_sent(toy):
    file = toy.orders("ash")
    file.write_text(file.read_text("utf-8").replace("password: ", "password: x"), "utf-8")
    assert "mine.yaml:18: error: The password is not" in toy.run("ash", "check", file, exit_code=1)


def test_the_templates_examples_can_be_copied_and_fit_the_schema(either):
    folder = either.report(either.factions[0])
    template = (folder / "orders.yaml").read_text("utf-8")
    kinds = find_ruleset(either.campaign.settings.ruleset).orders
    examples = re.findall(r"(?m)^#(  - .*\n(?:#    \S.*\n)*)", template)
    filled = template.replace("\norders:\n", "\norders:\n" + "".join(examples).replace("\n#", "\n"))
    entries = read_sheet(filled).entries(kinds)
    assert all(isinstance(entry, Order) for entry in entries), entries
    assert {entry.verb for entry in entries} == {kind.verb for kind in kinds} - {STANDING}

    schema = json.loads((folder / "orders.schema.json").read_text("utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    document = yaml.load(filled)
    validator.validate(document)
    assert not validator.is_valid({**document, "orders": [{"dance": "all night"}]})
    for text in either.campaign.log(2).orders.values():
        validator.validate(yaml.load(text))


def test_every_orders_own_example_is_readable():
    kinds = find_ruleset("fgc").orders
    for kind in (kind for kind in kinds if kind.verb != STANDING):
        for entry in typed.parse(kind.example).data:
            assert isinstance(read_order(kinds, entry, Source()), Order), kind.verb


def test_a_file_that_the_desk_sealed_is_checked_and_entered_like_any_other(toy, tmp_path):
    faction = toy.factions[0]
    file = tmp_path / "sealed.age"
    file.write_bytes(*toy.sealed(faction, "  - nonsense: 1\n").values())
    assert "There is no order “nonsense”" in toy.run(faction, "check", file, exit_code=1)
    assert "not sealed to your key" in toy.run(toy.factions[1], "check", file, exit_code=1)
    assert "It is sealed" in run("check", file, exit_code=1)
    toy.run("gm", "submit", file, "--for", faction, "--anyway")
    toy.run("gm", "resolve")
    assert "There is no order “nonsense”" in toy.page(faction)
