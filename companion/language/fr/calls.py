"""The French words for calls, and the plain words that each one means. Accents are ignored."""

from companion.language.calls.vocabulary import Vocabulary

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
    "trips": "brelan, brelans, triple, triplette",
    "quads": "carré, carrés",
    "quints": "poker",
    "kind": """
        pareil, pareils, pareilles, identiques, de même valeur, de la même valeur, d' une sorte""",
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
        hauteur, à hauteur, carte haute, haute carte, carte la plus haute, plus haute carte, carte forte, carte isolée,
        rien, sec, sèche, en tête""",
    "kicker": "kicker, kickers, acolyte, à côté",
    "with": "avec, accompagné, accompagnée, accompagnés, accompagnées, plus un, plus une",
    "and": "et",
    "over": "par, sur",
    "to": "jusqu', jusque, jusqua, jusquau",
    "from": "à partir, partant, commençant, qui commence, qui part, depuis",
    "top": "top",
    "best": """
        max, maxi, maximum, maximale, maximal, meilleur, meilleure, majeure, nuts, plus haut, plus haute, plus grand,
        plus grande, plus gros, plus grosse, plus fort, plus forte, par le haut""",
    "worst": """
        min, mini, minimale, minimal, pire, plus bas, plus basse, plus petit, plus petite, plus faible, par le bas""",
    "big": "grand, grande, gros, grosse, haut, haute",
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
        pardon, enfin, plutôt, ou plutôt, je veux dire, je voulais dire, attends, attend, attendez, en fait, finalement,
        oups, désolé, désolée, excuse, excuse moi, excusez moi, je corrige, je rectifie, correction, je me suis trompé,
        je me suis trompée, je me reprends, que dis je, autant pour moi, au temps pour moi""",
    "or": "ou, ou bien, ou alors, soit, voire",
    "not": """
        pas, ne, n', ni, sans, sauf, aucun, aucune, jamais, plus, moins, mieux, mais, presque, au plus, au dessus,
        dessus, dessous, sous, supérieur, supérieure, inférieur, inférieure, bat, contre, si, autre, deuxième, second,
        seconde, ton, ta, tes, votre, vos, son, sa, ses, menteur, menteuse, bluff, passe, tirage, fois, faux""",
    "joker": "joker, jokers",
}

_LOOSE_WORDS = {
    "ace": "l as, las",
    "of ace": "d as, das",
    "of 8": "dhuit",
    "of 2": "d' eux",
    "king": "roy",
    "jack": "valais, vallet",
    "set": "set",
    "7": "cette, septs",
    "10": "dis",
    "eights": "huits",
    "nines": "neufs",
    "fives": "cinqs",
    "fours": "quatres",
    "hearts": "chœur",
    "spades": "pic, pics",
    "pair": "père, pères, double",
    "straight": "suit, quint",
    "full": "foule, ful",
    "the": "l",
}

_FILLERS = """
    je, j', j ai, jai, moi, me, m', tu, t', te, toi, il, elle, on, nous, vous, y, ya, y a, il y a, il y en a, y en a,
    on a, il a, elle a, tu as, t' as, ça, ce, c', cest, c est, ai, avons, est, sont, suis, sera, fait, ça fait, doit,
    avoir, aurait, aura, que, qu', quil, quon, quoi, je dis, je te dis, je vous dis, moi je dis, dit, dire, dirais,
    dirai, disons, on va dire, vais, annonce, jannonce, annoncer, déclare, propose, parie, tente, tenter, joue, mise,
    pense, crois, sens, vois, suppose, imagine, jure, assure, promets, affirme, tiens, prends, mets, mettons, relance,
    monte, surenchéris, monte à, relance à, passe à, pars sur, partir sur, ouvre, ouvre avec, commence par,
    commence avec, à mon avis, selon moi, pour moi, d' après moi, il me semble, au moins, au minimum, juste, seulement,
    simplement, tout simplement, vraiment, franchement, honnêtement, sérieux, sérieusement, carrément, sûr, sûre,
    bien sûr, sûrement, certainement, évidemment, forcément, clairement, probablement, peut être, sans doute, facile,
    facilement, tranquille, cash, direct, promis, juré, sans mentir, sans bluff, sans bluffer, sans blague,
    sans hésiter, sans kicker, pas moins, pourquoi pas, s' il te plaît, s' il vous plaît, sil te plaît, sil vous plaît,
    stp, svp, merci, ok, okay, d' accord, daccord, oui, ouais, bon, ben, bah, beh, bien, eh, et bien, hé, euh, heu, hum,
    hmm, oh, hein, hop, et hop, bim, boum, alors, allez, allons y, vas y, donc, du coup, voilà, et voilà, voici, bref,
    genre, puis, encore, aussi, déjà, maintenant, ici, quand même, écoute, écoutez, regarde, attention, mdr, lol, mon,
    ma, mes, gars, les gars, mec, mecs, les mecs, pote, potes, les potes, ami, amis, les amis, les copains, les filles,
    vieux, mon grand, mon petit, ma grande, frère, frérot, cher, chère, chéri, chérie, monsieur, madame, messieurs,
    mesdames et messieurs, putain, à toi, à vous, pour toi, pour vous, à ton tour, à toi de jouer, qui dit mieux, beau,
    belle, joli, jolie, bonne, simple, servi, servie, servis, main, jeu, table, sur table, sur la table,
    en tout, au total, à nous tous, entre nous, cette fois, cette fois ci, ce coup ci, ce soir, tout de suite,
    pour commencer, possible"""

# Numbers and "as" have no plural, so the words round them must say which are counts, which sets and which single cards.
_SAME = r"\b(?:10|[2-9]|ace)\b"
_REWRITES = (
    (r"\b([2-5]|of|at|les|high|and) set\b(?! of)", r"\1 7"),
    (r"\bset\b", "trips"),
    (r"\ba\b", "at"),
    (r"(?:\bof |\bdu )?(?:the )?(SINGULAR) (?:to )?at (?:the )?(?=SINGULAR)(?!.*(?:full|pair))", r"\1 to "),
    (r"\bdu\b(?<=straight du)", "(from|of)"),
    (r"\bdu\b", "of"),
    (r"(?<=straight )of 5$", r"(|five)"),
    # "Full aux rois par les quatre" names the three first, so "par" before any rank is not clear.
    (r"\bfull over\b(?=.*RANK.*RANK)", "full ?"),
    (r"\b(straight|flush|SUIT) over\b", r"\1 at"),
    (r"\bles (?=2 pair|[2-5] RANK)", ""),
    (r"(?:\bles|SET of)\b (?=SINGULAR)", r"\g<0>+"),
    (r"\+(SINGULAR)", r"\1+s"),
    (r"\bles\b", "the"),
    (r"(PLURAL and) of (SINGULAR)", r"\1 \2+s"),
    # Dictation writes "deux" for "de".
    (r"(?<!2 )(SET) 2 (?=PLURAL$)", r"\1 of "),
    (r"(?<!2 )(SET) 2 (SINGULAR)$", r"\1 (of|two) \2"),
    # Two ranks straight after "full" or "double paire" are its two sets.
    (r"(full|2 pair)( ,)?( at)? (RANK)( ,)? (RANK)(?=$| with| kicker| ,(?! RANK)| and an)", r"\1 <\4 \6>"),
    (r"(?<=full )<3 (PLURAL|ace)>", r"(threes \1+s|3 \1+s)"),
    (r"<(\w+) (\w+)>", r"\1+s \2+s"),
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
    fillers=_FILLERS,
    rewrites=_REWRITES,
    speech=SPEECH,
)
