"""Goes over a deal again after a correction, since fines and the lead may have rested on the wrong card."""

from dataclasses import dataclass, field

from companion.games.game import Context
from companion.games.records import Record

from . import events
from .deal import Deal
from .rules import SEATS, other
from .state import State
from .turns import after_own_cards_change, pass_to


@dataclass
class _Review:
    draws: list[events.Drew] = field(default_factory=list)
    past_the_lead: set[int] = field(default_factory=set)
    out_of_turn: set[int] = field(default_factory=set)
    false_claim: events.Wagered | None = None
    """The latest check or opening bet, if it was made without the lead."""
    card_is_dead: bool = False


def after_correction(before: State, after: State, context: Context) -> list[Record]:
    """The fines that a correction withdraws or proposes, and whose move it then is."""
    deal = after.deal_in_play()
    old, new = _review(before.deal_in_play()), _review(deal)
    cleared = (old.past_the_lead | old.out_of_turn) - (new.past_the_lead | new.out_of_turn)
    happened: list[Record] = [
        events.FineWithdrawn(seat=new.draws[draw].seat, offence=offence, draw=draw, refund=paid)
        for (draw, offence), paid in deal.fines.items()
        if (draw in cleared if offence == "overdraw" else new.draws[draw].taken < 2)
    ]
    happened += [
        events.FineProposed(seat=new.draws[draw].seat, offence="overdraw", cause="past_lead", draw=draw)
        for draw in sorted(new.past_the_lead - old.past_the_lead)
        if (draw, "overdraw") not in deal.fines
    ]
    return happened + (_claim_taken_back(after, new, context) or after_own_cards_change(after, context))


def _claim_taken_back(state: State, review: _Review, context: Context) -> list[Record]:
    """A player who turns out not to have led draws on, and gets back a bet that is still unanswered."""
    deal, claim = state.deal_in_play(), review.false_claim
    if claim is None or deal.turn.to == "open" or (deal.owed and deal.last_wager != claim):
        return []
    voided = events.ClaimVoided(seat=claim.seat, returned=deal.owed, card_is_dead=review.card_is_dead)
    after = state.apply(voided)
    return [] if after.deal_in_play().is_ahead(claim.seat) else [voided, *pass_to(after, claim.seat, "draw", context)]


def _review(deal: Deal) -> _Review:
    """Play the deal's moves again, with its cards as they are now known."""
    review, piles = _Review(), {place: iter(pile) for place, pile in deal.piles.items()}
    replay = Deal(deal.card_to_beat, deal.dealer, deal.turn, dict.fromkeys(SEATS, 0))
    for move in deal.moves:
        match move:
            case events.Drew(seat=seat):
                wager = replay.last_wager
                if seat == deal.dealer and not replay.card_is_dead:
                    review.out_of_turn |= set() if replay.is_ahead(other(seat)) else {len(review.draws)}
                elif wager and wager.added and wager.seat == seat:
                    review.out_of_turn.add(len(review.draws))
                elif replay.is_ahead(seat):
                    review.past_the_lead.add(len(review.draws))
                review.draws.append(next(piles[seat, move.column]))
                replay = replay.apply(review.draws[-1])
            case events.Wagered():
                if move.is_claim:
                    review.false_claim = None if replay.is_ahead(move.seat) else move
                replay = replay if move == review.false_claim else replay.apply(move)
            case events.ClaimVoided():
                review.false_claim = None
    review.card_is_dead = replay.card_is_dead
    return review
