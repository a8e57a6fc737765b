# The league and the end-of-night card.

losses-by-round = rounds lost, round by round
chips-by-deal = chips, deal by deal
carried-on = Carried on another night, after round { $rounds }
payment =
    { $debtor } pays { $creditor } { $chips ->
        [none] { NUMBER($money, minimumFractionDigits: 2, maximumFractionDigits: 2) }
        [one] 1 chip{ payment-in-money }
       *[other] { $chips } chips{ payment-in-money }
    }
payment-in-money =
    { $money ->
        [none] { "" }
       *[other] , which is { NUMBER($money, minimumFractionDigits: 2, maximumFractionDigits: 2) }
    }

## Awards

award-title =
    { $kind ->
       *[champion] Player of the night
        [boldest_call] Boldest true call
        [highest_call] Highest true call
        [challenger] Sharpest challenger
        [bluffer] Caught bluffing most
        [survivor] Untouchable
        [biggest_win] Biggest win
    }
points-scored =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
right-challenges = right { $right } of { $made }
times-caught =
    { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }
safe-run = { $rounds } rounds in a row without losing
chips-in-one-deal =
    { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    } in one deal
