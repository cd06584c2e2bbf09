"""The GM's rulings for the open turn. They are sealed, and take effect when it resolves."""

from collections.abc import Callable
from pathlib import Path
from textwrap import shorten
from typing import Any

from loremaster.core.dice import Override
from loremaster.core.errors import LoremasterError
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.core.questions import ATTACHMENT
from loremaster.storage.campaign import Campaign
from loremaster.storage.records import Correction, GmInput, Message
from loremaster.storage.text import decode, read_limited
from loremaster.workflow.position import faction_named
from loremaster.workflow.resolve import rehearse
from loremaster.workflow.transaction import Sync, Transaction, transaction
from loremaster.workflow.trial import gm_input

LARGEST_ATTACHMENT = 4096 * 1024
Amend = Callable[[Transaction, GmInput], dict[str, Any]]


def answer(campaign: Campaign, key: str, text: str, reason: str, sync: Sync) -> list[str]:
    """Like the others, returns the rulings that match nothing in the turn as it stands."""

    def amend(change: Transaction, gm: GmInput) -> dict[str, Any]:
        # Tried with the answer in place, since some questions are asked only of one who answers.
        trying = Transaction(change.campaign, Sync())
        trying.write(
            trying.campaign.gm_file(gm.model_copy(update={"answers": gm.answers | {key: text}}))
        )
        asked = {question.key: question for question in rehearse(trying).played.questions}
        if key not in asked:
            hint = did_you_mean(key, asked) or " `loremaster resolve --dry-run` lists them."
            raise LoremasterError(f"This turn has no question “{key}”.{hint}")
        if fault := asked[key].fault:
            raise LoremasterError(fault)
        choices = asked[key].choices
        chosen = next((each for each in choices if fold(each) == fold(text)), None)
        if choices and not chosen:
            raise LoremasterError(f"The answer to {key} is {listing(choices, 'or')}.")
        return {
            "answers": gm.answers | {key: chosen or text},
            "reasons": gm.reasons | {key: reason},
        }

    return _rule(campaign, sync, amend)


def with_attachment(text: str, file: Path) -> str:
    return f"{text}{ATTACHMENT}{decode(read_limited(file, LARGEST_ATTACHMENT))}"


def force_roll(campaign: Campaign, override: Override, sync: Sync) -> list[str]:
    def amend(_: Transaction, gm: GmInput) -> dict[str, Any]:
        return {
            "overrides": [*(o for o in gm.overrides if o.selector != override.selector), override]
        }

    return _rule(campaign, sync, amend)


def force_result(campaign: Campaign, correction: Correction, sync: Sync) -> list[str]:
    return _rule(campaign, sync, lambda _, gm: {"corrections": [*gm.corrections, correction]})


def send_message(
    campaign: Campaign, to: str | None, text: str, reason: str, sync: Sync
) -> list[str]:
    def amend(change: Transaction, gm: GmInput) -> dict[str, Any]:
        faction = faction_named(to, change.campaign.faction_names) if to else None
        return {"messages": [*gm.messages, Message(text=text, to=faction, reason=reason)]}

    return _rule(campaign, sync, amend)


def withdraw(campaign: Campaign, number: int, sync: Sync) -> list[str]:
    """By its number in `described`, from 1."""

    def amend(_: Transaction, gm: GmInput) -> dict[str, Any]:
        listed = _entries(gm)
        if not 1 <= number <= len(listed):
            raise LoremasterError(f"There is no ruling {number}. See `loremaster rule list`.")
        kind, which, _text = listed[number - 1]
        if kind == "answers":
            return {
                name: {k: v for k, v in getattr(gm, name).items() if k != which}
                for name in (kind, "reasons")
            }
        return {kind: [each for index, each in enumerate(getattr(gm, kind)) if index != which]}

    return _rule(campaign, sync, amend)


def described(campaign: Campaign) -> list[str]:
    return [text for _, _, text in _entries(gm_input(campaign))]


def _entries(gm: GmInput) -> list[tuple[str, str | int, str]]:
    """Each ruling's field, its key or index there, and its description."""
    entries: list[tuple[str, str | int, str]] = [
        (
            "answers",
            key,
            f"Answer {key}: {shorten(text, 200)} ({gm.reasons.get(key, 'no reason given')})",
        )
        for key, text in gm.answers.items()
    ]
    for index, each in enumerate(gm.overrides):
        which = ", ".join(str(part) for part in each.selector if part is not None)
        entries.append(("overrides", index, f"Roll {each.roll} for {which} ({each.reason})"))
    entries += [
        ("corrections", index, f"Set {each.path} to {each.value or 'nothing'} ({each.reason})")
        for index, each in enumerate(gm.corrections)
    ]
    entries += [
        ("messages", index, f"Tell {each.to or 'everyone'}: {each.text}")
        for index, each in enumerate(gm.messages)
    ]
    return entries


def _rule(campaign: Campaign, sync: Sync, amend: Amend) -> list[str]:
    with transaction(campaign, sync, same_turn=True) as change:
        gm = gm_input(change.campaign)
        change.write(change.campaign.gm_file(gm.model_copy(update=amend(change, gm))))
        unused = rehearse(change).unused
        change.commit(f"Record the GM's input for turn {gm.turn}")
    return unused
