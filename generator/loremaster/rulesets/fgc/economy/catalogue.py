"""Everything that can be built, found by the names that players type (fgc.fp.values)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.rulesets.fgc.rules.forces import ForceRules, Level
from loremaster.rulesets.fgc.words import Arm, Mobility, Tech

GROUND_MOVEMENT = (Mobility.TRANSPORTED, Mobility.STATIC, Mobility.MOBILE, Mobility.LFB_MOBILE)

_LEVELS = {
    "introductory": Level.INTRODUCTORY,
    "intro": Level.INTRODUCTORY,
    "innerspherestandard": Level.STANDARD,
    "innersphere": Level.STANDARD,
    "standard": Level.STANDARD,
    "is": Level.STANDARD,
    "clan": Level.CLAN,
}
_PREFIX = re.compile(f"(?:({'|'.join(_LEVELS)})(?:level)?(?:technology|tech)?)?(lfb)?")
_SPELLINGS = (
    (r"(battle|omni)?mechs?", "mech"),
    (r"armour|tanks?|vehicles?", "armor"),
    (r"defense", "defence"),
    (r"ies$", "y"),
    (r"s$", ""),
    (r"ba(?=company|binary)|elementals?", "battlearmor"),
    (r"^marine(light|medium|heavy|assault)", r"\1marine"),
    (r"^infantry", "conventionalinfantry"),
)
_PREFERENCE = {
    Tech.CLAN: (Level.CLAN, Level.STANDARD, Level.INTRODUCTORY),
    Tech.INNER_SPHERE: (Level.STANDARD, Level.INTRODUCTORY, Level.CLAN),
}


@dataclass(frozen=True)
class Design:
    """One line of the catalogue, at each level of technology that has it."""

    name: str
    title: str
    arm: Arm
    movement: tuple[Mobility, ...]
    """The classes that it can be built in, the usual one first."""
    values: dict[Level, Decimal | None]
    """The FP of one formation, or None where the order gives it."""

    @property
    def rated(self) -> bool:
        return None in self.values.values()

    def level_for(self, tech: Tech) -> Level:
        """What a plant of this technology makes, when the order does not say."""
        return next(level for level in _PREFERENCE[tech] if level in self.values)


def find_design(forces: ForceRules, text: str) -> Design:
    """The design that `text` names. A leading “clan”, “introductory” or “LFB” narrows it."""
    folded = fold(text)
    prefix = _PREFIX.match(folded)
    assert prefix
    wanted = _plain(folded[prefix.end() :])
    design = _ground(forces, wanted) or _rated(forces, wanted)
    if design is None:
        raise RefusalError(f"There is no “{text}” to build.{_hint(forces, text)}", "build")
    values, movement = design.values, design.movement
    if level := _LEVELS.get(prefix[1]):
        if level not in values:
            levels = listing(list(values), "or")
            message = f"There is no {level} {design.name}: it is {levels} technology."
            raise RefusalError(message, "build")
        values = {level: values[level]}
    if prefix[2]:
        movement = tuple(each for each in movement if each.lfb)
        if not movement:
            raise RefusalError(f"There is no LFB form of {design.name}.", "build")
    return Design(design.name, design.title, design.arm, movement, values)


def all_designs(forces: ForceRules) -> list[Design]:
    values: dict[str, dict[Level, Decimal | None]] = {}
    for level in forces.ground:
        for name, fp in ground_rows(forces, level):
            values.setdefault(name, {})[level] = fp
    formations = [_formation(name, each) for name, each in values.items()]
    return formations + [_rated_design(forces, name) for name in forces.rated]


def ground_rows(forces: ForceRules, level: Level) -> Iterator[tuple[str, Decimal]]:
    """Each formation of one level with its FP, including the marine form of each 'Mech row."""
    for name, fp in forces.ground[level].items():
        yield name, fp
        if " mech " in name:
            yield name.replace(" mech ", " marine mech "), fp * forces.marine_mechs


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    plain = fold(text)
    for pattern, usual in _SPELLINGS:
        plain = re.sub(pattern, usual, plain)
    return plain


def _ground(forces: ForceRules, wanted: str) -> Design | None:
    rows = [
        (level, name, fp)
        for level in forces.ground
        for name, fp in ground_rows(forces, level)
        if _plain(name) == wanted
    ]
    if not rows:
        return None
    return _formation(rows[0][1], {level: fp for level, _, fp in rows})


def _formation(name: str, values: dict[Level, Decimal | None]) -> Design:
    troops = re.sub(r"mech$", "mechs", name.rpartition(" ")[0]).title()
    arm = Arm.MARINE if "marine" in name else Arm.GROUND
    return Design(name, troops, arm, GROUND_MOVEMENT, values)


def _rated(forces: ForceRules, wanted: str) -> Design | None:
    for name, rated in forces.rated.items():
        if wanted in map(_plain, (name, *rated.aliases)):
            return _rated_design(forces, name)
    return None


def _rated_design(forces: ForceRules, name: str) -> Design:
    rated = forces.rated[name]
    return Design(name, rated.title, rated.arm, rated.movement, dict.fromkeys(Level))


def _hint(forces: ForceRules, text: str) -> str:
    if re.match(r"\d+\s*[x× ]", text):
        return " Give the number on a line of its own, as “count: 3”."
    names = [name for level in forces.ground for name, _ in ground_rows(forces, level)]
    return did_you_mean(text, [*names, *forces.rated]) or (
        " Name a weight, a type and a formation, as in “heavy mech company” or “light armor "
        f"star”, or one of {listing([f'“{name}”' for name in forces.rated], 'or')}."
    )
