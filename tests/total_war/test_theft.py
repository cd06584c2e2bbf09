"""Two technology grabs in one turn, which are settled in an order drawn by lot."""

from tests.support.cases import play_step, start

FORCE = {
    "troops": {"battalions": [{"type": "heavy mech"}] * 3},
    "dropship": {"hull": {"type": "overlord"}},
    "jumpship": {"hull": {"type": "merchant"}},
}


def raiders(faction, world):
    return {
        f"{faction}-{part}": {"name": f"{faction} {part}", "world": world} | rest
        for part, rest in FORCE.items()
    }


def test_what_is_stolen_cannot_be_stolen_on_in_the_same_turn():
    engine, state = start(
        "total-war",
        {
            "works": {"labs": {id_: {"world": f"{id_}home"} for id_ in ("red", "blue", "green")}},
            "factions": {
                "green": {"tech": {"mech": 4}},
                "red": {"units": raiders("red", "redgate")},
                "blue": {"units": raiders("blue", "redfield")},
            },
            "hexes": {"500508": {"worlds": {"redfield": {"owner": "blue"}}}},
        },
        {"raids": {"base": {"technology grab": 400}}},
    )
    orders = {
        thief: [{"raid": world, "for": "technology grab", "with": f"{thief} troops"}]
        for thief, world in (("red", "Greenhome"), ("blue", "Redhome"))
    }
    step = {"orders": orders, "dice": [{"purpose": "raid", "roll": 1}]}
    for seed in "abcdefgh":
        factions = play_step(engine, state, step, seed).state.factions
        assert (factions["red"].tech, factions["blue"].tech) == ({"mech": 2}, {})
