"""Wars of random orders, for any game."""

from collections import Counter

from loremaster.core.events import PUBLIC, Audience, Verdict
from loremaster.core.explain import typed_names
from loremaster.core.model import factions_of
from loremaster.core.orders import STANDING, Order
from loremaster.publish.template import schema_of
from loremaster.storage import yaml
from tests.support.cases import play_step, read_entries

UNREAL = ["Nowhere", "0000", "9999", "all at Nowhere", "?", "all", "none", "Ünït\u200b", "12"]


def shuffled(data, rng):
    """The same data, with every mapping in another order."""
    if isinstance(data, dict):
        return {key: shuffled(data[key], rng) for key in rng.sample(list(data), len(data))}
    return [shuffled(item, rng) for item in data] if isinstance(data, list) else data


def choice(chance, kind, name):
    """A value for a field that has a fixed set of them, or else None."""
    schema = schema_of(kind)
    field = schema["properties"][name]
    for option in field.get("anyOf", [field]):
        option = schema["$defs"][option["$ref"].split("/")[-1]] if "$ref" in option else option
        if "enum" in option:
            return chance.choice(option["enum"])
    return None


class RandomPlayer:
    """Fills in each order's schema at random, mostly with names that exist.

    A subclass takes the chance, the state and the faction, and sets `chance` and `words`.
    """

    figures = ()
    """The fields that never get an unreal name."""

    def orders(self, kinds):
        return [self.order(kind) for kind in kinds + kinds[1:3]]

    def order(self, kind):
        needed, names = schema_of(kind).get("required", []), typed_names(kind)
        fields = [n for n in names if n in needed or self.chance.random() < 1.5 / len(names)]
        return {name: self.value(kind, name) for name in fields}

    def value(self, kind, name):
        chance, field = self.chance, schema_of(kind)["properties"][name]
        if (word := choice(chance, kind, name)) is not None:
            return word
        known = self.words.get(f"{kind.verb}.{name}") or self.words[name]
        words = UNREAL if name not in self.figures and chance.random() < 0.05 else known
        if any(option.get("type") == "array" for option in field.get("anyOf", [])):
            return chance.choices(words, k=chance.choice([0, 1, 1, 1, 1, 1, 2, 2, 2, 3]))
        return chance.choice(words)


def random_war(engine, state, player_kind, chance, seed, turns=5, fairness=False):
    """Returns the last state, and how many orders of each kind were not refused."""
    ruleset, accepted = engine.ruleset, Counter()
    listed = [kind for kind in ruleset.orders if kind.verb != STANDING]
    (standing,) = set(ruleset.orders) - set(listed)
    for _ in range(turns):
        step = {"orders": {}, "standing": {}}
        for faction in sorted(factions_of(state)):
            player = player_kind(chance, state, faction)
            step["orders"][faction] = player.orders(listed)
            name = chance.choice(list(typed_names(standing)))
            step["standing"][faction] = {name: player.value(standing, name)}
        played = play_step(engine, state, step, seed)
        if fairness:
            mixed = {id_: chance.sample(each, len(each)) for id_, each in step["orders"].items()}
            reloaded = ruleset.state_model.model_validate(shuffled(yaml.plain(state), chance))
            again = play_step(engine, reloaded, step | {"orders": shuffled(mixed, chance)}, seed)
            assert yaml.plain(again.state) == yaml.plain(played.state)
            assert again.stories.get(PUBLIC) == played.stories.get(PUBLIC)
        accepted += foretold(engine, state, step, played)
        state = ruleset.state_model.model_validate(yaml.plain(played.state))
    return state, accepted


def foretold(engine, state, step, played):
    """The check names exactly the orders that the turn refuses."""
    accepted = Counter()
    for faction, entries in read_entries(engine, step).items():
        orders = {each.source.number: each for each in entries if isinstance(each, Order)}
        view = engine.ruleset.view(engine.rules, state, Audience(faction))
        checked = engine.ruleset.check(engine.rules, view, list(orders.values()))
        outcomes = [s.outcome for s in played.stories[Audience(faction)] if s.outcome]
        refused = {o.number for o in outcomes if o.verdict == Verdict.REFUSED} & orders.keys()
        assert refused == {each.source.number for each in checked.problems if each.error}
        accepted.update(each.verb for n, each in orders.items() if n not in refused)
    return accepted
