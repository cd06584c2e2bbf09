"""Comparing and patching a state's documents."""

from collections.abc import Iterator, Mapping
from typing import Any

from loremaster.core.names import listing


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """A line for each value that differs, between two sets of documents by path."""
    return [
        f"{path}: {change}"
        for path in sorted({*before, *after})
        for change in _differences(before.get(path, {}), after.get(path, {}), "")
    ]


def patched(true: Mapping[str, Any], before: Any, after: Any) -> dict[str, Any]:
    """`true`, changed only where `after` differs from `before`, so that hidden parts are kept."""
    result = dict(true)
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if all(isinstance(each, dict | None) for each in (old, new, true.get(key))):
            new = patched(true.get(key) or {}, old or {}, new or {}) or new
        if new is None:
            result.pop(key, None)
        else:
            result[key] = new
    return result


def _differences(before: Any, after: Any, where: str) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            yield from _differences(before.get(key), after.get(key), f"{where}.{key}".lstrip("."))
    elif before != after:
        yield f"{where} was {_brief(before)}, and is now {_brief(after)}"


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return f"({', '.join(f'{key}: {_brief(item)}' for key, item in value.items())})"
    if isinstance(value, list):
        return listing([_brief(item) for item in value])
    return "not set" if value is None else str(value)
