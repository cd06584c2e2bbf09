import loremaster
from loremaster.core.names import fold, nearest, slug


def test_names_ignore_case_spacing_and_accents():
    assert fold("Hódmezővásárhely") == fold(" HODMEZO vasarhely")
    assert fold("Tromsø") == fold("tromso")


def test_suggestions_are_close_or_absent():
    worlds = ["Kathil", "Tikonov", "New Avalon"]
    assert nearest("Kathill", worlds) == ["Kathil"]
    assert nearest("avalon", worlds) == ["New Avalon"]
    assert nearest("Zzz", worlds) == []


def test_ids_are_safe_file_names_on_windows():
    assert [slug(name) for name in ("Hell's Horses", "Con", "../..", "Nul")] == [
        "hells-horses",
        "con-2",
        "x",
        "nul-2",
    ]
    assert slug("Atreus", {"atreus"}) == "atreus-2"


def test_every_public_name_loads():
    assert all(getattr(loremaster, name) is not None for name in loremaster.__all__)
    assert not hasattr(loremaster, "Campaign")
