"""What speaks for and against a reading of a sound, and how much each thing counts."""

from operator import mul
from typing import NamedTuple


class Evidence(NamedTuple):
    """A surprise is a negative log probability."""

    surprise: float = 0
    """At the phrase, and at what follows it beginning there."""
    prior: float = 0
    """The surprise at the phrase when the model hears only silence."""
    small_talk: float = 0
    strange_words: float = 0
    call_words: float = 0
    """These three count the words before and after."""
    rarity: float = 0
    """The log of the phrasing's place among those of its call."""
    variety: float = 0
    """The log of how many calls have the same shape, and so share its chance of being made."""
    is_vague: float = 0
    """The call leaves out a rank or its suit, as the start of a longer one would."""
    hard_words: float = 0
    is_no_call: float = 0
    """The one reading that has no phrase has only this."""

    @property
    def score(self) -> float:
        """Log odds, against the other readings of the same sound."""
        return float(sum(map(mul, self, WEIGHTS)))


WEIGHTS = Evidence(
    surprise=-1.1,
    prior=0.72,
    small_talk=-0.6,
    strange_words=-3.0,
    call_words=-3.0,
    rarity=-0.7,
    variety=-0.45,
    is_vague=-2.5,
    hard_words=2.3,
    is_no_call=0.0,
)
"""Rounded from a fit on the tuning voices, such as `python -m models.hearing --fit` makes."""
