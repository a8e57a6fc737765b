"""A game of Mayhem: the balances that run on from deal to deal, and the deal in play."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce

from companion.errors import BadInputError, NotNowError
from companion.games.records import Record

from . import events
from .deal import Deal
from .rules import SEATS, MayhemRules, other


@dataclass(frozen=True)
class Finished:
    deal: Deal
    ending: events.DealEnded
    won: dict[int, int]


@dataclass(frozen=True)
class State:
    rules: MayhemRules
    names: tuple[str, str]
    dealer: int | None
    dealing_since: int
    """The sequence number at which the last deal was cleared away."""
    banked: dict[int, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    """Balances, apart from what is in the pot."""
    settled: dict[int, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    deal: Deal | None = None
    fines: tuple[events.FineProposed, ...] = ()
    finished: tuple[Finished, ...] = ()
    first_row_seat: int | None = None

    def name(self, seat: int) -> str:
        if seat not in SEATS:
            raise BadInputError("Mayhem has seats 1 and 2.", "unknown_seat")
        return self.names[seat - 1]

    def balance(self, seat: int) -> int:
        return self.banked[seat] - (self.deal.paid[seat] if self.deal else 0)

    @property
    def won(self) -> dict[int, int]:
        """Chips up or down since the game began, whether or not they have been paid."""
        return {seat: self.banked[seat] + self.settled[seat] for seat in SEATS}

    def deal_in_play(self) -> Deal:
        if self.deal is None:
            raise NotNowError("No deal is in play. Turn up the card to beat first.", "no_deal")
        return self.deal

    def after(self, happened: Iterable[Record]) -> "State":
        return reduce(State.apply, happened, self)

    def apply(self, event: Record) -> "State":
        match event:
            case events.DealerChosen():
                return replace(self, dealer=event.seat)
            case events.SidesKnown():
                return replace(self, first_row_seat=event.first_row_seat)
            case events.SettledUp():
                return replace(self, banked=dict.fromkeys(SEATS, 0), settled=self.won)
            case events.DealBegun():
                turn = events.Turn(seat=other(event.dealer), to="draw")
                deal = Deal(event.card_to_beat, event.dealer, turn, dict.fromkeys(SEATS, event.ante), moves=(event,))
                return replace(self, deal=deal, dealer=event.dealer)
            case events.DealEnded():
                return self._ended(event)
        return replace(self._with_fines_after(event), deal=self.deal and self.deal.apply(event))

    def _with_fines_after(self, event: Record) -> "State":
        if isinstance(event, events.FineProposed):
            return replace(self, fines=(*self.fines, event))
        if not isinstance(event, events.FineSettled):
            return self
        fines = list(self.fines)
        for fine in [fine for fine in fines if (fine.seat, fine.offence) == (event.seat, event.offence)][:1]:
            fines.remove(fine)
        return replace(self, fines=tuple(fines), banked=self._passing(event.paid, event.seat))

    def _passing(self, chips: int, payer: int) -> dict[int, int]:
        return {seat: self.banked[seat] + (-chips if seat == payer else chips) for seat in SEATS}

    def _ended(self, event: events.DealEnded) -> "State":
        deal = self.deal_in_play()
        banked = self._passing(deal.paid[other(event.winner)], other(event.winner)) if event.winner else self.banked
        finished = (*self.finished, Finished(deal, event, replace(self, banked=banked).won))
        return replace(
            self, deal=None, banked=banked, finished=finished, dealer=event.next_dealer, dealing_since=event.sequence
        )
