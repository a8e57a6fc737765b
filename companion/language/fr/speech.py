"""How calls are said aloud in French."""

from companion.language.calls.vocabulary import Speech
from companion.poker.calls import Call, Kind
from companion.poker.cards import ACE, FIVE

SPEECH = Speech(
    templates={
        (Kind.HIGH_CARD, 0): "carte haute | une carte haute",
        (Kind.HIGH_CARD, 1): "hauteur {rank} | un {rank} | carte haute {rank}",
        (Kind.PAIR, 0): "une paire | paire",
        (Kind.PAIR, 1): "paire de {ranks} | une paire de {ranks} | deux {ranks}",
        (Kind.TWO_PAIR, 0): "double paire | deux paires | une double paire",
        (Kind.TWO_PAIR, 1): "double paire aux {ranks} | deux paires aux {ranks}",
        (Kind.TWO_PAIR, 2): """
            double paire aux {ranks} par les {others} | double paire, {ranks} et {others}
            | deux paires, {ranks} et {others} | deux paires aux {ranks} par les {others}
            | double paire {ranks} {others} | paire de {ranks} et paire de {others} | deux {ranks} et deux {others}""",
        (Kind.THREE_OF_A_KIND, 0): "brelan | un brelan",
        (Kind.THREE_OF_A_KIND, 1): "brelan de {ranks} | un brelan de {ranks} | trois {ranks}",
        (Kind.STRAIGHT, 0): "suite | une suite | quinte | une quinte",
        (Kind.STRAIGHT, 1): """
            suite au {rank} | quinte au {rank} | une suite au {rank} | suite hauteur {rank} | quinte hauteur {rank}""",
        (Kind.FLUSH, 0): "couleur | une couleur",
        (Kind.FLUSH, 1): "couleur hauteur {rank} | couleur au {rank} | une couleur au {rank}",
        (Kind.FULL_HOUSE, 0): "full | un full | main pleine",
        (Kind.FULL_HOUSE, 1): "full aux {ranks} | un full aux {ranks}",
        (Kind.FULL_HOUSE, 2): """
            full aux {ranks} par les {others} | un full aux {ranks} par les {others} | full {ranks} par les {others}
            | brelan de {ranks} et paire de {others} | trois {ranks} et deux {others}""",
        (Kind.FOUR_OF_A_KIND, 0): "carré | un carré",
        (Kind.FOUR_OF_A_KIND, 1): "carré de {ranks} | un carré de {ranks} | quatre {ranks}",
        (Kind.STRAIGHT_FLUSH, 0): "quinte flush | une quinte flush",
        (Kind.STRAIGHT_FLUSH, 1): "quinte flush au {rank} | quinte flush hauteur {rank}",
        (Kind.FIVE_OF_A_KIND, 0): "poker | un poker",
        (Kind.FIVE_OF_A_KIND, 1): "poker de {ranks} | cinq {ranks}",
    },
    suited_templates={
        (Kind.FLUSH, 0): "couleur à {suit} | une couleur à {suit} | couleur {suit} | cinq {suits}",
        (Kind.FLUSH, 1): """
            couleur à {suit} hauteur {rank} | couleur à {suit} au {rank} | couleur au {rank} de {suit}
            | couleur au {rank} à {suit} | couleur hauteur {rank} à {suit}""",
        (Kind.STRAIGHT_FLUSH, 0): "quinte flush à {suit} | une quinte flush à {suit}",
        (Kind.STRAIGHT_FLUSH, 1): """
            quinte flush au {rank} à {suit} | quinte flush à {suit} hauteur {rank} | quinte flush à {suit} au {rank}
            | quinte flush au {rank} de {suit}""",
    },
    names={
        Call(Kind.STRAIGHT, (ACE,)): "grande suite | suite max",
        Call(Kind.STRAIGHT, (FIVE,)): "petite suite | quinte blanche",
        Call(Kind.FLUSH, (ACE,)): "couleur max | couleur max à {suit}",
        Call(Kind.STRAIGHT_FLUSH, (ACE,)): """
            *quinte flush royale | *quinte flush royale à {suit} | quinte royale | quinte royale à {suit}""",
    },
    kicker_templates="{call} avec {a_kickers} | {call} avec {kickers} | {call}, kicker {kickers}",
    last_joiner="et",
    article="un",
    contractions=(
        (r"\bde as\b", "d'as"),
        (r"\bau as\b", "à l'as"),
        (r"\bau dame\b", "à la dame"),
        (r"\bun dame\b", "une dame"),
    ),
)
