"""One deal: its grid, its pot and whose move it is."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from companion.games.records import Record
from companion.poker.cards import Card
from companion.poker.hands import hand_strength

from . import events
from .rules import COLUMNS, SEATS, STACK_SIZE, Offence, other

Place = tuple[int, int]
"""A seat and a column."""


@dataclass(frozen=True)
class Deal:
    card_to_beat: Card
    dealer: int
    turn: events.Turn
    paid: dict[int, int]
    """What each seat has put in the pot."""
    piles: dict[Place, tuple[events.Drew, ...]] = field(default_factory=dict)
    """The cards drawn to each square, top last. A square that is not here still has its free card face down."""
    stacks: dict[int, int] = field(default_factory=lambda: dict.fromkeys(COLUMNS, STACK_SIZE))
    last_wager: events.Wagered | None = None
    card_is_dead: bool = False
    """Whether the first check or bet has put the card to beat out of play."""
    fines: dict[tuple[int, Offence], int] = field(default_factory=dict)
    """What has been paid of each fine that a draw incurred, by the number of that draw."""
    overruled: frozenset[tuple[Place | None, Card]] = frozenset()
    named: dict[Place, events.Named] = field(default_factory=dict)
    fined_cards: frozenset[Card] = frozenset()
    moves: tuple[Record, ...] = ()

    @property
    def pot(self) -> int:
        return sum(self.paid.values())

    @property
    def showing(self) -> dict[Place, Card]:
        return {place: pile[-1].card for place, pile in self.piles.items()}

    @property
    def covered(self) -> dict[Card, Place]:
        """Secret until the deal is over."""
        showing = self.showing.values()
        return {one.card: place for place, pile in self.piles.items() for one in pile if one.card not in showing}

    @property
    def owed(self) -> int:
        return self.last_wager.added if self.last_wager and self.turn.to == "answer" else 0

    @property
    def has_drawn(self) -> bool:
        """Whether the player with the move has drawn since the last betting."""
        since = takewhile(lambda move: not isinstance(move, events.Wagered), reversed(self.moves))
        return any(isinstance(move, events.Drew) and move.seat == self.turn.seat for move in since)

    def hand(self, seat: int) -> list[Card]:
        return [card for (owner, _), card in sorted(self.showing.items()) if owner == seat]

    def target(self, seat: int) -> list[Card]:
        """What that seat must beat: the card to beat until the first check or bet, then the other hand."""
        return self.hand(other(seat)) if self.card_is_dead else [self.card_to_beat]

    def is_ahead(self, seat: int) -> bool:
        hand, target = self.hand(seat), self.target(seat)
        return bool(hand) and (not target or hand_strength(hand) > hand_strength(target))

    @property
    def trailer(self) -> int:
        """Only once there has been a check or a bet, before which nobody trails the other."""
        return next(seat for seat in SEATS if not self.is_ahead(seat))

    def can_draw(self, seat: int) -> bool:
        return any(self.stacks.values()) or any((seat, column) not in self.piles for column in COLUMNS)

    def with_fine_paid(self, fine: events.FineProposed, paid: int) -> "Deal":
        return self if fine.draw is None else replace(self, fines=self.fines | {(fine.draw, fine.offence): paid})

    def apply(self, event: Record) -> "Deal":
        match event:
            case events.Turn():
                return replace(self, turn=event)
            case events.Overruled():
                place = (event.seat, event.column) if event.seat and event.column else None
                return replace(self, overruled=self.overruled | {(place, event.card)})
            case events.Named():
                return replace(self, named=self.named | {(event.seat, event.column): event})
            case events.FineProposed():
                dead = self.fined_cards | {event.dead_card} if event.dead_card else self.fined_cards
                return replace(self.with_fine_paid(event, 0), fined_cards=dead)
        return replace(self._after_move(event), moves=(*self.moves, event))

    def _after_move(self, event: Record) -> "Deal":
        match event:
            case events.Drew():
                place = (event.seat, event.column)
                overruled = frozenset(entry for entry in self.overruled if entry[0] != place)
                return replace(self._with_pile(place, (*self.piles.get(place, ()), event)), overruled=overruled)
            case events.Relabelled(seat=int(seat), column=int(column)):
                *under, top = self.piles[seat, column]
                changed = top.model_copy(update={"card": event.card, "taken": event.taken, "price": event.price})
                return self._with_pile((seat, column), (*under, changed))
            case events.Relabelled():
                return replace(self, card_to_beat=event.card)
            case events.Wagered():
                paid = self.paid | {event.seat: self.paid[event.seat] + event.matched + event.added}
                return replace(self, paid=paid, last_wager=event, card_is_dead=self.card_is_dead or event.is_claim)
            case events.ClaimVoided():
                paid = self.paid | {event.seat: self.paid[event.seat] - event.returned}
                return replace(self, paid=paid, card_is_dead=event.card_is_dead)
            case events.FineWithdrawn():
                kept = {fine: paid for fine, paid in self.fines.items() if fine != (event.draw, event.offence)}
                return replace(self, fines=kept)
            case events.StackCounted():
                return replace(self, stacks=self.stacks | {event.column: event.count})
        return self

    def _with_pile(self, place: Place, pile: tuple[events.Drew, ...]) -> "Deal":
        """Put that pile on the square, and let the pot and the stack follow the difference."""
        (seat, column), old = place, self.piles.get(place, ())
        price = sum(one.price for one in pile) - sum(one.price for one in old)
        taken = sum(one.taken for one in pile) - sum(one.taken for one in old)
        return replace(
            self,
            piles=self.piles | {place: pile},
            paid=self.paid | {seat: self.paid[seat] + price},
            stacks=self.stacks | {column: self.stacks[column] - taken},
        )
