"""How calls are said aloud in English."""

from companion.language.calls.vocabulary import Speech
from companion.poker.calls import Call, Kind
from companion.poker.cards import ACE, FIVE

SPEECH = Speech(
    templates={
        (Kind.HIGH_CARD, 0): "high card",
        (Kind.HIGH_CARD, 1): "{rank} high | high card {rank} | a {rank} | one {rank}",
        (Kind.PAIR, 0): "a pair | one pair | pair",
        (Kind.PAIR, 1): "pair of {ranks} | a pair of {ranks} | two {ranks} | {ranks}",
        (Kind.TWO_PAIR, 0): "two pair | two pairs",
        (Kind.TWO_PAIR, 1): "{ranks} up | two pair, {ranks} up | two pair, {rank} high",
        (Kind.TWO_PAIR, 2): """
            two pair, {ranks} and {others} | {ranks} and {others} | two pairs, {ranks} and {others}
            | two {ranks} and two {others} | two pair, {ranks} over {others} | {others} and {ranks}
            | two pair, {others} and {ranks} | pair of {ranks} and a pair of {others}""",
        (Kind.THREE_OF_A_KIND, 0): "three of a kind | trips | a set",
        (Kind.THREE_OF_A_KIND, 1): """
            three {ranks} | trip {ranks} | three of a kind, {ranks} | a set of {ranks} | set of {ranks}
            | triple {ranks}""",
        (Kind.STRAIGHT, 0): "straight | a straight",
        (Kind.STRAIGHT, 1): """
            {rank} high straight | straight, {rank} high | straight to the {rank} | a {rank} high straight
            | a straight to the {rank}""",
        (Kind.FLUSH, 0): "flush | a flush",
        (Kind.FLUSH, 1): "{rank} high flush | flush, {rank} high | a {rank} high flush | flush to the {rank}",
        (Kind.FULL_HOUSE, 0): "full house | a full house | a boat",
        (Kind.FULL_HOUSE, 1): "{ranks} full | full house, {ranks}",
        (Kind.FULL_HOUSE, 2): """
            {ranks} full of {others} | full house, {ranks} over {others} | full house, {ranks} and {others}
            | three {ranks} and two {others} | full house, {ranks} full of {others}
            | three {ranks} and a pair of {others}""",
        (Kind.FOUR_OF_A_KIND, 0): "four of a kind | quads",
        (Kind.FOUR_OF_A_KIND, 1): "four {ranks} | quad {ranks} | four of a kind, {ranks}",
        (Kind.STRAIGHT_FLUSH, 0): "straight flush | a straight flush",
        (Kind.STRAIGHT_FLUSH, 1): """
            {rank} high straight flush | straight flush, {rank} high | straight flush to the {rank}""",
        (Kind.FIVE_OF_A_KIND, 0): "five of a kind",
        (Kind.FIVE_OF_A_KIND, 1): "five {ranks} | five of a kind, {ranks}",
    },
    suited_templates={
        (Kind.FLUSH, 0): "{suit} flush | flush in {suits} | a {suit} flush | five {suits}",
        (Kind.FLUSH, 1): """
            {suit} flush, {rank} high | {rank} high flush in {suits} | {rank} high {suit} flush
            | flush in {suits}, {rank} high | {suit} flush to the {rank} | five {suits} to the {rank}""",
        (Kind.STRAIGHT_FLUSH, 0): "{suit} straight flush | straight flush in {suits}",
        (Kind.STRAIGHT_FLUSH, 1): """
            {suit} straight flush, {rank} high | {rank} high straight flush in {suits}
            | straight flush in {suits}, {rank} high | straight flush to the {rank} of {suits}""",
    },
    names={
        Call(Kind.PAIR, (ACE,)): "top pair",
        Call(Kind.STRAIGHT, (ACE,)): "top straight | broadway | ten to ace",
        Call(Kind.STRAIGHT, (FIVE,)): "low straight | the wheel | ace to five",
        Call(Kind.FLUSH, (ACE,)): "nut flush | nut flush in {suits}",
        Call(Kind.STRAIGHT_FLUSH, (ACE,)): """
            *royal flush | *a royal flush | *royal flush in {suits} | *{suit} royal flush""",
    },
    kicker_templates="{call} with {a_kickers} | {call} with {kickers} | {call}, {kickers} kicker",
    last_joiner="and",
    article="a",
    contractions=((r"\ba (?=ace|eight)", "an "),),
)
