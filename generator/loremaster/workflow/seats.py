"""Asking for a seat, and the GM's giving one."""

from pydantic import ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.explain import explain
from loremaster.core.names import slug
from loremaster.storage import gh
from loremaster.storage.address import home_address, parse_address
from loremaster.storage.campaign import Campaign, seat_file
from loremaster.storage.git import REMOTE, UPSTREAM, Repository
from loremaster.storage.settings import Seat
from loremaster.storage.stamps import next_stamp
from loremaster.workflow.position import faction_named
from loremaster.workflow.propose import Sent, propose
from loremaster.workflow.rekey import follow_keys
from loremaster.workflow.transaction import Sync, Transaction, transaction


def join(campaign: Campaign, faction: str, sync: Sync, **person: str | None) -> Sent:
    """`person` holds a seat's `login`, `key` and `discord`."""
    with transaction(campaign, sync) as change:
        login = person.get("login") or _own_login(change.repository)
        if not login:
            raise LoremasterError("Give your name on the forge with --login.")
        seat = _seat(change, faction, {**person, "login": login})
        seats = change.campaign.seats
        name = next((name for name, each in seats.items() if each.has_login(login)), login.lower())
        if name in seats and not seats[name].has_login(login):
            raise LoremasterError(f"Someone else has the seat called {name}. Ask the GM.")
        if name in seats:
            seat = seat.model_copy(update={"discord": seat.discord or seats[name].discord})
        if seats.get(name) == seat:
            raise LoremasterError(f"You have this seat already, as {name}.")
        branch = f"join/{slug(name)}/{next_stamp(())}"
        return propose(change, seat_file(name, seat), branch, f"Seat {name} at {seat.faction}")


def seat_for(campaign: Campaign, name: str, faction: str, sync: Sync, **person: str | None) -> str:
    """A GM seats someone, who needs neither a forge account nor a key. Returns the seat's name."""
    with transaction(campaign, sync) as change:
        name = slug(name)
        if name in change.campaign.seats:
            raise LoremasterError(
                f"{name} has a seat already. To change it, see `loremaster rekey`."
            )
        seat = _seat(change, faction, person)
        change.write(seat_file(name, seat))
        follow_keys(change)
        change.commit(f"Seat {name} at {seat.faction}")
    return name


def _validated(fields: dict[str, str | None]) -> Seat:
    try:
        return Seat.model_validate(fields)
    except ValidationError as error:
        raise LoremasterError(" ".join(fault.message for fault in explain(error, Seat))) from None


def _seat(change: Transaction, faction: str, person: dict[str, str | None]) -> Seat:
    faction = faction_named(faction, change.campaign.faction_names)
    if faction in change.record.roster.out:
        raise LoremasterError(f"{faction} is out of the war.")
    return _validated({**person, "faction": faction})


def _own_login(repository: Repository) -> str | None:
    if repository.has_remote and repository.home == UPSTREAM:
        fork = parse_address(repository.url(REMOTE))
        return fork.owner if fork else None
    home = home_address(repository)
    return gh.attempt("api", "user", "--jq", ".login") if home and home.is_github else None
