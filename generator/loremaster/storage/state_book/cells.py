"""A field of the state as the text of a cell, and back."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from itertools import chain
from typing import Any, get_args

from pydantic import ValidationError

from loremaster.core.explain import explain
from loremaster.core.fields import read_number
from loremaster.core.model import Model
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.storage.spreadsheets.cells import (
    UNSAFE,
    Value,
    as_json,
    as_text,
    complaint,
    is_empty,
    structure,
    tidy,
)
from loremaster.storage.state_book.layout import Slot, models_in
from loremaster.storage.state_book.register import Register

NONE = "(none)"
_NOBODY = ("none", "nobody", "noone", "independent", "unowned")
_LONGEST_YAML = 400


class Cells:
    def __init__(self, registers: Mapping[str, Register]) -> None:
        self._registers = registers

    def read(self, slot: Slot, text: str, near: Collection[str] = ()) -> Any:
        """Raises ValueError with a whole sentence."""
        try:
            return slot.adapter.validate_python(self._data(slot, text, near))
        except ValidationError as error:
            raise ValueError(
                complaint(slot.column.heading, text, _why(slot, text, error))
            ) from None
        except ValueError as error:
            raise ValueError(complaint(slot.column.heading, text, str(error))) from None

    def write(self, slot: Slot, value: Any) -> Value:
        """The plainest form that reads back as the same value. Empty, if that is the default."""
        usual = not slot.column.empty and not slot.info.is_required() and value == slot.default
        if usual and not (value and slot.choices):
            return ""
        if value is None:
            return NONE
        data = slot.adapter.dump_python(value, mode="json", exclude_defaults=True)
        words = [slot.column.show(value)] if slot.column.show else []
        for form in chain(words, self._forms(slot, data)):
            text = as_text(form)
            if text == tidy(text) and not is_empty(text) and not UNSAFE.search(text):
                with suppress(ValueError):
                    if self.read(slot, text) == value:
                        return form
        return as_json(data) if slot.deep else exact(str(data))

    def _forms(self, slot: Slot, data: Any) -> Iterator[Value]:
        register = self._registers.get(slot.column.refers)

        def named(item: Any) -> str:
            return register.label_of(item) if register else str(item)

        if isinstance(data, bool):
            yield "yes" if data else "no"
        elif isinstance(data, int | float):
            yield data
            yield repr(data)
        elif isinstance(data, str):
            yield named(data)
        elif slot.listed:
            yield from (mark.join(map(named, data)) for mark in (", ", "; "))
        elif len(text := _flow(data)) <= _LONGEST_YAML:
            yield text[1:-1] if isinstance(data, dict) else text

    def _data(self, slot: Slot, text: str, near: Collection[str]) -> Any:
        if text.casefold() == NONE:
            return None if slot.optional else [] if slot.listed or slot.column.parse else text
        if slot.column.parse and not re.search(r"^[\[{]|:", text):
            return slot.column.parse(text)
        if slot.listed and not text.startswith("["):
            parts = re.split(r"[;\n]" if re.search(r"[;\n]", text) else ",", text)
            return [self._plain(slot, part, near) for part in map(tidy, parts) if part]
        return structure(text) if slot.deep else self._plain(slot, tidy(text), near)

    def _plain(self, slot: Slot, text: str, near: Collection[str]) -> Any:
        if (literal := unescaped(text)) != text:
            return literal
        text = slot.column.read(text)
        if register := self._registers.get(slot.column.refers):
            if slot.optional and fold(text) in _NOBODY and not register.matches(text):
                return None
            return register.find(text, near).id
        if slot.kind in (int, float, Decimal) and not text.endswith("%"):
            return read_number(text)
        if slot.kind is bool:
            return "yes" if text in ("x", "X", "✓") else text.lower()
        return next((each for each in slot.choices if fold(each) == fold(text)), text)


def exact(text: str) -> str:
    """Text in quotes and with an escape, which marks it to be taken as it is."""
    quoted = as_json(text)
    if text and "\\" not in quoted:
        escape = json.dumps(text[0])[1:-1] if ord(text[0]) > 0xFFFF else f"\\u{ord(text[0]):04x}"
        return f'"{escape}{quoted[2:]}'
    return quoted


def unescaped(text: str) -> str:
    if text == '""' or (text.startswith('"') and "\\" in text):
        with suppress(ValueError):
            return str(json.loads(text)).encode().decode()  # refuses half of an emoji
    return text


def _why(slot: Slot, text: str, error: ValidationError) -> str:
    if slot.choices:
        hint = did_you_mean(text, slot.choices)
        options = listing([f"“{each}”" for each in slot.choices], "or")
        return f"is not known.{hint}" if hint else f"should be {options}"
    if slot.listed and any(each["type"] in ("missing", "too_long") for each in error.errors()):
        return f"should list {len(get_args(slot.kind))}, with commas between them"
    sentences = [fault.message for fault in explain(error, next(models_in(slot.kind), Model))]
    if slot.deep:
        return f"has a fault. {' '.join(sentences)}"
    return re.sub(r", not “.*”\.$", "", sentences[0].removeprefix("This "))


def _flow(data: Any) -> str:
    if isinstance(data, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(value)}' for key, value in data.items())}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(_flow, data))}]"
    if isinstance(data, bool):
        return "yes" if data else "no"
    return data if isinstance(data, str) and re.fullmatch(r"\w[\w %-]*", data) else as_json(data)
