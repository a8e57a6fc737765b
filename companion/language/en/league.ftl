# The league and the end-of-night card.

losses-by-round = rounds lost, round by round
chips-by-deal = chips, deal by deal
