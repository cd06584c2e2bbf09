"""What every turn of every game must keep, whatever the orders.

Playing a step already requires that each story is narrated, each order has an outcome and the
opening state is left alone.
"""

import re
from collections import Counter

from loremaster.core.events import PUBLIC, Audience, Verdict
from loremaster.core.orders import Order
from loremaster.storage import yaml
from tests.support.cases import play_step, read_entries, words_of
from tests.support.fuzz import shuffled

RAW = re.compile(r"\bNone\b[^ ]|Decimal\(|\w+\.[A-Z_]{3,}:|\d[eE]\+\d|[\ufdd0-\ufdd4]")
"""A value that reached a story as Python would print it."""


def reloaded(position):
    """Through the text that is stored."""
    again = type(position).model_validate(yaml.load(yaml.dump(yaml.plain(position))))
    assert again.model_dump() == position.model_dump(), "it does not load as it was saved"
    return again


def ledgers_balance(played, closed):
    """`closed` holds last turn's closing balances, and gets this turn's."""
    for account in played.ledger:
        key = (account.faction, account.resource)
        assert account.opening + sum(each.amount for each in account.postings) == account.closing
        assert account.closing >= 0 or account.signed, key
        assert account.opening == closed.get(key, account.opening), key
        closed[key] = account.closing


def units_are_in_one_place(state):
    assert not [id_ for id_, n in Counter(unit.id for unit in state.units()).items() if n > 1]


def mentions(data, path=()):
    """Each text in the data, key or value, with the keys that lead to it."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield key, path
            yield from mentions(value, (*path, key))
    elif isinstance(data, list):
        for item in data:
            yield from mentions(item, path)
    elif isinstance(data, str):
        yield data, path


def nothing_dangles(game, before, after):
    gone = {unit.id for unit in before.units()} - {unit.id for unit in after.units()}
    found = [(text, path) for text, path in mentions(yaml.plain(after)) if text in gone]
    assert not [(text, path) for text, path in found if not game.HISTORY.intersection(path)]


def stories_are_prose(played):
    for stories in played.stories.values():
        for story in stories:
            assert story.text, story
            assert not RAW.search(words_of(story)), words_of(story)


def order_of_lines_changes_nothing(engine, state, step, played, seed, chance):
    mixed = {id_: chance.sample(each, len(each)) for id_, each in step["orders"].items()}
    twin = type(state).model_validate(shuffled(yaml.plain(state), chance))
    again = play_step(engine, twin, step | {"orders": shuffled(mixed, chance)}, seed)
    assert yaml.plain(again.state) == yaml.plain(played.state)
    assert again.stories.get(PUBLIC) == played.stories.get(PUBLIC)


def check_foretells(engine, views, step, played):
    """It names just the orders that the turn refuses. Returns the verbs of the others."""
    accepted = Counter()
    for faction, entries in read_entries(engine, step).items():
        orders = {each.source.number: each for each in entries if isinstance(each, Order)}
        checked = engine.ruleset.check(engine.rules, views[faction], list(orders.values()))
        answers = [story for story in played.stories[Audience(faction)] if story.outcome]
        refused = {s.outcome.number for s in answers if s.outcome.verdict == Verdict.REFUSED}
        refused &= orders.keys()
        assert refused == {each.source.number for each in checked.problems if each.error}
        if all(each.asked == each.spent for each in checked.budget):
            assert not [story for story in answers if story.kind == "unfunded"]
        accepted.update(each.verb for n, each in orders.items() if n not in refused)
    return accepted
