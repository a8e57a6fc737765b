"""The bluffing games as the table sees them."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import reduce

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Button, Context, Decision, Meanings
from companion.games.records import Json, Record, read_record
from companion.games.report import GameReport
from companion.games.sight import Lying, Sight

from . import challenging, correcting, dealing, events, summing_up, verdicts
from .rules import Rules
from .state import Player, State
from .view import view


@dataclass(frozen=True)
class BluffingGame:
    state: State
    grid_watch: None = None

    @property
    def reveal_id(self) -> int | None:
        return self.state.reveal.challenge.reveal if self.state.reveal else None

    @property
    def moment(self) -> Hashable:
        return self.state.last_deal.sequence, self.reveal_id

    @property
    def left_on_table(self) -> tuple[Lying, ...]:
        return self.state.left_on_table

    def decide(self, command: commands.Command, context: Context) -> Decision:
        decision = _decide(self.state, command, context)
        if not isinstance(command, commands.MakeCall | commands.Show | commands.Answer):
            return decision
        # A verdict that follows from a command shares its row in the log, so one undo takes back both.
        verdict = verdicts.settle(reduce(State.apply, decision.events, self.state), context)
        if verdict is None:
            return decision
        summary = f"{decision.summary}, so {verdict.summary}"
        return replace(decision, events=[*decision.events, *verdict.events], summary=summary)

    def settle(self, context: Context) -> Decision | None:
        return verdicts.settle(self.state, context)

    def apply(self, event: Record) -> "BluffingGame":
        return BluffingGame(self.state.apply(event))

    def meanings(self, button: Button, sight: Sight) -> Meanings:
        if button == "table":
            proposed = verdicts.proposal(self.state, sight) if self.state.reveal else None
            return Meanings(commands.Confirm(loser=proposed.loser) if proposed else None)
        if self.state.reveal:
            return Meanings(commands.Withdraw(seat=button), commands.Concede(seat=button))
        nuts = commands.Challenge(seat=button, nuts=True) if self.state.rules.allows_nuts else None
        return Meanings(commands.Challenge(seat=button), nuts)

    def view(self, sight: Sight) -> Json:
        return view(self.state, sight)

    def history(self) -> list[Json]:
        return summing_up.history(self.state, None)

    def report(self) -> GameReport:
        return summing_up.report(self.state)


def _decide(state: State, command: commands.Command, context: Context) -> Decision:
    if state.over and not isinstance(command, commands.Amend):
        raise NotNowError("The game is over. Start a new one, or undo.", "game_over")
    match command:
        case commands.Challenge():
            return challenging.challenge(state, command, context)
        case commands.ChangeChallenge():
            return challenging.change_challenge(state, command, context)
        case commands.Withdraw():
            return challenging.withdraw(state, command, context)
        case commands.MakeCall():
            return challenging.call(state, command)
        case commands.Show():
            return correcting.show(state, command)
        case commands.Correct():
            return correcting.correct(state, command, context)
        case commands.Answer():
            return correcting.answer(state, command, context)
        case commands.CountLeftovers():
            return correcting.count_leftovers(state, context)
        case commands.Concede():
            return verdicts.concede(state, command, context)
        case commands.Confirm():
            return verdicts.confirm(state, command, context)
        case commands.Misdeal():
            return dealing.misdeal(state, context)
        case commands.Amend():
            return dealing.amend(state, command, context)
        case commands.Join():
            return dealing.join(state, command, context)
        case commands.Leave():
            return dealing.leave(state, command, context)
    raise NotNowError(f"That is not a move in {state.rules.title}.", "wrong_game")


@dataclass(frozen=True)
class BluffingRulebook:
    rules: type[Rules]

    def open(self, command: commands.NewGame, context: Context) -> Decision:
        rules = read_record(self.rules, command.rules or {}, "house rules")
        names = command.players
        if not 2 <= len(names) <= rules.most_players:
            raise BadInputError(f"{rules.title} is for 2 to {rules.most_players} players.", "player_count")
        commands.check_names_differ(names)
        started = events.Started(players=tuple(names), rules=rules.model_dump())
        state = self.begin(started).state
        dealer = state.player(command.dealer or 1 + context.draw(len(names))).seat
        deal = dealing.deal_to(state, rules.opener_after(dealer, state.live), context)
        left = events.LeftOnTable(cards=tuple(place for place in context.left_on_table if not place.in_photo))
        return Decision([started, deal, left], f"New game of {rules.title}", announce=True)

    def begin(self, first_event: Record) -> BluffingGame:
        assert isinstance(first_event, events.Started)
        players = tuple(Player(name, seat) for seat, name in enumerate(first_event.players, start=1))
        return BluffingGame(State(self.rules.model_validate(first_event.rules), players))

    def read_event(self, stored: Json) -> Record:
        return events.EVENTS.validate_python(stored)

    def describe(self) -> Json:
        rules = self.rules.model_validate({})
        return {"title": rules.title, "most_players": rules.most_players, "rules": rules.model_dump()}
