# Ce que la reconnaissance écoute : des listes, séparées par des virgules. Personne ne les lit.

hearing-lead-ins = non
hearing-asides = menteur, menteuse, bluff, nuts, mens, bluffes, pas, ne, montre, cartes, était, avais, avait, n'y, dernière, fais, voir
hearing-articles = un, une
# Une annonce courte avec l’un de ces mots ne ressemble à rien d’autre qui se dise.
hearing-telltales = brelan, hauteur
# Dits seuls, ceux-ci contestent la dernière annonce.
hearing-shouts = menteur, menteuse, bluff, nuts, tu mens, tu bluffes, liar

# Les mots autour d'une annonce, qui disent dans quel sens elle est dite. C'est l'entrée la plus longue qui compte.

# Ceux-ci la laissent seule. Le modèle écrit souvent « eux » pour « euh ».
hearing-interjections =
    un, une, le, la, l', euh, heu, eux, bon, ben, bah, alors, allez, ok, d'accord, oui, ouais, voilà, donc, menteur, menteuse, bluff, nuts,
    c'est ça, s'il te plaît, merci
# Ceux-ci en font une annonce parmi d'autres mots.
hearing-introductions =
    j'annonce, je dis, moi je dis, je monte à, je relance, je tente, disons, je crois, je pense, je crois que, je pense que,
    je crois qu', je pense qu', je parie, c'est, moi, au moins, l'annonce est, bien sûr, évidemment, je l'ai, encore
# Après une excuse ou un « non », ceux-ci en font un aveu.
hearing-holdings = j'ai, il y a, y a, on a, je tiens
# Ceux-ci rapportent ce que quelqu'un a annoncé.
hearing-reports =
    a dit, il a dit, elle a dit, tu as dit, t'as dit, vous avez dit, il a annoncé, elle a annoncé, tu as annoncé, j'ai annoncé,
    avait dit, il avait dit, elle avait dit, tu avais dit, t'avais dit, c'était, l'annonce était, l'annonce c'était
hearing-corrections = non, no, nan, pardon, désolé, désolée, correction, j'ai dit, je voulais dire, plutôt, en fait, attends, attendez
# Dans sa proposition, ceux-ci nient, rappellent ou demandent une main.
hearing-denials =
    ne, n', pas, jamais, aucun, aucune, personne, sans, impossible, avais, avait, aviez, eu, j'ai fait, hier, avant, tout à l'heure,
    dernier, dernière, souviens, rappelles, croyais, pensais, espérais, voulais, presque, failli, si, aurais, aurai, aurait, dû dire,
    du dire, est-ce, était-ce, as-tu, a-t-il, a-t-elle, qui, quoi, pourquoi, comment, quand, ou, comme, les cartes font, manque, faut, bat
# Ceux-ci nient que ce soit l'annonce, et s'opposent donc à sa relecture.
hearing-retractions = pas dit, jamais dit, pas annoncé, c'était pas, n'était pas, c'est pas, n'est pas, pas du tout
# Où qu'ils soient, ceux-ci en font un aveu.
hearing-confessions =
    juste, seulement, j'ai que, n'ai que, n'ai qu', j'ai qu', a que, a qu', c'est tout, tout ce que j'ai, j'ai menti, je mentais,
    je bluffais, j'ai bluffé, j'avoue, tu m'as eu
# Quelques mots qui finissent par l'un de ceux-ci continuent après une pause : « j'ai pas dit… trois rois ».
hearing-unfinished = dit, annoncé, avais, avait, eu, ai, était, que, seulement, juste

# Les réponses à une question

hearing-yes = oui, ouais, exact, c'est ça, tout à fait
hearing-no = non, nan, pas du tout
hearing-first = le premier, la première
hearing-second = le deuxième, la deuxième, le second, la seconde
hearing-no-card = pas une carte, c'est pas une carte, ce n'est pas une carte
hearing-bought = achetée, acheté
hearing-flipped = retournée, retourné
hearing-suit = { SUIT($suit) }, { SUIT($suit, form: "plural") }
hearing-rank = { RANK($rank) }
hearing-card =
    { $suit ->
        [none] joker, le joker, un joker
       *[other]
            { RANK($rank) } de { SUIT($suit) },
            { $rank ->
                [14] l'as
                [12] la dame
               *[other] le { RANK($rank) }
            } de { SUIT($suit) }
    }

# Les mises du Mayhem

hearing-check = parole, check, je check
hearing-match = je suis, suivi, je paie, payé, je te suis, je call, call
hearing-fold = je me couche, couché, je passe, j'abandonne, je fold, fold
# Un montant peut suivre ceux-ci.
hearing-bet = je mise, mise, mise de, je parie, j'ouvre à
hearing-raise = je relance de, relance de, je relance, relance, je suis et je relance de
hearing-raise-to = je relance à, relance à, je monte à
# Ceux-ci sont un coup sans montant.
hearing-bare-bet = je mise
hearing-bare-raise = je relance, relance
hearing-chips = jetons, jeton
# À côté d'un montant, ceux-ci en font un autre, qui n'est pas écouté.
hearing-alike-amounts = treize, seize
hearing-other-numbers = cent, mille, million, zéro, demi, virgule, septante, nonante
# De 1 à 100. Une barre oblique sépare deux façons de dire le même.
hearing-amounts =
    un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dix sept,
    dix huit, dix neuf, vingt, vingt et un, vingt deux, vingt trois, vingt quatre, vingt cinq, vingt six, vingt sept,
    vingt huit, vingt neuf, trente, trente et un, trente deux, trente trois, trente quatre, trente cinq, trente six,
    trente sept, trente huit, trente neuf, quarante, quarante et un, quarante deux, quarante trois, quarante quatre,
    quarante cinq, quarante six, quarante sept, quarante huit, quarante neuf, cinquante, cinquante et un,
    cinquante deux, cinquante trois, cinquante quatre, cinquante cinq, cinquante six, cinquante sept, cinquante huit,
    cinquante neuf, soixante, soixante et un, soixante deux, soixante trois, soixante quatre, soixante cinq,
    soixante six, soixante sept, soixante huit, soixante neuf, soixante dix, soixante et onze, soixante douze,
    soixante treize, soixante quatorze, soixante quinze, soixante seize, soixante dix sept, soixante dix huit,
    soixante dix neuf, quatre vingt, quatre vingt un, quatre vingt deux, quatre vingt trois, quatre vingt quatre,
    quatre vingt cinq, quatre vingt six, quatre vingt sept, quatre vingt huit, quatre vingt neuf, quatre vingt dix,
    quatre vingt onze, quatre vingt douze, quatre vingt treize, quatre vingt quatorze, quatre vingt quinze,
    quatre vingt seize, quatre vingt dix sept, quatre vingt dix huit, quatre vingt dix neuf, cent
