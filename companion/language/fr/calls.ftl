# Pourquoi un texte n'est pas lu comme une annonce.

## Illisible

said-too-long = Une annonce fait au plus { $most } caractères.
said-unknown-word = « { $word } » ne fait partie d'aucune annonce. Essayez par exemple « paire de rois » ou « suite au neuf ».
said-near-word = « { $word } » ne fait partie d'aucune annonce. Vouliez-vous dire « { $near } » ?
said-wild-card = Une annonce ne parle pas des jokers : nommez la main qu'ils forment.
said-no-hand = Nommez une main, comme « paire de rois » ou « suite au neuf ».
said-count-alone = Dites combien de cartes et de quelle valeur, comme « brelan » ou « trois dames ».
said-up-alone = Dites quelle est la plus haute paire, comme « double paire aux rois ».
said-run-without-straight = Pour des cartes qui se suivent, dites « suite » et la plus haute.

## Impossible

said-two-suits = Seules une couleur et une quinte flush se disent à pique, à cœur, à carreau ou à trèfle, et à un seul des quatre.
said-three-pairs = Trois paires ne font pas une main. Pour trois cartes de même valeur, dites « brelan ».
said-six-of-a-kind = Une main compte au plus cinq cartes de même valeur.
said-six-cards = Cela fait plus de cinq cartes.
said-two-hands = Cela fait plus d'une main de cinq cartes.
said-kicker-after-run = Une suite ou une couleur compte déjà cinq cartes : elle ne prend pas de kicker.
said-kicker-after-five =
    { $kind ->
        [full_house] Un full
       *[other] Un poker
    } compte déjà cinq cartes : il ne prend pas de kicker.
said-low-royal = Une quinte flush royale monte à l'as. Pour une plus basse, dites « quinte flush ».
said-flush-ranks = Une couleur s'annonce par sa seule plus haute carte, comme « couleur à pique hauteur valet ».
said-broken-run = Une suite est faite de cinq valeurs qui se suivent, et l'as n'en occupe qu'un bout.
said-lower-pair-up = La paire annoncée en premier doit être la plus haute.

## Ambigu

said-in-doubt =
    { $second ->
        [none] Vouliez-vous dire « { $first } » ?
       *[other] Vouliez-vous dire « { $first } » ou « { $second } » ?
    }
said-number-twice = Cela peut être une paire { RANK($number, form: "of") }, ou { RANK($number) } cartes de cette valeur.
said-two-kinds = Cela fait deux sortes de main. Annoncez-en une seule.
said-suited-straight = Une suite n'a pas de couleur. Si ses cinq cartes ont la même, dites « quinte flush ».
said-over = Cela peut être une double paire ou un full. Dites « double paire aux rois par les quatre » ou « full aux rois par les quatre ».
said-kicker-before-pairs = Nommez les deux paires avant d'ajouter un kicker.
said-kicker-before-rank =
    Nommez { $kind ->
        [two_pair] la seconde paire
       *[other] la valeur
    } avant d'ajouter un kicker.
said-lesser-set-first =
    Nommez d'abord { $kind ->
        [full_house] le brelan
       *[other] la plus haute paire
    }.
