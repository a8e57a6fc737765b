"""Liar's Poker: everyone holds hidden cards, and bids are about all of them pooled."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from pydantic import Field

from companion.errors import BadInputError
from companion.poker.calls import SUITED_KINDS, Call, Kind
from companion.poker.cards import KING, TWO, Card
from companion.poker.truth import Pool
from companion.poker.wording import say_call

from .bluffing.rules import Outcome, Rules, left_of
from .records import Json


class LiarsRules(Rules):
    game = "liars"
    title = "Liar's Poker"
    most_players = 10
    jokers = 0
    allows_kickers = False
    everyone_shows = True

    nuts: bool = True
    twos_wild: bool = True
    name_everything: bool = True
    max_cards: Annotated[int, Field(ge=2, le=5)] = 5
    next_dealer: Literal["loser", "left"] = "loser"

    @property
    def allows_nuts(self) -> bool:
        return self.nuts

    def check_call(self, call: Call) -> None:
        super().check_call(call)
        if call.kind is Kind.FIVE_OF_A_KIND and not self.twos_wild:
            raise BadInputError("Five of a kind cannot be bid unless twos are wild.", "impossible_call")
        lacks_ranks = len(call.ranks) < call.kind.ranks_named
        lacks_suit = call.kind in SUITED_KINDS and not call.suit
        if self.name_everything and (lacks_ranks or lacks_suit):
            first = call.ranks[0] if call.ranks else KING
            ranks = (first, 3 if first == TWO else TWO)[: call.kind.ranks_named]
            example = say_call(Call(call.kind, ranks, "s" if lacks_suit else call.suit))
            wanted = " and ".join(["every rank"] * lacks_ranks + ["the suit"] * lacks_suit)
            raise BadInputError(f"This table names everything: say {wanted}, like “{example}”.", "illegal_call")

    def pool(self, cards: Sequence[Card]) -> Pool:
        return Pool(cards, self.twos_wild)

    def outcome(self, call: Call, nuts: bool, cards: Sequence[Card], dealt: int) -> Outcome:
        if len(cards) > dealt:
            return Outcome.TOO_MANY
        pool = self.pool(cards)
        if not nuts and pool.holds(call):
            return Outcome.CHALLENGER_LOSES
        if len(cards) < dealt:
            return Outcome.MORE_TO_COME
        return Outcome.CHALLENGER_LOSES if nuts and not pool.is_nuts(call) else Outcome.CALLER_LOSES

    def is_live(self, losses: int) -> bool:
        return losses < self.max_cards

    def is_over(self, losses: Collection[int]) -> bool:
        return sum(map(self.is_live, losses)) < 2

    def opener_after(self, dealer: int, seats: Collection[int]) -> int:
        return dealer

    def dealer_for(self, opener: int, seats: Collection[int]) -> int:
        return opener

    def next_opener(self, loser: int, dealer: int, seats: Collection[int]) -> int:
        return left_of(dealer, seats) if self.next_dealer == "left" else super().next_opener(loser, dealer, seats)

    def hands(self, opener: int, losses: dict[int, int]) -> dict[int, int]:
        return {seat: 1 + lost for seat, lost in losses.items()}

    def score(self, losses: int, held: int | None) -> Json:
        return {"cards": held or 0, "out": held is None, "next_cards": 1 + losses if self.is_live(losses) else 0}
