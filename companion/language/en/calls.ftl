# Why some text is not read as a call.

## Unreadable

said-too-long = A call is at most { $most } characters.
said-unknown-word = “{ $word }” is not part of any call. Try something like “pair of kings” or “straight, nine high”.
said-near-word = “{ $word }” is not part of any call. Did you mean “{ $near }”?
said-wild-card = A call does not mention wild cards: name the hand that they make.
said-no-hand = Name a hand, like “pair of kings” or “straight, nine high”.
said-count-alone = Say how many of which rank, like “three of a kind” or “three queens”.
said-up-alone = Say which pair is up, like “kings up”.
said-run-without-straight = For a run of cards, say “straight” and its top card.

## Impossible

said-two-suits = Only a flush or a straight flush names a suit, and then only one.
said-three-pairs = There is no hand of three pairs. For three of a kind, say “three of a kind”.
said-six-of-a-kind = A hand holds at most five of a kind.
said-six-cards = That is more than five cards.
said-two-hands = That is more than one hand of five cards.
said-kicker-after-run = A straight or a flush is five cards already, so it takes no kicker.
said-kicker-after-five =
    { $kind ->
        [full_house] A full house
       *[other] A five of a kind
    } is five cards already, so it takes no kicker.
said-low-royal = A royal flush is ace high. For a lower one, say “straight flush”.
said-flush-ranks = A flush is called by its top card alone, like “spade flush, jack high”.
said-broken-run = A straight is five ranks in a row, and does not wrap round the ace.
said-lower-pair-up = The pair that is up must be the higher one.

## Ambiguous

said-in-doubt =
    { $second ->
        [none] Did you mean “{ $first }”?
       *[other] Did you mean “{ $first }” or “{ $second }”?
    }
said-number-twice = Say “pair of { RANK($number, form: "plural") }” or “{ $number } { RANK($number, form: "plural") }”.
said-two-kinds = That names two kinds of hand. Call one of them.
said-suited-straight = A straight has no suit. If it is all of one suit, say “straight flush”.
said-over = “Over” could mean two pair or a full house. Say “kings and fours” or “kings full of fours”.
said-kicker-before-pairs = Name both pairs before adding a kicker.
said-kicker-before-rank =
    Name the { $kind ->
        [two_pair] second pair
       *[other] rank
    } before adding a kicker.
said-lesser-set-first =
    Name the { $kind ->
        [full_house] three
       *[other] higher pair
    } first.
