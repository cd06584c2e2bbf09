"""Secret forces to fit a realm, for campaigns without a force list."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate
from random import Random

from loremaster.core.amounts import round_to
from loremaster.core.inventing import numbered
from loremaster.rulesets.fgc.opening.realms import Realm
from loremaster.rulesets.fgc.rules.opening import Army, OpeningRules, Pattern, Postings
from loremaster.rulesets.fgc.state import Hull, Unit, World
from loremaster.rulesets.fgc.words import Mobility, Stealth, Tech, WorldClass

_QUARTER = Decimal("0.25")
_SHIP_NAMES = ("Pride", "Spirit", "Shield", "Sword", "Star", "Wrath", "Honour", "Memory")
_HULL_SHARE = Decimal("0.8")


def between(span: tuple[Decimal, Decimal], random: Random) -> Decimal:
    """To the nearest quarter."""
    return round_to(span[0] + (span[1] - span[0]) * Decimal(random.random()), _QUARTER)


def raise_army(rules: OpeningRules, realm: Realm, random: Random, names: set[str]) -> list[Unit]:
    """`names` holds those in use anywhere, and gains the new ones."""
    army = rules.armies[realm.faction.tech]
    muster = _Muster(army, realm, random, names)
    per_world = random.uniform(*map(float, rules.units_per_world)) * army.size
    size = max(round(len(realm.worlds) * per_world), round(between(rules.fewest_units, random)))
    sites = realm.sites
    ports = [world for world in sites if world.improvements or world.hex in realm.border] or sites
    units = [
        muster.unit(patterns, random.choice(ports))
        for patterns, share in (
            (army.flotillas, rules.flotilla_share),
            (army.warships, rules.warship_share),
        )
        for _ in range(int(size * share + random.random()))
    ]
    odds = list(accumulate(_pull(rules.postings, realm, world) for world in sites))
    capitals = [w for w in sites if w.status == WorldClass.REGIONAL_CAPITAL] + [realm.capital]
    while len(units) < size or realm.capital in capitals[-1:]:
        if capitals:
            units += muster.formation(capitals.pop(), rules.most_support)
        else:
            post = random.choices(sites, cum_weights=odds)[0]
            units += muster.formation(post, random.randint(0, rules.most_support))
    for unit in units:
        unit.hired = realm.faction.tech != Tech.CLAN and random.random() < rules.hired_share
        if unit.mobility.jumps and random.random() < rules.clandestine_share:
            unit.stealth = Stealth.CLANDESTINE
    return units


def _pull(postings: Postings, realm: Realm, world: World) -> float:
    if world.status != WorldClass.CONTROL:
        return postings.capital
    if world.hex in realm.border:
        return postings.border
    return postings.industry if world.improvements else postings.interior


@dataclass
class _Muster:
    army: Army
    realm: Realm
    random: Random
    names: set[str]

    def formation(self, post: World, supports: int) -> list[Unit]:
        home = self._home()
        kinds = [self.army.line, *[self.army.support] * supports]
        units = [self.unit(patterns, post, home) for patterns in kinds]
        # A static unit would tie its whole formation down.
        marching = [unit for unit in units if unit.mobility != Mobility.STATIC]
        if len(marching) > 1:
            name = self._name(f"{home} {self.random.choice(self.army.formations)}")
            for unit in marching:
                unit.formation = name
        return units

    def unit(self, patterns: Sequence[Pattern], post: World, home: str = "") -> Unit:
        random, skills = self.random, sorted(self.army.skill)
        pattern = random.choices(patterns, [each.weight for each in patterns])[0]
        title, fp = random.choice(pattern.titles), between(pattern.fp, random)
        hulls = []
        if pattern.mobility.warship:
            name = self._name(f"{random.choice(_SHIP_NAMES)} of {self._home()}", ship=True)
            hull_fp = round_to(fp * _HULL_SHARE, _QUARTER)
            hulls = [Hull(name=name, design=title, fp=hull_fp, collars=pattern.collars)]
        else:
            name = self._name(f"{home or self._home()} {title}")
        return Unit(
            name=name,
            type=pattern.type,
            arm=pattern.arm,
            mobility=pattern.mobility,
            skill=random.choices(skills, [self.army.skill[skill] for skill in skills])[0],
            tech=self.realm.faction.tech,
            fp=fp,
            hulls=hulls,
            hex=post.hex,
            world=post.id,
        )

    def _home(self) -> str:
        """Any world of the realm, so that a name says nothing of where its unit stands."""
        world = self.random.choice(self.realm.worlds)
        return (self.realm.faction.name if world.hidden else world.name)[:60]

    def _name(self, stem: str, *, ship: bool = False) -> str:
        return numbered(stem, self.names, self.random, ship=ship)
