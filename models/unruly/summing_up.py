"""The figures for some rounds."""

from collections.abc import Iterator, Sequence

import numpy as np

from .players import LONGEST_SILENCE, Outcome


def faults(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """The story of each round that named the wrong loser or kept the players waiting in silence."""
    for one in outcomes:
        if one.is_wrong or one.longest_silence > LONGEST_SILENCE:
            fault = f"seat {one.plan.loser} should have lost" if one.is_wrong else "a silent wait"
            yield "\n".join([f"{fault}, with {', '.join(sorted(one.plan.antics))}:", *one.story])


def figures(outcomes: Sequence[Outcome]) -> Iterator[str]:
    orderly = [one for one in outcomes if not one.plan.antics or one.plan.bidding is not None]
    one_press = [one for one in orderly if not one.effort]
    conceded = sum(one.effort == {"presses": 1} and one.is_caught_at_menteur for one in orderly)
    yield f"rounds: {len(outcomes)}"
    yield f"wrong loser: {sum(one.is_wrong for one in outcomes)}"
    yield f"a verdict on the wrong call, reopened by an objection: {sum(one.was_reopened for one in outcomes)}"
    yield f"misdeals: {sum(one.loser is None for one in outcomes)}"
    yield f"longest silent wait: {max(one.longest_silence for one in outcomes):.1f} s"
    yield f"rounds that needed a phone: {sum(one.effort['phone'] > 0 for one in outcomes)}"
    yield f"orderly or followed rounds: {len(orderly)}"
    yield f"of those, one press: {len(one_press)}; that and a liar's concession: {conceded}"
    yield f"of those, the call had to be confirmed or said again: {sum(one.needed_the_call for one in orderly)}"
    if one_press:
        median, most = np.percentile([one.seconds_after_cards for one in one_press], (50, 100))
        yield f"from their cards to the verdict: median {median:.1f} s, at most {most:.1f} s"
