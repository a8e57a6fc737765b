# Le classement et le bilan de la soirée.

losses-by-round = manches perdues, manche par manche
chips-by-deal = jetons, donne par donne
