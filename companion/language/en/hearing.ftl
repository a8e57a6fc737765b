# What the recogniser listens for: lists, separated by commas. Nobody reads these.

hearing-lead-ins = no
hearing-asides = bluff, liar, nuts, challenge, rubbish, not, don’t, never, show, cards, last, no way, no chance, lying, bluffing, prove, doubt, did
hearing-articles = a, an, one
# A short call with one of these sounds like nothing else that people say.
hearing-telltales = high
# Said by themselves, these challenge the last call.
hearing-shouts = bluff, nuts, liar, you liar, I call bluff, I call nuts, you’re bluffing, you’re lying, challenge, menteur

# The words around a call, which say how it was meant. The longest entry that fits is the one that counts.

# These leave it a call by itself.
hearing-interjections =
    a, an, the, um, er, erm, uh, hmm, okay, ok, well, right, so, yes, yeah, please, then, bluff, liar, nuts, challenge,
    that’s right, thanks, mate
# These make it a call among other words.
hearing-introductions =
    I call, I bid, I say, I’ll say, I’ll go, I’m going, I go, I raise, I’ll raise, I raise to, raise to, let’s say, let’s go,
    I think, I reckon, I bet, I believe, it’s, it is, that’s, that is, my call is, the call is, the bid is, at least, I, it, again,
    for sure, of course, obviously, definitely, come on, on, calling bluff on, I call bluff on
# After an apology or a "no", these make it a confession.
hearing-holdings = I have, I’ve got, I’ve, I have got, I got, got, I hold, I’m holding, there’s, there is, there are, we have, we’ve got
# These give what somebody called.
hearing-reports =
    said, he said, she said, you said, they said, called, he called, she called, you called, they called, he bid, she bid, you bid,
    it was, that was, the call was, the bid was, my call was, my bid was, I called, he says, she says
hearing-corrections = no, nope, sorry, correction, I said, I meant, I mean, actually, make that, wait, hang on, hold on
# In its clause, these deny, recall or ask about a hand.
hearing-denials =
    not, never, don’t, didn’t, doesn’t, haven’t, hasn’t, hadn’t, isn’t, wasn’t, aren’t, weren’t, can’t, couldn’t, wouldn’t, ain’t,
    no way, no chance, nobody, without, had, once, ago, earlier, before, yesterday, remember, thought, wish, hoped, hoping, wanted,
    needed, need, nearly, almost, if, should, could, would, last time, last round, last week, last night, last game, next time,
    did, do you, does, was it, was that, is it, is that, is this, are there, is there, have you, has he, has she, was the call,
    who, what, why, where, when, how, or, like, the cards make, missing, beats, higher than
# These deny that it was the call, and so object to its read-back.
hearing-retractions =
    never said, didn’t say, did not say, didn’t call, never called, it wasn’t, it was not, that wasn’t, that’s not, that’s wrong, wrong
# Anywhere in the utterance, these make it a confession.
hearing-confessions =
    only, just, all I have, all I’ve got, all I got, all I had, that’s all, I lied, I lie, I was lying, I was bluffing, I bluffed,
    you got me, I admit, I confess, I’m afraid
# A few words that end on one of these go on after a pause: “I never said… three kings”.
hearing-unfinished = said, say, called, had, have, got, was, only, just, not

# Replies to a prompt

hearing-yes = yes, yeah, yep, correct, that’s right, it is
hearing-no = no, nope, wrong, it isn’t
hearing-first = the first, the first one, first one
hearing-second = the second, the second one, second one
hearing-no-card = not a card, it’s not a card
hearing-bought = bought, bought it, buy
hearing-flipped = flipped, flipped it, flip, turned over
hearing-suit = { SUIT($suit) }, { SUIT($suit, form: "plural") }
hearing-rank = { RANK($rank) }
hearing-card =
    { $suit ->
        [none] joker, the joker, a joker
       *[other] { RANK($rank) } of { SUIT($suit, form: "plural") }, the { RANK($rank) } of { SUIT($suit, form: "plural") }
    }

# Mayhem's bets

hearing-check = check, I check, I’ll check
hearing-match = call, I call, I’ll call, I’ll see you, I’ll see that, I’ll call that, I match
hearing-fold = fold, I fold, I’ll fold, I’m out, I’m folding
# An amount may follow these.
hearing-bet = bet, I bet, I’ll bet, I’m betting, I open with
hearing-raise = raise, I raise, I’ll raise, raise by, I raise by, raise you, I raise you, I’ll raise you, call and raise, I see you and raise
hearing-raise-to = raise to, I raise to, I’ll raise to, raise it to, make it
# These are a move with no amount.
hearing-bare-bet = bet, I’ll bet
hearing-bare-raise = raise, I raise, I’ll raise
hearing-chips = chips, chip, more
# Beside an amount these make it another, which is not listened for.
hearing-other-numbers = hundred, thousand, million, grand, zero, half, point, dozen
# These sound like one another, so they are always asked about.
hearing-alike-amounts =
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, thirty, forty, fifty, sixty, seventy, eighty, ninety
# From 1 to 100. A slash parts two ways to say one.
hearing-amounts =
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
    seventeen, eighteen, nineteen, twenty, twenty one, twenty two, twenty three, twenty four, twenty five, twenty six,
    twenty seven, twenty eight, twenty nine, thirty, thirty one, thirty two, thirty three, thirty four, thirty five,
    thirty six, thirty seven, thirty eight, thirty nine, forty, forty one, forty two, forty three, forty four,
    forty five, forty six, forty seven, forty eight, forty nine, fifty, fifty one, fifty two, fifty three, fifty four,
    fifty five, fifty six, fifty seven, fifty eight, fifty nine, sixty, sixty one, sixty two, sixty three, sixty four,
    sixty five, sixty six, sixty seven, sixty eight, sixty nine, seventy, seventy one, seventy two, seventy three,
    seventy four, seventy five, seventy six, seventy seven, seventy eight, seventy nine, eighty, eighty one, eighty two,
    eighty three, eighty four, eighty five, eighty six, eighty seven, eighty eight, eighty nine, ninety, ninety one,
    ninety two, ninety three, ninety four, ninety five, ninety six, ninety seven, ninety eight, ninety nine,
    a hundred / one hundred / hundred
