# Le classement et le bilan de la soirée.

losses-by-round = manches perdues, manche par manche
chips-by-deal = jetons, donne par donne
carried-on = Reprise un autre soir, après la manche { $rounds }
payment =
    { $debtor } paie { $chips ->
        [none] { NUMBER($money, minimumFractionDigits: 2, maximumFractionDigits: 2) } à { $creditor }
        [one] 1 jeton à { $creditor }{ payment-in-money }
       *[other] { $chips } jetons à { $creditor }{ payment-in-money }
    }
payment-in-money =
    { $money ->
        [none] { "" }
       *[other] , soit { NUMBER($money, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }

## Le palmarès

award-title =
    { $kind ->
       *[champion] Vedette de la soirée
        [boldest_call] L'annonce vraie la plus culottée
        [highest_call] La plus haute annonce vraie
        [challenger] Le meilleur flair
        [bluffer] Le plus de bluffs démasqués
        [survivor] Intouchable
        [biggest_win] Le plus gros gain
    }
points-scored =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
right-challenges = a vu juste { $right } fois sur { $made }
times-caught =
    { $times ->
        [1] une fois
        [2] deux fois
       *[other] { $times } fois
    }
safe-run = { $rounds } manches d'affilée sans perdre
chips-in-one-deal =
    { $chips ->
        [one] 1 jeton
       *[other] { $chips } jetons
    } en une donne
