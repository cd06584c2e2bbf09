"""What readers subscribe to: the news as Atom, and the deadline as a calendar."""

import uuid
from datetime import timedelta

from icalendar import Alarm, Calendar, Event

from loremaster.publish.site.public import Public


def permanent_id(public: Public, name: str) -> str:
    """The same wherever the site is moved to."""
    return uuid.uuid5(uuid.NAMESPACE_URL, f"loremaster:{public.id}:{name}").urn


def calendar(public: Public) -> bytes:
    """One event for each turn, so that a moved deadline moves in the reader's calendar."""
    event = Event()
    event.add("uid", permanent_id(public, f"deadline {public.turn}"))
    event.add("dtstamp", public.opened)
    event.add("dtstart", public.deadline)
    event.add("dtend", public.deadline + timedelta(minutes=1))
    event.add("summary", f"{public.name}: orders due for turn {public.turn}")
    if public.address:
        event.add("url", public.address)
    if public.ended:
        event.add("status", "CANCELLED")
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", f"Orders for turn {public.turn} are due in a day")
    alarm.add("trigger", timedelta(days=-1))
    event.add_component(alarm)
    whole = Calendar()
    whole.add("prodid", "-//Loremaster//EN")
    whole.add("version", "2.0")
    whole.add("x-wr-calname", public.name)
    whole.add_component(event)
    return bytes(whole.to_ical())
