"""Runs rule cases through the real resolver. `tests/cases/README.md` gives their format."""

import hashlib
import pickle
from decimal import Decimal
from functools import cache
from itertools import count
from pathlib import Path

from loremaster.core.dice import Override
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.model import factions_of
from loremaster.core.orders import Order, Source
from loremaster.core.reading import read_order, read_standing
from loremaster.storage import yaml
from loremaster.workflow.engine import load_engine
from loremaster.workflow.play import Inputs, play
from loremaster.workflow.templates import event_templates

CASES = Path(__file__).parents[1] / "cases"
ABSENT = "absent"
STEP_KEYS = {"orders", "standing", "dice", "gm", "days_late", "expect"}
CASE_KEYS = STEP_KEYS | {"id", "rule", "about", "tables", "state", "then"}
EXPECT_KEYS = {"state", "events", "no_events", "views", "outcomes", "ledger", "check", "questions"}


@cache
def load(path):
    return yaml.load(path.read_text("utf-8"))


def case_files():
    return [path for path in sorted(CASES.glob("*/*.yaml")) if path.name != "base.yaml"]


def overlay(base, change):
    """Mappings merge, null removes a key, and anything else replaces."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    merged = {**base, **{key: overlay(base.get(key), value) for key, value in change.items()}}
    return {key: value for key, value in merged.items() if value is not None}


@cache
def _engine(ruleset, pickled_tables):
    return load_engine(ruleset, pickle.loads(pickled_tables))


def start(ruleset, state=None, tables=None):
    """The engine, and the base scenario with `state` laid over it."""
    engine = _engine(ruleset, pickle.dumps(tables or {}))
    laid = overlay(load(CASES / ruleset / "base.yaml"), state or {})
    return engine, engine.ruleset.state_model.model_validate(laid)


def read_entries(engine, step):
    entries = {}
    kinds = engine.ruleset.orders
    for faction in {**step.get("orders", {}), **step.get("standing", {})}:
        sources = (Source(number, number) for number in count(1))
        orders = step.get("orders", {}).get(faction, [])
        standing = step.get("standing", {}).get(faction, {})
        entries[faction] = [read_order(kinds, entry, next(sources)) for entry in orders]
        entries[faction] += [
            read_standing(kinds, *item, next(sources)) for item in standing.items()
        ]
    return entries


def play_step(engine, state, step, seed="case"):
    """Play one turn, and hold it to what every turn must keep."""
    inputs = Inputs(
        entries=read_entries(engine, step),
        open_seed=hashlib.sha256(f"open {seed} {state.turn}".encode()).digest(),
        covert_seed=hashlib.sha256(f"covert {seed} {state.turn}".encode()).digest(),
        overrides=[Override.model_validate(each) for each in step.get("dice", [])],
        answers=step.get("gm", {}),
        days_late=step.get("days_late", {}),
    )
    before = state.model_dump()
    played = play(engine, state, inputs, event_templates(engine.ruleset, None))
    assert state.model_dump() == before, "resolve changed the opening state"
    for override in inputs.overrides:
        rolls = [*played.open_rolls, *played.covert_rolls]
        assert any(override.matches(roll.key) for roll in rolls), f"never rolled: {override}"
    for faction, entries in inputs.entries.items():
        answered = {
            story.outcome.number
            for story in played.stories.get(Audience(faction), [])
            if story.outcome and story.kind != "warned"
        }
        assert {entry.source.number for entry in entries} <= answered, "an order has no outcome"
    return played


def run_case(ruleset, case):
    assert set(case) <= CASE_KEYS, f"unknown keys: {set(case) - CASE_KEYS}"
    assert case["rule"]
    engine, state = start(ruleset, case.get("state"), case.get("tables"))
    steps = [case, *case.get("then", [])]
    assert steps[-1].get("expect"), "the case expects nothing"
    for step in steps:
        assert step is case or set(step) <= STEP_KEYS
        played = play_step(engine, state, step)
        check_expectations(engine, state, step, played)
        state = played.state


def check_expectations(engine, opening, step, played):
    expect = step.get("expect", {})
    assert set(expect) <= EXPECT_KEYS, f"unknown keys: {set(expect) - EXPECT_KEYS}"
    ruleset, rules = engine.ruleset, engine.rules
    events = [
        {**story.data, **story.model_dump(mode="json", exclude={"data"})}
        | {"to": audience.faction or str(audience), "words": words_of(story)}
        for audience, stories in played.stories.items()
        for story in stories
    ]
    told = "\n".join(f"  {each['to']}: [{each['kind']}] {each['words']}" for each in events)

    def require(want, got, where):
        fault = mismatch(want, got, where)
        assert not fault, f"turn {opening.turn}, {fault}\nEvents:\n{told}"

    require(expect.get("state", {}), played.state.model_dump(mode="json"), "state")
    for want in expect.get("events", []):
        require({"$has": [want]}, [e for e in events if e["kind"] == want["kind"]], "events")
    for unwanted in expect.get("no_events", []):
        assert all(mismatch(unwanted, each, "") for each in events), f"found {unwanted}\n{told}"
    for who, want in expect.get("views", {}).items():
        view = ruleset.view(rules, played.state, PUBLIC if who == "public" else Audience(who))
        require(want, view.model_dump(mode="json"), f"views.{who}")
    for faction, want in expect.get("outcomes", {}).items():
        outcomes = [s.outcome for s in played.stories.get(Audience(faction), []) if s.outcome]
        verdicts = {outcome.number: str(outcome.verdict) for outcome in outcomes}
        in_order = sorted(verdicts, key=lambda number: (number < 0, abs(number)))
        require(want, [verdicts[number] for number in in_order], f"outcomes.{faction}")
    require(expect.get("ledger", {}), ledger_by_rule(played), "ledger")
    require(expect.get("questions", {}), {q.key: q.model_dump() for q in played.questions}, "asks")
    for faction, want in expect.get("check", {}).items():
        require(want, check_of(engine, opening, step, faction), f"check.{faction}")


def check_of(engine, state, step, faction):
    view = engine.ruleset.view(engine.rules, state, Audience(faction))
    entries = read_entries(engine, step).get(faction, [])
    orders = [entry for entry in entries if isinstance(entry, Order)]
    checked = engine.ruleset.check(engine.rules, view, orders)
    unread = [p for entry in entries if not isinstance(entry, Order) for p in entry.problems]
    problems = sorted([*unread, *checked.problems], key=lambda problem: problem.source)
    return {
        "errors": [problem.message for problem in problems if problem.error],
        "warnings": [problem.message for problem in problems if not problem.error],
        "budget": {
            line.resource: {"available": line.available, "asked": line.asked, "spent": line.spent}
            for line in checked.budget
        },
    }


def ledger_by_rule(played):
    ledger = {faction: {} for faction in factions_of(played.state)}
    for account in played.ledger:
        sums = {"opening": account.opening, "closing": account.closing}
        for posting in account.postings:
            sums[posting.rule] = sums.get(posting.rule, 0) + posting.amount
        ledger[account.faction][account.resource] = sums
    return ledger


def words_of(story):
    cells = [cell for block in story.blocks for row in block.table for cell in row]
    parts = [story.title, story.text, *(block.heading + block.text for block in story.blocks)]
    return " ".join(part for part in [*parts, *cells] if part)


def mismatch(want, got, where):
    """How `got` differs from the parts of it that `want` gives, or None."""
    if isinstance(want, dict):
        faults = (part_mismatch(str(key), value, got, where) for key, value in want.items())
        return next(filter(None, faults), None)
    if isinstance(want, list) and isinstance(got, list | tuple) and len(want) == len(got):
        faults = (
            mismatch(w, g, f"{where}[{i}]") for i, (w, g) in enumerate(zip(want, got, strict=True))
        )
        return next(filter(None, faults), None)
    if isinstance(want, str) and want.startswith("~") and isinstance(got, str):
        same = want[1:].strip() in got
    elif is_number(want) and is_number(got):
        same = Decimal(str(want)) == Decimal(str(got))
    else:
        same = want == got
    return None if same else f"{where}: expected {want!r}, got {got!r}"


def part_mismatch(key, want, got, where):
    if key in ("$has", "$count") and isinstance(got, dict | list):
        items = list(got.values() if isinstance(got, dict) else got)
        if key == "$count":
            return mismatch(want, len(items), f"{where} count")
        for one in want:
            faults = [mismatch(one, item, "") for item in items]
            if all(faults):
                return f"{where}: nothing matches {one!r}; nearest misses: {faults[:6]}"
        return None
    if not isinstance(got, dict):
        return f"{where}: expected a mapping with {key}, got {got!r}"
    if key not in got:
        return None if want == ABSENT else f"{where}: no {key} among {list(got)}"
    return mismatch(want, got[key], f"{where}.{key}")


def is_number(value):
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)
