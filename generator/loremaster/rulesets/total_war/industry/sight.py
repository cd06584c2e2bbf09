"""What an audience knows of this chapter's state."""

from collections.abc import Container

from loremaster.rulesets.total_war.industry.saved import Academy, Works
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.state import State


def works_of(state: State, me: str, uncharted: Container[str]) -> Works:
    """Its own, and its allies' academies on worlds that it knows of.

    Of their trainees it sees its own and its allies'.
    """
    works, friends = state.works, {me, *Relations(state.treaties).allies(me)}
    units = {id_ for friend in friends for id_ in state.factions[friend].units}
    return Works(
        batches=[each for each in works.batches if each.faction == me],
        stored=[each for each in works.stored if each.faction == me],
        academies={
            host: Academy(
                world=academy.world,
                courses={id_: each for id_, each in academy.courses.items() if id_ in units},
            )
            for host, academy in works.academies.items()
            if host in friends and academy.world not in uncharted
        },
        labs={id_: lab for id_, lab in works.labs.items() if id_ == me},
        dormant={id_: each for id_, each in works.dormant.items() if id_ == me},
        samples=[id_ for id_ in works.samples if id_ == me],
        armour_adopted=works.armour_adopted,
    )
