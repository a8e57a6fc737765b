"""People's word on the cards of a reveal."""

from dataclasses import replace

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.games.sight import SeenCard
from companion.poker.cards import Card, check_one_deck
from companion.poker.wording import counted

from . import events
from .evidence import cards_down, weigh
from .state import State


def show(state: State, command: commands.Show) -> Decision:
    check_one_deck(command.cards, state.rules.jokers)
    state.open_reveal()
    given, dealt = len(command.cards), state.cards_dealt
    if state.rules.everyone_shows and given != dealt:
        raise BadInputError(f"{dealt} cards were dealt, and that is {given}.", "wrong_card_count")
    if not 1 <= given <= dealt:
        raise BadInputError(f"Show 1 to {dealt} cards, not {given}. To show none, concede.", "wrong_card_count")
    return Decision([events.Shown(cards=tuple(command.cards))], f"{counted(given, 'card')} entered", announce=True)


def correct(state: State, command: commands.Correct, context: Context) -> Decision:
    if command.seen is None and command.card is None:
        raise BadInputError("Say which seen card is wrong, or which card to add.", "malformed")
    if state.open_reveal().shown is not None:
        raise NotNowError("These cards were entered by hand. Enter them again to change them.", "cards_entered")
    old = next((one for one in cards_down(state, context.sight) if one.id == command.seen), None)
    if command.seen is not None and old is None:
        raise NotNowError("That card is no longer in the reveal.", "stale")
    return _word_on(state, old, command.card, context, corrects_camera=True)


def answer(state: State, command: commands.Answer, context: Context) -> Decision:
    asked = weigh(state, context.sight).question
    if asked is None or command.seen not in (None, asked.id):
        raise NotNowError("That question is no longer being asked.", "no_question")
    decision = _word_on(state, asked, command.card, context, corrects_camera=False)
    return replace(decision, teaches=(asked.id, command.card)) if command.card else decision


def count_leftovers(state: State, context: Context) -> Decision:
    if state.open_reveal().leftovers_count or not context.sight.leftovers:
        raise NotNowError("No cards are being treated as leftovers.", "no_leftovers")
    summary = "The cards taken for leftovers count"
    return Decision([events.LeftoversCounted()], summary, announce=True, corrects_camera=True)


def _word_on(
    state: State, old: SeenCard | None, card: Card | None, context: Context, corrects_camera: bool
) -> Decision:
    if card:
        others = [one.card for one in cards_down(state, context.sight) if one.sure and one != old]
        check_one_deck([*others, card], state.rules.jokers)
    if old is None:
        event = events.Corrected(seen=f"added-{context.sequence}", was=None, card=card)
    else:
        earlier = state.open_reveal().corrections.get(old.id)
        event = events.Corrected(seen=old.id, was=(earlier.was if earlier else None) or old.card, card=card)
    before, after = (f"the {one.symbol}" if one else "" for one in (old.card if old else None, card))
    if before and after:
        summary = f"{before} is confirmed" if before == after else f"{before} is corrected to {after}"
    else:
        summary = f"{before or after} is {'removed' if before else 'added'}"
    return Decision([event], summary[0].upper() + summary[1:], announce=True, corrects_camera=corrects_camera)
