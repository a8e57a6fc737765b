"""Telling a bought card from a flipped one, by weighing the witnesses. Evidence is the log of the odds on a buy."""

import numpy as np

from companion.games.sight import CENTRE_ROW, Drawn

from .plan import Plan
from .witnesses.square import back_remains
from .witnesses.stack import PLAINLY_CHANGED, SLIGHTLY_CHANGED, UNCHANGED, top_change

ENOUGH_EVIDENCE = 2.8
SQUARE_WEIGHT, SQUARE_LIMITS = 7.0, (-4.5, 4.5)
LEANS_TO_A_FLIP = -0.3
"""The stack alone does not overrule such a square, since a slight nudge looks like a new top card."""
STACK_CHANGES, STACK_EVIDENCE = (UNCHANGED, SLIGHTLY_CHANGED, PLAINLY_CHANGED, 6.0), (-3.0, 0.0, 1.8, 4.2)
"""A nudge too slight to see can change a stack three or four times as much as the others."""
LEAST_FOR_A_PLAIN_STACK = -2.2
"""It may look the same without its top card."""
CHIP_PAID, NO_CHIP_PAID = 1.5, -1.5
"""Too little to decide alone, since players pay early and late."""


def bought_or_flipped(before: Plan, after: Plan, row: int, column: int, was_paid_for: bool | None) -> Drawn | None:
    """How the face on that square came to be there, where `before` has a back. None if the pictures do not say."""
    remains = back_remains(before.square(row, column), after.square(row, column))
    of_the_square = float(np.clip(SQUARE_WEIGHT * remains, *SQUARE_LIMITS))
    evidence = of_the_square
    if (change := top_change(before, after, row, column)) is not None:
        least = LEAST_FOR_A_PLAIN_STACK if after.is_blank(CENTRE_ROW, column) else None
        evidence += np.clip(np.interp(change, STACK_CHANGES, STACK_EVIDENCE), least, np.inf)
    if was_paid_for is not None:
        evidence += CHIP_PAID if was_paid_for else NO_CHIP_PAID
    if evidence > 0 and of_the_square < LEANS_TO_A_FLIP and not was_paid_for:
        return None
    return None if abs(evidence) < ENOUGH_EVIDENCE else "bought" if evidence > 0 else "flipped"
