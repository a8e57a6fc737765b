from itertools import combinations, permutations

from hypothesis import strategies as st

from companion.poker.calls import Call, Kind

RANKS = range(14, 1, -1)
NAMINGS = {
    Kind.TWO_PAIR: [(rank,) for rank in RANKS if rank > 2] + list(combinations(RANKS, 2)),
    Kind.FULL_HOUSE: [(rank,) for rank in RANKS] + list(permutations(RANKS, 2)),
    Kind.STRAIGHT: [(rank,) for rank in RANKS if rank >= 5],
    Kind.STRAIGHT_FLUSH: [(rank,) for rank in RANKS if rank >= 5],
    Kind.FLUSH: [(rank,) for rank in RANKS if rank >= 7],
}
ROOM_FOR_KICKERS = {Kind.HIGH_CARD: 4, Kind.PAIR: 3, Kind.TWO_PAIR: 1, Kind.THREE_OF_A_KIND: 2, Kind.FOUR_OF_A_KIND: 1}


def calls_without_kickers():
    return [
        Call(kind, ranks, suit)
        for kind in Kind
        for ranks in [(), *NAMINGS.get(kind, [(rank,) for rank in RANKS])]
        for suit in ([None, *"shdc"] if kind in (Kind.FLUSH, Kind.STRAIGHT_FLUSH) else [None])
    ]


BY_KIND = {kind: [call for call in calls_without_kickers() if call.kind is kind] for kind in Kind}


@st.composite
def calls(draw):
    call = draw(st.sampled_from(BY_KIND[draw(st.sampled_from(Kind))]))
    if len(call.ranks) < (2 if call.kind is Kind.TWO_PAIR else 1):
        return call
    ceiling = call.ranks[0] if call.kind is Kind.HIGH_CARD else 15
    spare = draw(st.permutations([rank for rank in RANKS if rank < ceiling and rank not in call.ranks]))
    kickers = spare[: draw(st.integers(0, ROOM_FOR_KICKERS.get(call.kind, 0)))]
    return Call(call.kind, (*call.ranks, *sorted(kickers, reverse=True)), call.suit)
