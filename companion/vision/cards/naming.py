"""Naming a card from its indices, and saying how sure that is."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from companion.poker.cards import JOKER, UNREAD

from . import thresholds as t
from .detection import CARDS, Detection
from .grouping import middle_of


def name_card(indices: Sequence[Detection], joker_factor: float = 1) -> Detection | None:
    """The card that these indices add up to, or None if they are most likely junk."""
    # The indices of one card share its typeface and light, so their evidence is not quite independent.
    evidence = sum(np.log(index.odds + 1e-6) * index.presence for index in indices)
    odds = np.exp(evidence / sum(index.presence for index in indices) * math.sqrt(len(indices)))
    odds[-1] *= joker_factor
    odds /= odds.sum()
    likeliest = np.argsort(-odds)
    card, best = CARDS[likeliest[0]], float(odds[likeliest[0]])
    presence, score = 1 - math.prod(1 - index.presence for index in indices), max(index.score for index in indices)
    # Any name would more likely be wrong than right.
    is_unread = presence * best < t.NAMED_STRENGTH
    if presence < (t.JOKER_PRESENCE if card == JOKER else t.CARD_PRESENCE):
        return None
    if is_unread and presence < t.FAIR and score < t.PLAIN_INDEX_SCORE:
        return None
    middle = middle_of(indices)
    if card == JOKER:
        is_a_card = presence >= t.SURE_JOKER_PRESENCE and (middle is not None or score >= t.LONE_JOKER_SCORE)
    else:
        is_a_card = presence >= t.SURE_PRESENCE
    sure = is_a_card and best >= (t.SURE_ODDS if len(indices) > 1 else t.SURE_ODDS_OF_ONE_INDEX)
    needed = 0 if sure else 1 + int(np.searchsorted(np.cumsum(odds[likeliest]), 1 - t.ODDS_LEFT_OUT))
    others = [CARDS[number] for number in likeliest[0 if is_unread else 1 : needed]]
    centre = indices[0].middle if middle is None else middle
    return Detection(
        centre=centre,
        angle=cmath.phase(sum(cmath.rect(1, 2 * index.angle) for index in indices)) / 2,
        size=abs(indices[0].centre - centre) or indices[0].size,
        score=score,
        presence=presence,
        odds=odds,
        indices=tuple(indices),
        is_whole=middle is not None,
        card=UNREAD if is_unread else card,
        sure=sure,
        alternatives=tuple(others) if is_a_card else (*others, None),
    )
