"""The state of a bluffing game, and how each event changes it."""

from dataclasses import dataclass, field, replace

from companion.errors import BadInputError, NotNowError
from companion.games.records import Record
from companion.games.sight import Lying
from companion.poker.calls import Call
from companion.poker.cards import Card

from . import events
from .rules import Rules, left_of


@dataclass(frozen=True)
class Player:
    name: str
    seat: int
    losses: int = 0
    present: bool = True


@dataclass(frozen=True)
class Round:
    verdict: events.Decided
    names: dict[int, str]
    """Who sat where, among those who played it."""
    loser: int | None
    cards_dealt: int
    amendment: str | None = None


@dataclass(frozen=True)
class Reveal:
    challenge: events.Challenged
    call: Call | None = None
    shown: tuple[Card, ...] | None = None
    corrections: dict[str, events.Corrected] = field(default_factory=dict)
    leftovers_count: bool = False


@dataclass(frozen=True)
class State:
    rules: Rules
    players: tuple[Player, ...]
    deal: events.Dealt | None = None
    calls: tuple[events.Called, ...] = ()
    reveal: Reveal | None = None
    rounds: tuple[Round, ...] = ()
    over: bool = False
    left_on_table: tuple[Lying, ...] = ()

    @property
    def seated(self) -> dict[int, Player]:
        return {player.seat: player for player in sorted(self.players, key=lambda p: p.seat) if player.present}

    @property
    def live(self) -> dict[int, int]:
        """The losses of each seat that the next deal will include."""
        return {seat: player.losses for seat, player in self.seated.items() if self.rules.is_live(player.losses)}

    @property
    def last_deal(self) -> events.Dealt:
        assert self.deal is not None, "a game starts with a deal"
        return self.deal

    @property
    def cards_dealt(self) -> int:
        return sum(self.last_deal.hands.values())

    @property
    def turn(self) -> int | None:
        if not self.rules.log_calls or self.reveal or self.over:
            return None
        return left_of(self.calls[-1].seat, self.last_deal.hands) if self.calls else self.last_deal.opener

    def player(self, seat: int) -> Player:
        if seat not in self.seated:
            raise BadInputError(f"Nobody sits at seat {seat}.", "unknown_seat")
        return self.seated[seat]

    def name(self, seat: int) -> str:
        return self.player(seat).name

    def open_reveal(self) -> Reveal:
        if self.reveal is None:
            raise NotNowError("Nobody has challenged yet.", "no_challenge")
        return self.reveal

    def apply(self, event: Record) -> "State":
        match event:
            case events.Dealt():
                return self._with(deal=event, calls=(), reveal=None, over=False)
            case events.Ended():
                return self._with(calls=(), reveal=None, over=True)
            case events.Called() if self.reveal is None:
                return self._with(calls=(*self.calls, event))
            case events.Challenged() if self.reveal is None:
                return self._with(reveal=Reveal(event, self.calls[-1].call if self.calls else None))
            case events.Withdrawn():
                return self._with(reveal=None)
            case events.LeftOnTable():
                return self._with(left_on_table=event.cards)
            case events.Decided():
                seated = self.seated
                names = {seat: seated[seat].name for seat in self.last_deal.hands}
                scored = self._with_losses(names[event.loser], 1)
                return scored._with(rounds=(*self.rounds, Round(event, names, event.loser, self.cards_dealt)))
            case events.Amended():
                return self._amended(event)
            case events.Joined():
                others = (player for player in self.players if player.name != event.name)
                return self._with(players=(*others, Player(event.name, event.seat, event.losses)))
            case events.Left():
                players = (replace(p, present=False) if p.seat == event.seat else p for p in self.players)
                return self._with(players=tuple(players))
        return self._with(reveal=_next_reveal(self.open_reveal(), event))

    def _with(self, **changes: object) -> "State":
        """Like `replace`, which would be a quarter of the time taken to replay a long game."""
        state = object.__new__(State)
        vars(state).update(vars(self), **changes)
        return state

    def _with_losses(self, name: str, more: int) -> "State":
        players = (replace(p, losses=p.losses + more) if p.name == name else p for p in self.players)
        return replace(self, players=tuple(players))

    def _amended(self, event: events.Amended) -> "State":
        rounds, state = list(self.rounds), self
        old = rounds[event.round - 1]
        for seat, more in ((old.loser, -1), (event.loser, 1)):
            if seat is not None:
                state = state._with_losses(old.names[seat], more)
        rounds[event.round - 1] = replace(old, loser=event.loser, amendment=event.reason)
        return replace(state, rounds=tuple(rounds))


def _next_reveal(reveal: Reveal, event: Record) -> Reveal:
    match event:
        case events.Challenged():
            return replace(reveal, challenge=event)
        case events.Called():
            return replace(reveal, call=event.call)
        case events.Shown():
            return replace(reveal, shown=event.cards)
        case events.Corrected():
            return replace(reveal, corrections=reveal.corrections | {event.seen: event})
        case events.LeftoversCounted():
            return replace(reveal, leftovers_count=True)
    raise TypeError(f"{type(event).__name__} cannot happen in a game in progress")
