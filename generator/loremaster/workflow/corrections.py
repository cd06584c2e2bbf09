"""The GM's overrides of a turn's results, applied to the state that the turn leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.model import Position
from loremaster.storage import typed, yaml
from loremaster.storage.numbers import validate_bounded
from loremaster.storage.records import Correction
from loremaster.workflow.engine import Engine
from loremaster.workflow.patching import differences
from loremaster.workflow.position import public_documents


@dataclass
class Corrected:
    state: Position
    public: list[str] = field(default_factory=list)
    hidden: int = 0
    unusable: list[Correction] = field(default_factory=list)
    """These stop nothing: what they refer to may have been lost in the turn."""


def correct(engine: Engine, state: Position, corrections: Sequence[Correction]) -> Corrected:
    done = Corrected(state)
    for correction in corrections:
        try:
            data = _with(yaml.plain(done.state), correction.path.split("."), correction.value)
            new = validate_bounded(engine.ruleset.state_model, data)
        except (LoremasterError, ValidationError):
            done.unusable.append(correction)
            continue
        shown = differences(public_documents(engine, done.state), public_documents(engine, new))
        done.public += [f"{line} ({correction.reason})" for line in shown]
        done.hidden += not shown
        done.state = new
    return done


def _with(data: dict[str, Any], path: Sequence[str], value: str) -> dict[str, Any]:
    holder: Any = data
    for key in path[:-1]:
        holder = holder.get(key) if isinstance(holder, dict) else None
    if not isinstance(holder, dict) or list(path) == ["turn"]:
        raise LoremasterError("There is nothing at that path.")
    if (parsed := typed.parse(value).data) is None:
        holder.pop(path[-1], None)
    else:
        holder[path[-1]] = parsed
    return data
