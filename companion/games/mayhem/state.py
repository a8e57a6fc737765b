"""A game of Mayhem: the balances that run on from deal to deal, and the deal in play."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce

from companion.errors import BadInputError, NotNowError
from companion.games.facts import NobodyAtSeat
from companion.games.records import Record

from . import events, facts
from .deal import Deal
from .rules import SEATS, MayhemRules, other


@dataclass(frozen=True)
class Finished:
    deal: Deal
    ending: events.DealEnded
    won: dict[int, int]
    swaps: int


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
    swaps: int = 0
    """How often the players have changed seats."""

    def name(self, seat: int) -> str:
        if seat not in SEATS:
            raise BadInputError(NobodyAtSeat(seat), "unknown_seat")
        return self.names[seat - 1]

    def seat_today(self, done: Finished, seat: int) -> int:
        """Where the player who had that seat in a finished deal sits now."""
        return other(seat) if (self.swaps - done.swaps) % 2 else seat

    def balance(self, seat: int) -> int:
        return self.banked[seat] - (self.deal.paid[seat] if self.deal else 0)

    @property
    def won(self) -> dict[int, int]:
        """Chips up or down since the game began, whether or not they have been paid."""
        return {seat: self.banked[seat] + self.settled[seat] for seat in SEATS}

    def deal_in_play(self) -> Deal:
        if self.deal is None:
            raise NotNowError(facts.NoDealInPlay(), "no_deal")
        return self.deal

    def check_between_deals(self) -> None:
        if self.deal:
            raise NotNowError(facts.FinishDealFirst(), "deal_in_play")
        if self.fines:
            raise NotNowError(facts.FinePending(), "fine_pending")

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
            case events.Renamed():
                first, second = (event.name if seat == event.seat else self.name(seat) for seat in SEATS)
                return replace(self, names=(first, second))
            case events.SeatsSwapped():
                return self._swapped()
            case events.FineProposed():
                event = self._with_its_draw(event)
        state = self._with_fines_after(event)
        return replace(state, deal=state.deal and state.deal.apply(event))

    def _with_its_draw(self, fine: events.FineProposed) -> events.FineProposed:
        if fine.draw is not None or fine.offence not in ("overdraw", "exposed"):
            return fine
        return fine.model_copy(update={"draw": sum(map(len, self.deal_in_play().piles.values())) - 1})

    def _with_fines_after(self, event: Record) -> "State":
        match event:
            case events.FineProposed():
                return replace(self, fines=(*self.fines, event))
            case events.FineSettled():
                fines, deal = list(self.fines), self.deal
                for fine in [fine for fine in fines if (fine.seat, fine.offence) == (event.seat, event.offence)][:1]:
                    fines.remove(fine)
                    deal = deal and deal.with_fine_paid(fine, event.paid)
                return replace(self, fines=tuple(fines), deal=deal, banked=self._passing(event.paid, event.seat))
            case events.FineWithdrawn():
                kept = (fine for fine in self.fines if (fine.draw, fine.offence) != (event.draw, event.offence))
                return replace(self, fines=tuple(kept), banked=self._passing(-event.refund, event.seat))
        return self

    def _swapped(self) -> "State":
        banked, settled = ({other(seat): chips[seat] for seat in SEATS} for chips in (self.banked, self.settled))
        dealer, names = self.dealer and other(self.dealer), (self.names[1], self.names[0])
        return replace(self, names=names, dealer=dealer, banked=banked, settled=settled, swaps=self.swaps + 1)

    def _passing(self, chips: int, payer: int) -> dict[int, int]:
        return {seat: self.banked[seat] + (-chips if seat == payer else chips) for seat in SEATS}

    def _ended(self, event: events.DealEnded) -> "State":
        deal = self.deal_in_play()
        banked = self._passing(deal.paid[other(event.winner)], other(event.winner)) if event.winner else self.banked
        finished = (*self.finished, Finished(deal, event, replace(self, banked=banked).won, self.swaps))
        fines = tuple(fine.model_copy(update={"draw": None}) for fine in self.fines)  # the next deal has its own draws
        cleared = replace(self, deal=None, dealer=event.next_dealer, dealing_since=event.sequence)
        return replace(cleared, banked=banked, finished=finished, fines=fines)
