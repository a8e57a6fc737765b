"""Mayhem as the table sees it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Button, Context, Decision, GridWatch, Meanings
from companion.games.records import Json, Record, read_record
from companion.games.report import GameReport
from companion.games.sight import CENTRE_ROW, Lying, Sight

from . import betting, correcting, drawing, events, summing_up
from .deal import Place
from .following import draw_command, follow, place_of
from .rules import SEATS, TITLE, MayhemRules
from .state import State
from .view import view


@dataclass(frozen=True)
class MayhemGame:
    state: State
    left_on_table: tuple[Lying, ...] = ()

    @property
    def reveal_id(self) -> int:
        return self.state.dealing_since

    @property
    def grid_watch(self) -> GridWatch:
        return GridWatch(self.state.deal.card_to_beat if self.state.deal else None)

    @property
    def moment(self) -> Hashable:
        deal = self.state.deal
        return self.state.dealing_since, self.state.fines[:1], deal and deal.last_wager

    def decide(self, command: commands.Command, context: Context) -> Decision:
        return _with_camera_overruled(self.state, _decide(self.state, command, context), context.sight)

    def settle(self, context: Context) -> Decision | None:
        return None if context.sight.proposes_only else follow(self.state, context).move

    def apply(self, event: Record) -> "MayhemGame":
        return MayhemGame(self.state.apply(event))

    def meanings(self, button: Button, sight: Sight) -> Meanings:
        state = self.state
        if button == "table":
            return Meanings(commands.Waive() if state.fines else commands.Confirm())
        if button not in SEATS:
            return Meanings()
        if state.fines:  # only the opponent collects
            return Meanings(commands.Confirm() if state.fines[0].seat != button else None)
        tap = commands.Match(seat=button) if state.deal and state.deal.owed else commands.Check(seat=button)
        amount = min(state.rules.button_bet, state.rules.max_bet)
        return Meanings(tap, commands.Fold(seat=button), commands.Bet(seat=button, amount=amount) if amount else None)

    def view(self, sight: Sight) -> Json:
        return view(self.state, sight)

    def history(self) -> list[Json]:
        return summing_up.history(self.state, None)

    def report(self) -> GameReport:
        return summing_up.report(self.state)


def _decide(state: State, command: commands.Command, context: Context) -> Decision:
    match command:
        case commands.CardToBeat():
            return drawing.begin_deal(state, command)
        case commands.Flip() | commands.Buy():
            return drawing.draw(state, command, context)
        case commands.Check():
            return betting.check(state, command.seat, context)
        case commands.Match():
            return betting.match(state, command.seat, context)
        case commands.Bet():
            return betting.bet(state, command, context)
        case commands.Fold():
            return betting.fold(state, command.seat, context)
        case commands.Fine():
            return betting.fine(state, command.seat, command.offence)
        case commands.Waive():
            return betting.waive(state)
        case commands.Misdeal():
            return betting.misdeal(state, context)
        case commands.Settle():
            return betting.settle_up(state)
        case commands.CorrectCard():
            return correcting.correct_card(state, command, context)
        case commands.MarkBought():
            return correcting.mark_bought(state, command, context)
        case commands.CountStack():
            return correcting.count_stack(state, command, context)
        case commands.ChooseDealer():
            return correcting.choose_dealer(state, command.seat)
        case commands.SwapSides():
            return correcting.swap_sides(state)
        case commands.Confirm():
            return _confirm(state, context)
        case commands.Answer():
            return _answer(state, command, context)
    raise NotNowError(f"That is not a move in {TITLE}.", "wrong_game")


def _confirm(state: State, context: Context) -> Decision:
    if state.fines:
        return betting.fine(state, state.fines[0].seat, state.fines[0].offence)
    move = follow(state, context).move
    if move is None:
        raise NotNowError("There is nothing to confirm.", "no_proposal")
    return move


def _answer(state: State, command: commands.Answer, context: Context) -> Decision:
    asked, grid, card = follow(state, context).question, context.sight.grid, command.card
    if asked is None or grid is None or command.seen not in (None, asked.seen.id):
        raise NotNowError("That question is no longer being asked.", "no_question")
    place = place_of(state, grid, asked)
    if state.deal is None or place is None:
        if card is None:
            raise NotNowError("Say which card it is, or turn it face down.", "no_change")
        decision = drawing.begin_deal(state, commands.CardToBeat(card=card))
    elif card is None or card == state.deal.showing.get(place):
        overruled = events.Overruled(seat=place[0], column=place[1], card=asked.seen.card)
        decision = Decision([overruled], f"Nothing new in {state.name(place[0])}'s column {place[1]}")
    else:
        decision = drawing.draw(state, draw_command(state.deal, grid, place, card), context)
    return replace(decision, teaches=(asked.seen.id, card)) if card else decision


def _with_camera_overruled(state: State, decision: Decision, sight: Sight) -> Decision:
    """Where a person names a card that the camera reads as another, that reading must not pass for the next move."""
    grid, happened = sight.grid, list[Record]()
    for event in decision.events:
        happened.append(event)
        if grid is None or not isinstance(event, events.Drew | events.Relabelled | events.DealBegun):
            continue
        if isinstance(event, events.DealBegun):
            seat, column, card = None, None, event.card_to_beat
        else:
            seat, column, card = event.seat, event.column, event.card
        place: Place | None = (seat, column) if seat and column else None
        there = (
            one for one in grid.cards if one.whole and one.row != CENTRE_ROW and place_of(state, grid, one) == place
        )
        happened += [
            events.Overruled(seat=seat, column=column, card=one.seen.card) for one in there if one.seen.card != card
        ]
    return replace(decision, events=happened)


class MayhemRulebook:
    def open(self, command: commands.NewGame, context: Context) -> Decision:
        rules = read_record(MayhemRules, command.rules or {}, "house rules")
        if len(command.players) != len(SEATS):
            raise BadInputError(f"{TITLE} is for two players.", "player_count")
        commands.check_names_differ(command.players)
        first, second = command.players
        dealer = command.dealer or 1 + context.draw(len(SEATS))
        started = events.Started(
            sequence=context.sequence, players=(first, second), dealer=dealer, rules=rules.model_dump()
        )
        self.begin(started).state.name(dealer)
        return Decision([started], f"New game of {TITLE}", announce=True)

    def begin(self, first_event: Record) -> MayhemGame:
        assert isinstance(first_event, events.Started)
        rules = MayhemRules.model_validate(first_event.rules)
        return MayhemGame(State(rules, first_event.players, first_event.dealer, first_event.sequence))

    def read_event(self, stored: Json) -> Record:
        return events.EVENTS.validate_python(stored)

    def describe(self) -> Json:
        return {"title": TITLE, "most_players": len(SEATS), "rules": MayhemRules().model_dump()}
