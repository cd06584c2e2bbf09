"""Trying the open turn in memory, with its orders and the GM's rulings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase

from loremaster.core.errors import LoremasterError
from loremaster.core.questions import Question
from loremaster.storage.campaign import Campaign, turn_folder
from loremaster.storage.order_sheet import Sheet
from loremaster.storage.records import GmInput, Pair, Submission
from loremaster.storage.stamps import days_late
from loremaster.workflow.corrections import Corrected, correct
from loremaster.workflow.engine import Engine
from loremaster.workflow.intake import Intake, take_orders
from loremaster.workflow.play import Inputs, Played, play
from loremaster.workflow.position import Truth
from loremaster.workflow.templates import event_templates

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Trial:
    """A turn played in memory."""

    gm: GmInput
    intake: Intake
    played: Played
    corrected: Corrected
    waiting: Sequence[Question]
    """The questions that hold it."""

    @property
    def unused(self) -> list[str]:
        """Rulings that matched nothing. They are secret."""
        gm, played = self.gm, self.played
        rolls = [roll.key for roll in (*played.open_rolls, *played.covert_rolls)]
        answered = {question.key for question in played.questions if question.answer is not None}
        unmatched = [each for each in gm.overrides if not any(map(each.matches, rolls))]
        return [
            *(f"the answer to {key}" for key in gm.answers if key not in answered),
            *(f"the forced “{each.purpose}” roll" for each in unmatched),
            *(f"the result at {each.path}" for each in self.corrected.unusable),
        ]


def lateness(seen: Mapping[str, Sequence[Submission]], deadline: datetime) -> dict[str, int]:
    return {
        faction: days
        for faction, files in seen.items()
        for each in files
        if each.counted and (days := days_late(each.file, deadline)) is not None
    }


def turn_inputs(
    engine: Engine, sheets: Mapping[str, Sheet], seeds: Pair, gm: GmInput, late: Mapping[str, int]
) -> Inputs:
    return Inputs(
        entries={id_: sheet.entries(engine.ruleset.orders) for id_, sheet in sheets.items()},
        open_seed=bytes.fromhex(seeds.open),
        covert_seed=bytes.fromhex(seeds.covert),
        overrides=gm.overrides,
        answers=gm.answers,
        messages=gm.messages,
        days_late=late,
    )


def gm_input(campaign: Campaign) -> GmInput:
    secret, gm = campaign.secret(), campaign.gm_input(campaign.turn)
    if (gm.campaign, gm.turn, gm.password) != (secret.campaign, secret.turn, secret.gm_password):
        raise LoremasterError(
            f"{turn_folder(secret.turn)}/gm{campaign.vault.suffix} does not hold this turn's "
            "password, so it may not be a GM's. Restore it from git."
        )
    return gm


def try_turn(campaign: Campaign, truth: Truth) -> Trial:
    engine, gm, intake = truth.engine, gm_input(campaign), take_orders(campaign)
    late = lateness(intake.seen, truth.record.deadline)
    inputs = turn_inputs(engine, intake.sheets, truth.secret.seeds, gm, late)
    played = play(engine, truth.state, inputs, event_templates(engine.ruleset, campaign.root))
    patterns = campaign.settings.hold_for
    waiting = [
        question
        for question in played.questions
        if question.answer is None
        and (question.blocking or any(fnmatchcase(question.key, each) for each in patterns))
    ]
    return Trial(gm, intake, played, correct(engine, played.state, gm.corrections), waiting)
