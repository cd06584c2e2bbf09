import secrets

import pytest

from loremaster.workflow import entropy
from loremaster.workflow.entropy import Entropy


@pytest.fixture
def repeatable_secrets():
    """Switched off here, in place of the fixture that every other test has."""


def test_secrets_come_from_the_system_unless_a_seed_fixes_them():
    assert entropy.secrets is secrets
    assert len({Entropy().seed("open 1") for _ in range(3)}) == 3
    assert len({Entropy().password("gm 1") for _ in range(3)}) == 3
    assert Entropy("a").seed("open 1") == Entropy("a").seed("open 1") != Entropy("a").seed("open 2")
