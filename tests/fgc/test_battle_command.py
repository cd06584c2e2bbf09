import hashlib
import json
import subprocess
import sys
from dataclasses import dataclass, field

import pytest
from click.testing import CliRunner

from loremaster.core.dice import Dice
from loremaster.rulesets.fgc.battle_command import OPERATIONS, battle
from loremaster.rulesets.fgc.words import Operation
from loremaster.workflow.engine import load_engine

POSTED = "27.25 7 --type invasion --rolls 6,11 --no-crits --salvage-roll 4"


@dataclass
class Host:
    overrides: dict = field(default_factory=dict)

    def rules(self, ruleset):
        return load_engine(ruleset, self.overrides).rules

    def dice(self, seed):
        return Dice(hashlib.sha256(str(seed).encode()).digest())


def run(line, **overrides):
    return CliRunner().invoke(battle, line.split(), obj=Host(overrides), catch_exceptions=False)


def figures(line, **overrides):
    return json.loads(run(f"{line} --json", **overrides).output)


def test_a_posted_battle_comes_out_as_its_players_had_it():
    assert figures(POSTED) == {"rounds": [{"dealt": [8.25, 4.5]}], "salvage": 2.25}


def test_the_account_shows_its_working():
    output = run(POSTED).output
    assert "rolls 6 for 30% of 27.25 FP, and deals 8.25" in output
    assert "The defender is wiped out." in output
    assert "saves 19% of 11.5 FP, which is 2.25 RP" in output


def test_the_account_shows_what_events_did_to_the_damage():
    outputs = (run(f"20 20 --rolls 8,7 --seed {seed}").output for seed in range(200))
    assert any("40% of 20 FP, 20% less for events, and deals 6.5." in each for each in outputs)


def test_a_campaigns_options_apply():
    exact = figures(POSTED, options={"rounding": "hundredths"})
    assert exact == {"rounds": [{"dealt": [8.18, 4.55]}], "salvage": 2.19}


def test_later_rounds_are_fought_by_what_damage_control_left():
    rounds = figures("20 16 --rolls 7,5,7,7 --no-crits")["rounds"]
    assert rounds == [{"dealt": [8, 4]}, {"dealt": [6.5, 3.5]}]


def test_a_rout_ends_the_fight():
    assert len(figures("10 100 --rolls 12,2 --rounds 3 --no-crits")["rounds"]) == 1


def test_a_seed_fixes_the_dice():
    outputs = [run(f"30 30 --type invasion --seed {seed}").output for seed in (1, *range(1, 30))]
    assert outputs[0] == outputs[1] != outputs[2]
    assert any("Critical check" in output for output in outputs)


def test_the_odds_of_an_even_battle_lean_to_the_defender():
    wins = figures("20 20 --odds")["wins"]
    assert 0.4 < wins["attacker"] < wins["defender"] < 0.6
    assert sum(wins.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("many 7", "is not an FP total"),
        ("0 7", "is not an FP total"),
        ("-3 5", "FP must be positive"),
        ("5 -0.5 --odds", "FP must be positive"),
        ("--odd 5 5", "--odds"),
        ("5 5 --odd", "--odd"),
        ("7 NaN", "is not an FP total"),
        ("7 1.234", "is not an FP total"),
        ("7 7 --rolls 6", "two rolls for each round"),
        ("7 7 --rolls 6,13", "“13” is not a 2d6 total"),
        ("7 7 --rolls 6,x", "“x” is not a 2d6 total"),
        ("7 7 --salvage-roll 1", "“1” is not a 2d6 total"),
        ("7 7 --rolls 6,6,6,6 --rounds 1", "covers 2 rounds"),
        ("7 7 --odds --rolls 6,6", "rolls its own dice"),
        ("7 7 --type siege", "is not one of"),
    ],
)
def test_bad_input_is_a_usage_error(line, message):
    result = run(line)
    assert result.exit_code == 2
    assert message in result.output


def test_its_types_are_the_games_operations():
    assert list(Operation) == list(OPERATIONS)


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("battle_command", ["pydantic", "fgc.rules"]),
        ("ruleset", ["fgc.resolve", "fgc.game", "fgc.bot", "fgc.opening", "fgc.present"]),
    ],
)
def test_help_and_check_load_only_what_they_use(module, unwanted):
    code = f"import sys, loremaster.rulesets.fgc.{module}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not [name for name in done.stdout.split() if name.endswith(tuple(unwanted))]
