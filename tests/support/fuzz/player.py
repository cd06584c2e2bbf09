"""A player of any game, who knows only the orders' schemas and the faction's menu."""

from functools import cache

from loremaster.core.menu import PLACES, UNITS, WORLDS
from loremaster.core.orders import STANDING, Order, Source
from loremaster.core.reading import read_order
from loremaster.publish.orders_template import choices_of, schema_of

UNREAL = ["Nowhere", "0000", "9999", "all at Nowhere", "all at", "?", "all", "none", "12", "-", "~"]
ODD = ["Smith & Sons <3", "Don't", "A|B", "{{ x }}", "=1+1", "Hódmezovásárhely", "# <b>", "NO"]
ODD += ["12E4", "0o7", "null", "Ünït\u200b", "龍", "a: [b", "W" * 120, "ß" * 120, 0, 1.5]
NEW_NAMES = ["I Corps", "II Corps", "Unit 1", "Wolves", "Atlas", "Duke"]
PLAUSIBLE = [0, 1, 1, 1, 2, 2, 3, 5, 9, 40, 500, 2000]
TRIES = 6


@cache
def shape(kind, name):
    """A field's schema, with its alternatives laid together."""
    schema = schema_of(kind)
    field = schema["properties"][name]
    options = [each for each in field.get("anyOf", [field]) if each.get("type") != "null"]
    return options[0] | {
        "choices": choices_of(field, schema),
        "list": any(each.get("type") == "array" for each in options),
    }


def keyword(chance, kind, name):
    word = chance.choice(shape(kind, name)["choices"])
    return {"yes": True, "no": False}.get(word, word)


class Player:
    def __init__(self, engine, view, shown, chance):
        self.engine, self.view, self.chance, self.menu = engine, view, chance, shown.menu
        self.kinds = {kind.verb: kind for kind in engine.ruleset.orders}
        self.places = {site.id: site.name for site in shown.sites} | dict(self.menu.spellings)
        self.examples = {order.verb: order.written() for order in shown.examples}
        self.words = dict(self.menu.words) | {
            UNITS: [piece.spelling for piece in self.menu.units.pieces],
            WORLDS: [piece.spelling for piece in self.menu.worlds.pieces],
            PLACES: [*self.places.values(), *(cell.id for cell in shown.cells[:9])],
        }
        self.offers = {}
        pieces = [*self.menu.units.pieces, *self.menu.worlds.pieces]
        offers = [(piece, offer) for piece in pieces for offer in piece.offers]
        for piece, offer in [*offers, *((None, offer) for offer in self.menu.offers)]:
            self.offers.setdefault(offer.action.verb, []).append((piece, offer))
        self.busy = set()

    def orders(self):
        """One of each kind, and more of those that the menu offers."""
        verbs = [verb for verb in self.kinds if verb != STANDING] + sorted(self.offers)
        return [self.order(self.kinds[verb]) for verb in self.chance.sample(verbs, len(verbs))]

    def standing(self):
        kind = self.kinds[STANDING]
        names = self.chance.sample(list(schema_of(kind)["properties"]), 3)
        return {n: self.chance.choice([self.plausible, self.extreme])(kind, n) for n in names}

    def order(self, kind):
        """Most are rewritten until they are legal, or few would be. Some then get an extreme."""
        chance = self.chance
        for _ in range(chance.choice([1, TRIES, TRIES])):
            base = self.suggested(kind)
            order = self.filled_in(kind, base)
            if legal := order == base or self.legal(order):
                break
        if chance.random() < 0.3:
            fields = list(schema_of(kind)["properties"])
            figures = [name for name in fields if "maximum" in shape(kind, name)]
            name = chance.choice(chance.choice([list(order), figures or fields, fields]))
            order[name] = self.extreme(kind, name)
        if legal:
            self.busy.update(*(v if isinstance(v, list) else [v] for v in order.values()))
            self.busy &= set(self.words[UNITS])
        return order

    def legal(self, written):
        ruleset = self.engine.ruleset
        order = read_order(ruleset.orders, written, Source(1, 1))
        return isinstance(order, Order) and not any(
            each.error for each in ruleset.check(self.engine.rules, self.view, [order]).problems
        )

    def suggested(self, kind):
        """A legal order, or none."""
        if kind.verb in self.offers and self.chance.random() < 0.8:
            return self.pointed(self.offers[kind.verb])
        return self.examples.get(kind.verb, {}) if self.chance.random() < 0.3 else {}

    def filled_in(self, kind, base):
        chance, schema, order = self.chance, schema_of(kind), dict(base)
        fields, needed = schema["properties"], (kind.verb, *schema.get("required", ()))
        extras = (0.7 if order else 1.8) / len(fields)
        for name in fields:
            if (name in needed and name not in order) or chance.random() < extras:
                order[name] = self.plausible(kind, name)
        return order

    def pointed(self, offers):
        """As at the desk. Two orders for one unit are both dropped, so most avoid that."""
        chance = self.chance
        free = [each for each in offers if not (each[0] and each[0].spelling in self.busy)]
        piece, offer = chance.choice(free or offers)
        action, order = offer.action, dict(offer.action.fixed)
        if piece:
            order[action.piece_field] = piece.spelling
        if piece and action.together:
            others = [p for p, o in free if o.action is action and p.place == piece.place]
            company = [p.spelling for p in others if p is not piece and chance.random() < 0.4]
            order[action.piece_field] = [piece.spelling, *company]
        bands = zip(offer.targets, offer.prices, strict=False)
        if targets := [each for band, price in bands if price is not None for each in band]:
            target = chance.choice(targets)
            order[action.target_field] = self.places.get(target, target)
        return order

    def vocabulary(self, kind, name):
        hints = self.menu.hints
        return self.words.get(hints.get(f"{kind.verb}.{name}") or hints.get(name)) or NEW_NAMES

    def plausible(self, kind, name):
        chance, field = self.chance, shape(kind, name)
        if field["choices"]:
            return chance.choice(field["choices"])
        if "pattern" in field:
            return chance.choice(["10%", "40%", "75%"])
        if "maximum" in field:
            return chance.choice(PLAUSIBLE + [0.05, 2.5] * (field["type"] == "number"))
        words = self.vocabulary(kind, name)
        words = [each for each in words if each not in self.busy or chance.random() < 0.1] or words
        if field["list"]:
            return chance.sample(words, min(len(words), chance.choice([1, 1, 1, 2, 3])))
        return chance.choice(words)

    def extreme(self, kind, name):
        """At the edge of what the schema allows, or a name of the wrong kind."""
        chance, field = self.chance, shape(kind, name)
        if field["choices"]:
            return chance.choice([*field["choices"], None])
        if "maximum" in field:
            least, most = field.get("ge", field["minimum"]), field.get("le", field["maximum"])
            step = 1 if field["type"] == "integer" else 0.01
            value = chance.choice([least, least + step, 0, most - step, most, most])
            return f"{value}%" if "pattern" in field else value
        words = self.vocabulary(kind, name)
        if field["list"] and chance.random() < 0.5:
            return chance.choice([[], list(words), [chance.choice(words)] * 40])
        if "maxLength" in field:
            return chance.choice(["", "x" * field["maxLength"], "a\n\n| b |\n# c", *ODD])
        other = self.words[chance.choice(sorted(self.words))] or UNREAL
        return chance.choice(ODD if words is NEW_NAMES else chance.choice([UNREAL, ODD, other]))
