"""The French words for calls, and the plain words that each one means. Accents are ignored."""

from companion.language.calls.vocabulary import Vocabulary

from .fillers import FILLERS
from .speech import SPEECH

_NUMBERS = "deux trois quatre cinq six sept huit neuf dix"
_RANKS = {rank: (name, name) for rank, name in enumerate(_NUMBERS.split(), start=2)} | {
    11: ("valet", "valets"),
    12: ("dame", "dames"),
    13: ("roi", "rois"),
    14: ("as", "as"),
}
_SUITS = {"s": ("pique", "piques"), "h": ("cœur", "cœurs"), "d": ("carreau", "carreaux"), "c": ("trèfle", "trèfles")}

_WORDS = {
    "queen": "reine",
    "queens": "reines",
    "1": "un seul, une seule",
    "pair": "paire, paires, pair, pairs",
    "2 pair": "double paire, doubles paires, double paires, double pair, de paires",
    "3 pair": "triple paire",
    "trips": "brelan, brelans, triple, triplette",
    "quads": "carré, carrés",
    "quints": "poker",
    "kind": "pareil, pareils, pareilles, identiques, de même valeur, de la même valeur, d' une sorte",
    "straight": "suite, suites, quinte, quintes, séquence",
    "consecutive": "qui se suivent, à la suite, d' affilée, consécutifs, consécutives",
    "flush": "couleur, couleurs, flush",
    "suited": "même couleur, assorties",
    "cards": "carte, cartes",
    "straight flush": "quint flush, quinteflush",
    "full": "full, main pleine",
    "royal": "royal, royale",
    "royal flush": "quinte royale",
    "(royal flush|straight ace high)": "suite royale",
    "five high": "blanche",
    "straight five high": "roue",
    "2 pair aces and eights": "main du mort, main de l' homme mort",
    "high": """
        hauteur, à hauteur, carte haute, haute carte, carte la plus haute, plus haute carte, carte forte,
        carte isolée, rien, sec, sèche, en tête""",
    "kicker": "kicker, kickers, acolyte, à côté",
    "with": "avec, accompagné, accompagnée, accompagnés, accompagnées, plus un, plus une",
    "and": "et",
    "over": "par, sur",
    "to": "jusqu', jusque, jusqua, jusquau, finit, finissant, se termine",
    "from": "à partir, partant, commençant, qui commence, qui part, depuis",
    "top": "top",
    "best": """
        max, maxi, maximum, maximale, maximal, meilleur, meilleure, meilleurs, meilleures, majeure, nuts, plus haut,
        plus haute, plus grand, plus grande, plus gros, plus grosse, plus fort, plus forte, plus hautes,
        plus grosses, plus fortes, par le haut""",
    "worst": """
        min, mini, minimale, minimal, pire, plus bas, plus basse, plus petit, plus petite, plus faible,
        plus petites, par le bas""",
    "big": "grand, grande, grosse, haut, haute",
    "(big|_)": "gros",
    "small": "petit, petite, bas, basse",
    "an": "un, une",
    "the": "le, la, l'",
    "les": "les, des, aux",
    "of": "de, d'",
    "du": "du",
    "at": "au, en, dans",
    "all": "tout, tous, toutes, que du, que des",
    "cancel": "non, nan, annule, oublie",
    "rather": """
        pardon, enfin, plutôt, ou plutôt, je veux dire, je voulais dire, attends, attend, attendez, en fait,
        finalement, oups, désolé, désolée, excuse, excuse moi, excusez moi, je corrige, je rectifie, correction,
        je me suis trompé, je me suis trompée, je me reprends, que dis je, autant pour moi, au temps pour moi""",
    "um": "euh, heu, heuu, euuh, hum, hmm, oh",
    "minimum": "minimum",
    "or": "ou, ou bien, ou alors, soit, voire",
    "not": """
        pas, ne, n', ni, sans, sauf, aucun, aucune, jamais, plus, moins, mieux, mais, presque, au plus, au dessus,
        dessus, dessous, sous, supérieur, supérieure, inférieur, inférieure, bat, contre, si, autre, deuxième,
        second, seconde, ton, ta, tes, votre, vos, son, sa, ses, menteur, menteuse, bluff, passe, tirage, fois,
        faux, rouge, rouges, noir, noire, noirs, as tu, en ai""",
    "joker": "joker, jokers",
}

_LOOSE_WORDS = {
    "ace": "l as, las",
    "of ace": "d as, das",
    "of 8": "dhuit, d huit",
    "of 2": "d' eux",
    "king": "roy",
    "high": "carré haute, auteur",
    "jack": "valais, vallet",
    "set": "set",
    "misheard 7": "cette",
    "misheard 10": "dis",
    "sevens": "septs",
    "eights": "huits",
    "nines": "neufs",
    "fives": "cinqs",
    "fours": "quatres",
    "hearts": "chœur",
    "spades": "pic, pics",
    "pair": "père, pères, double",
    "straight": "suit, quint",
    "full": "foule, ful",
    "flush": "floche",
    "the": "l",
}

# Numbers and "as" have no plural, so the words round them must say which are counts, which sets and which single cards.
_SAME = r"\b(?:10|[2-9]|ace)\b"
_REWRITES = (
    # Dictation's "set", "cette" and "dis" are ranks only where a rank is due.
    (r"\b([2-5]|of|at|les|high|and) set\b(?! of)", r"\1 7"),
    (r"\bset\b", "trips"),
    (r"\b([2-5]|of|at|les|high) misheard\b", r"\1"),
    (r"\bmisheard \d+", ""),
    # "De cinq à neuf" is a run. "Suite du cinq" may start or end there, and "suite de cinq" may count its cards.
    (r"\ba\b", "at"),
    (r"(?:\bof |\bdu )?(?:the )?(SINGULAR) (?:to )?at (?:the )?(?=SINGULAR)(?!.*(?:full|pair))", r"\1 to "),
    (r"(?<=straight )du\b", "(from|of)"),
    (r"\bdu\b", "of"),
    (r"(?<=straight )of 5$", r"(|five)"),
    # "Full aux rois par les quatre" names the three first, so "par" before any rank is not clear.
    (r"\bfull over\b(?=.*RANK.*RANK)", "full ?"),
    (r"\b(straight|flush|SUIT) over\b", r"\1 at"),
    # "Les dix" and "paire de dix" are plural, but "les quatre rois" counts.
    (r"\bles (?=2 (?:\w+ )?pair|[2-5] RANK)", ""),
    (r"(?:\bles|SET of) SINGULAR", r"\g<0>+s"),
    (r"\bles\b", "the"),
    (r"(PLURAL and) of (SINGULAR)", r"\1 \2+s"),
    # Dictation writes "deux" for "de".
    (r"(?<!2 )(SET) 2 (?=PLURAL$)", r"\1 of "),
    (r"(?<!2 )(SET) 2 (SINGULAR)$", r"\1 (of|two) \2"),
    # Two ranks straight after "full" or "double paire" are its two sets.
    (r"(full|2 pair)( ,)?( at)? (RANK)( ,)? (RANK)(?=$| with| kicker| ,(?! RANK)| and an)", r"\1 <\4 \6>"),
    (r"(?<=full )<3 (PLURAL|ace)>", r"(threes \1+s|3 \1+s)"),
    (r"<(\w+) (\w+)>", r"\1+s \2+s"),
    # "Deux deux trois trois" and "six as" may be cards.
    (r"^([23]) \1 (?=[23] SINGULAR$)", r"(\1|\1+1) \1 "),
    (r"^(?:[6-9]|10) ace$", r"\g<0> ?"),
    # Counts: "trois sept", "trois sept et deux huit", "brelan de rois et deux as".
    (r"(^|full |2 pair )(, )?([23]) (RANK)( ,| and| with| over)* ([23]) (RANK)(?! RANK)", r"\1\3 \4+s and \6 \7+s"),
    (rf"^([2-5]) ({_SAME})(?! RANK| HAND| high| of| kicker)(?!.*(?:straight|flush))(?!(?: , RANK){{3}})", r"\1 \2+s"),
    (r"^([2-5]) (SINGULAR) (SINGULAR(?: kicker)?)$", r"\1 (\2|\2+s) \3"),
    (rf"(PLURAL(?: ,| and)*) ([23]) ({_SAME})$", r"\1 \2 \3+s"),
    (rf"(PLURAL with) 2 ({_SAME})$", r"\1 2 \2+s"),
    (rf"(PLURAL with) 3 ({_SAME})$", r"\1 3 (\2|\2+s)"),
    # "Rois et dix" is two pair, since a kicker would be "un dix". "As et dix" may be either.
    (rf"^(PLURAL and) ({_SAME})(?! RANK| kicker| and RANK)", r"\1 \2+s"),
    (rf"^({_SAME}) (and PLURAL)", r"\1+s \2"),
    (rf"^({_SAME}) and ({_SAME})(?=$| with)", r"(\1 and \2|\1+s and \2+s)"),
    (rf"^((?:an )?SET of PLURAL and) ({_SAME})$", r"\1 (\2|\2+s)"),
)

VOCABULARY = Vocabulary(
    ranks=_RANKS,
    suits=_SUITS,
    rank_letters={"a": 14, "r": 13, "d": 12, "v": 11},
    suit_letters={"p": "s", "pi": "s", "c": "hdc", "co": "h", "ca": "d", "k": "d", "t": "c", "tr": "c"},
    words=_WORDS,
    loose_words=_LOOSE_WORDS,
    fillers=FILLERS,
    rewrites=_REWRITES,
    speech=SPEECH,
)
