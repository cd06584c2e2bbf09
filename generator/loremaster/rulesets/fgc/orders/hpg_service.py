"""Orders between HPG providers and their clients and peers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.amounts import ZERO
from loremaster.core.fields import Quantity, Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.comms.limits import check_in_play, check_serves_others, room_for
from loremaster.rulesets.fgc.comms.saved import Peering, Terms
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.choices import faction_spellings, legal
from loremaster.rulesets.fgc.orders.diplomacy import other_faction


@dataclass(kw_only=True, eq=False)
class ServePlan(Plan):
    client: str
    terms: Terms | None
    """None to end the contract or the offer."""


@dataclass(kw_only=True, eq=False)
class SubscribePlan(Plan):
    provider: str
    terms: Terms | None
    """As the client saw them. None to leave."""


@dataclass(kw_only=True, eq=False)
class BlackoutPlan(Plan):
    client: str
    end: bool


@dataclass(kw_only=True, eq=False)
class PeerPlan(Plan):
    other: str
    peering: Peering


@dataclass(kw_only=True, eq=False)
class CalibratePlan(Plan):
    client: str


class Serve(FgcOrder):
    """As a primary or secondary provider, offer to run another faction's HPGs."""

    verb = "serve"
    example = "- serve: Lyran Alliance\n  per_hex: 0.05"

    serve: Text
    """The other faction, which can accept from next turn. A client is offered new terms."""
    per_hex: Quantity = ZERO
    """RP a turn for each of its hexes."""
    per_ic: Quantity = ZERO
    """RP a turn for each of your ICs."""
    end: Switch = False
    """End the contract instead, or take back your offer."""

    def plan(self, desk: Desk) -> ServePlan:
        check_in_play(desk, "serve")
        client = other_faction(desk, self.serve, "serve")
        clients = desk.view.comms.clients
        if self.end and client.id not in (*clients, *desk.own.comms.offers):
            raise RefusalError(f"You have no contract or offer with {client.name} to end.", "end")
        if not self.end:
            check_serves_others(desk, "serve")
            if not room_for(desk.rules, desk.view.hexes, desk.own, [*clients, client.id]):
                message = f"Your network is too small to take on {client.name}. Raise your rating."
                raise RefusalError(message, "serve")
        return ServePlan(
            order=self,
            faction=desk.me,
            key=f"serve {client.id}",
            summary=f"{'End' if self.end else 'Offer'} HPG service to {client.name}",
            rule="fgc.comms.provider",
            claims={f"serve {client.id}": f"your contract with {client.name}"},
            client=client.id,
            terms=None if self.end else Terms(per_hex=self.per_hex, per_ic=self.per_ic),
        )


class Subscribe(FgcOrder):
    """Accept a provider's offer to run your HPGs. It can then cut you off."""

    verb = "subscribe"
    example = "- subscribe: ComStar"

    subscribe: Text
    """The provider. It replaces any that you have."""
    end: Switch = False
    """Leave this provider instead, and run your own HPGs."""

    def plan(self, desk: Desk) -> SubscribePlan:
        check_in_play(desk, "subscribe")
        provider = other_faction(desk, self.subscribe, "subscribe")
        comms, offers = desk.own.comms, desk.view.comms.offers
        if comms.cut_off_since is not None:
            message = "Your provider has cut you off and holds your stations. Only it can end that."
            raise RefusalError(message, "subscribe")
        if self.end and comms.provider != provider.id:
            raise RefusalError(f"{provider.name} is not your provider.", "end")
        if self.end and not desk.rules.comms.provider(comms):
            message = "Only a provider can take over its own HPGs. Subscribe to another instead."
            raise RefusalError(message, "end")
        if not self.end and provider.id not in offers:
            message = f"{provider.name} has made you no offer. Ask it to order “serve”."
            raise RefusalError(message, "subscribe")
        return SubscribePlan(
            order=self,
            faction=desk.me,
            key=f"subscribe {provider.id}",
            summary=f"{'Leave' if self.end else 'Join'} the HPG network of {provider.name}",
            rule="fgc.comms.provider",
            claims={"subscribe": "your choice of provider"},
            provider=provider.id,
            terms=None if self.end else offers[provider.id],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        names = faction_spellings(desk, filter(desk.view.factions.get, desk.view.comms.offers))
        return legal(desk, (cls(subscribe=name) for name in names))


class Blackout(FgcOrder):
    """Put one of your HPG clients under a blanket interdiction, from next turn."""

    verb = "blackout"
    example = "- blackout: Lyran Alliance"

    blackout: Text
    """The client. It pays no fees while it is cut off."""
    end: Switch = False
    """Lift the interdiction instead."""

    def plan(self, desk: Desk) -> BlackoutPlan:
        check_in_play(desk, "blackout")
        client = other_faction(desk, self.blackout, "blackout")
        if client.id not in desk.view.comms.clients:
            raise RefusalError(f"You do not run the HPGs of {client.name}.", "blackout")
        if self.end != (client.id in desk.view.comms.cut_off):
            fault = "is not cut off" if self.end else "is cut off already, until you add “end: yes”"
            raise RefusalError(f"{client.name} {fault}.", "blackout")
        return BlackoutPlan(
            order=self,
            faction=desk.me,
            key=f"blackout {client.id}",
            summary=f"{'Restore' if self.end else 'Stop'} HPG traffic for {client.name}",
            rule="fgc.comms.blanket",
            claims={f"serve {client.id}": f"your contract with {client.name}"},
            client=client.id,
            end=self.end,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        names = faction_spellings(desk, desk.view.comms.cut_off)
        return legal(desk, (cls(blackout=name, end=True) for name in names))


class Peer(FgcOrder):
    """Say what traffic your HPG network shares with another. The stricter side decides."""

    verb = "peer"
    example = "- peer: Word of Blake\n  traffic: inspected"

    peer: Text
    """The faction that runs the other network."""
    traffic: Peering = Peering.FULL
    """`full`, as all networks start; `inspected`; `one way`; or `none`."""

    def plan(self, desk: Desk) -> PeerPlan:
        check_in_play(desk, "peer")
        other = other_faction(desk, self.peer, "peer")
        if desk.own.comms.provider:
            raise RefusalError("Your provider runs your HPGs, and chooses their peers.", "peer")
        return PeerPlan(
            order=self,
            faction=desk.me,
            key=f"peer {other.id}",
            summary=f"Peering with {other.name}: {self.traffic}",
            rule="fgc.comms.peering",
            claims={f"peer {other.id}": f"your peering with {other.name}"},
            other=other.id,
            peering=self.traffic,
        )


class Calibrate(FgcOrder):
    """As a primary or secondary provider, service the HPGs that an advanced client runs."""

    verb = "calibrate"
    example = "- calibrate: Taurian Concordat"

    calibrate: Text
    """The advanced client. Any payment is for the two of you to arrange."""

    def plan(self, desk: Desk) -> CalibratePlan:
        check_in_play(desk, "calibrate")
        client = other_faction(desk, self.calibrate, "calibrate")
        check_serves_others(desk, "calibrate")
        return CalibratePlan(
            order=self,
            faction=desk.me,
            key=f"calibrate {client.id}",
            summary=f"Calibrate the HPGs of {client.name}",
            rule="fgc.comms.calibration",
            claims={f"calibrate {client.id}": f"the calibration of {client.name}"},
            client=client.id,
        )
