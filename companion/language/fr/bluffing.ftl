# Poker Menteur et Liar's Poker.
poker-menteur = Poker Menteur
liars-poker = Liar's Poker

## Refus

no-five-of-a-kind = On ne peut pas annoncer de poker, car rien ne sert de joker ce soir.
no-kickers = Au { $title }, on n'ajoute pas de carte à une annonce.
game-is-over = { $result }. La partie est finie : lancez-en une autre, ou annulez.
no-challenge = Personne n'a encore contesté.
round-already-over = La manche { $round } était déjà finie : { $loser } l'a perdue. Votre saisie n'a pas été prise en compte.
challenge-first = Contestez d'abord : on ne saisit que l'annonce contestée.
already-challenged = { $name } a déjà contesté.
nothing-to-change = Précisez ce qui change : la place qui a contesté, celle qui a annoncé, ou Nuts.
challenge-unchanged = C'est déjà le défi en cours.
only-challenger-withdraws = Il n'y a que { $name } qui puisse retirer ce défi.
card-is-down = Une carte est posée : le défi est maintenu.
not-in-round = { $name } ne joue pas cette manche.
no-nuts = Cette partie se joue sans Nuts.
no-call-yet = Il n'y a pas encore d'annonce à contester.
only-next-answers =
    { $name } a annoncé : seule la personne à sa { $direction ->
        [right] droite
       *[left] gauche
    } peut répondre.
last-call-was-by = C'est { $name } qui a fait la dernière annonce.
own-call = On ne conteste pas sa propre annonce.
no-more-calls = La dernière annonce est contestée : on n'annonce plus.
not-your-call = C'est à { $name } d'annoncer.
not-higher = « { $call } » ne bat pas « { $floor } ».
lower-than-doubtful = « { $call } » ne bat pas « { $floor } ». Était-ce { $floor } ?
say-it-again = Je n'ai pas bien compris. Répétez la correction.
recount-fails = La caméra en voit maintenant { $seen }, pour { $dealt } cartes distribuées. Vérifiez sur un téléphone.
not-all-shown = { $dealt } cartes ont été distribuées, et en voilà { $given }. Saisissez-les toutes ou, après un Bluff, seulement celles qui prouvent l'annonce.
wrong-number-shown = Montrez de 1 à { $dealt } cartes, pas { $given }. Pour n'en montrer aucune, concédez.
nothing-to-correct = Précisez quelle carte est mal lue, ou laquelle ajouter.
cards-were-entered = Ces cartes ont été saisies à la main. Pour les changer, saisissez-les de nouveau.
card-has-gone = Cette carte ne fait plus partie des cartes montrées.
no-leftovers = Aucune carte n'est prise pour un reste de la manche précédente.
proposal-changed = Les cartes ont changé depuis cette proposition. Regardez de nouveau.
only-parties-concede = Il n'y a que { $challenger } ou { $caller } qui puisse concéder ce défi.
round-not-played = La manche { $round } n'a pas été jouée.
seat-not-in-round = La place { $seat } n'a pas joué la manche { $round }.
round-unchanged = La manche { $round } est déjà notée ainsi.
mid-round = On arrive et on change de place entre deux manches. Finissez d'abord celle-ci.
already-playing = { $name } joue déjà.
no-such-seat = Le { $title } n'a que { $seats } places.
seat-taken = La place { $seat } est prise.
seat-or-neighbour = Indiquez une place ou un voisin, pas les deux.
table-full = La table est complète.
no-cards-for-newcomer = Ce soir, il n'y a de cartes que pour { $most } joueurs. Un joueur éliminé peut quitter la table, sinon lancez une partie avec moins de cartes en main.
too-few-players = Il faut deux joueurs. Faites d'abord entrer quelqu'un, ou lancez une nouvelle partie.
bad-argument = Donnez une annonce, avec soit les cartes, soit l'annonce qu'elle doit battre.
name-everything =
    À cette table, on nomme tout : précisez { $lacks_ranks ->
        [no] la couleur
       *[yes] chaque valeur{ $lacks_suit ->
            [yes] { " " }et la couleur
           *[no] { "" }
        }
    }, comme « { $example } ».

## Ce qui a été fait

challenge-changed = Modifié : { $challenge }
challenge-withdrawn = { $name } retire son défi
call-rejected = L'annonce n'était pas « { $call } »
call-objected-to = Quelqu'un dit que l'annonce était « { $other } », et non « { $call } »
new-deal-noticed = Le jeu semble être passé à une nouvelle donne
still-the-same-deal = C'est toujours la même donne
cards-taken-away = On retire : { $cards }
card-confirmed = C'est bien { CARDS($card, form: "definite") }
card-corrected = Correction : { CARDS($old, form: "definite") } devient { CARDS($new, form: "definite") }
card-added = Carte ajoutée : { $card }
card-removed = Carte retirée : { $card }
leftovers-count = Les cartes restées sur la table comptent
leads-to = { $first }, donc { $then }
round-reopened = La manche { $round } est rouverte. { $correction }
round-void = Maldonne : la manche est annulée
round-amended = La manche { $round } est rectifiée : { $loser } la perd
round-struck-out = La manche { $round } est rayée
player-joins = { $name } s'installe à la place { $seat }
challenge-made =
    { $challenger } { $nuts ->
        [yes] dit « Nuts » à
       *[no] { $is_bid ->
            [yes] dit « Bluff » à
           *[no] dit « Menteur » à
        }
    } { $caller }
challenge-opened =
    { $challenger } dit « { $nuts ->
        [yes] Nuts
       *[no] { $is_bid ->
            [yes] Bluff
           *[no] Menteur
        }
    } »
call-entered-unowned =
    { $is_change ->
        [yes] Correction : l'annonce
       *[no] L'annonce
    } est « { $call } »
call-entered =
    { $is_change ->
        [yes] Correction : { $name }
       *[no] { $name }
    } annonce « { $call } »
cards-entered =
    { $count } { $count ->
        [one] carte saisie
       *[other] cartes saisies
    }{ $is_change ->
        [yes] { " " }à la place de la saisie précédente
       *[no] { "" }
    }
round-lost =
    { $name } { $conceded ->
        [yes] concède
       *[no] perd
    } la manche { $round }
player-leaves =
    { $name } quitte la table{ $voids_round ->
        [yes] , donc la manche est annulée
       *[no] { "" }
    }

## Verdicts

call-is-true =
    « { $call } », { $nuts ->
        [yes] c'est vrai, et rien ne fait mieux
       *[no] c'est vrai
    } : { $cards }.
higher-call-is-there =
    « { $call } », { $nuts ->
        [yes] c'est vrai, mais il y a mieux
       *[no] et cela compte, car il y a mieux
    }, « { $higher } » : { $cards }.
call-judged = { $caller } annonçait { $finding }
challenge-conceded =
    { $name } a concédé le défi{ $call ->
        [none] .
       *[other] { " " }sur « { $call } ».
    }
call-is-false = « { $call } », c'est faux : il faudrait { $missing }.
call-fails-anyway =
    « { $call } », { $nuts ->
        [yes] ce n'est pas le maximum
       *[no] c'est faux
    }, { $unread ->
        [one] quelle que soit la carte mal lue.
       *[other] quelles que soient les cartes mal lues.
    }
also-heard = On a aussi entendu { $calls }.
quoted = « { $call } »
loss-recorded = { $name } a perdu la manche.
amended-reason = { $amendment }. À l'origine : { $first }
game-won = { $name } gagne
nobody-left = Il ne reste personne
game-lost =
    { $count ->
        [0] La partie est finie
        [one] { $names } perd la partie
       *[other] { $names } perdent la partie
    }
unfinished =
    Inachevée après { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }

## La vue

too-many-seen = { $seen } cartes vues, pour { $dealt } distribuées. Touchez celle qui est en trop.
seen-of-dealt = Cartes vues : { $seen } sur { $dealt }
still-missing = Il faut encore { $missing }
cards-seen =
    { $seen ->
        [0] Pas encore de carte
        [one] { $seen } carte vue
       *[other] { $seen } cartes vues
    }
which-call =
    L'annonce, c'était { $has_more ->
        [yes] { $first }, { $second }, ou une autre ?
       *[no] { $first }, ou { $second } ?
    }
was-that-the-call = Était-ce { $call } ?
who-called = Qui a annoncé ? Appuyez sur votre bouton.
recount-label = Je l'ai retirée
same-deal-label = C'est la même donne
next-deal =
    { $is_bid ->
        [yes] { $dealer } distribue { $cards } cartes
       *[no] { $dealer } distribue à { $opener }
    }
bid-chance =
    Avec { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } en jeu, « { $bid } » { $precision ->
        [never] ne sort jamais
        [always] sort à tous les coups
        [under] sort moins de { $percent } % du temps
        [over] sort plus de { $percent } % du temps
        [about] sort environ { $percent } % du temps
       *[exactly] sort { $percent } % du temps
    }.

## Dit à voix haute

call-read-back = { CAPITAL($call) } ?
what-was-the-call = Quelle était l'annonce ?
press-once-or-twice = Appuyez sur le bouton de la table : une fois pour la première, deux fois pour la seconde.
press-to-challenge = Qui conteste ? Appuyez sur votre bouton.
objection-aloud = Objection.
show-the-cards = Montrez les cartes, ou maintenez votre bouton pour concéder.
too-few-aloud =
    Je vois { $seen } { $seen ->
        [one] carte
       *[other] cartes
    } sur { $dealt }. Étalez-les.
too-many-aloud =
    { $extra ->
        [one] Une carte de trop. Retirez-la,
       *[other] { $extra } cartes de trop. Retirez-les,
    } puis appuyez sur le bouton de la table.
stray-aloud = { CAPITAL(CARDS($card, form: "aloud")) } est une carte égarée. Retirez-la, et appuyez sur le bouton de la table.
leftovers-aloud = Des cartes n'ont pas bougé depuis la dernière manche. Si elles comptent, appuyez sur le bouton de la table.
still-missing-aloud = Il faut encore { $missing }. Maintenez votre bouton pour concéder.
is-this-a-new-deal = Est-ce une nouvelle donne ? Si vous avez perdu la dernière manche, maintenez votre bouton.
confirm-aloud = { $name } perd ? Confirmez avec le bouton de la table.
call-is-there =
    Les cartes font { $call }{ $wilds ->
        [0] .
        [1] , avec un joker.
       *[other] , avec des jokers.
    }
whatever-is-unread =
    Cela ne suffit pas, même avec { $unread ->
        [one] la carte mal lue.
       *[other] les cartes mal lues.
    }
call-found =
    { $nuts ->
        [yes] { $true ->
            [yes] Rien ne fait mieux.
           *[no] Ce n'est pas le maximum.
        }
       *[no] { $true ->
            [yes] C'est vrai.
           *[no] C'est faux.
        }
    }
    .or-1 =
        { $nuts ->
            [yes] { call-found }
           *[no] { $true ->
                [yes] Eh oui, c'est vrai.
               *[no] Eh non, c'est faux.
            }
        }
    .or-2 =
        { $nuts ->
            [yes] { call-found }
           *[no] { $true ->
                [yes] C'est bien vrai.
               *[no] C'est faux, du bluff.
            }
        }
spoken-loss =
    { $name } { $conceded ->
        [yes] concède
       *[no] perd
    }{ $is_out ->
        [yes] , et sort du jeu.
       *[no] { $deals ->
            [0] .
           *[other] , et distribue { $deals } cartes.
        }
    }
    .or-1 =
        { $name } { $conceded ->
            [yes] concède ce coup
           *[no] perd ce coup
        }{ $is_out ->
            [yes] , et sort du jeu.
           *[no] { $deals ->
                [0] .
               *[other] , et distribue { $deals } cartes.
            }
        }
    .or-2 =
        { $name } { $conceded ->
            [yes] concède la manche
           *[no] perd la manche
        }{ $is_out ->
            [yes] , et sort du jeu.
           *[no] { $deals ->
                [0] .
               *[other] , et distribue { $deals } cartes.
            }
        }

## Litiges

it-is-the-nuts = Rien ne fait mieux.
best-true-call = La meilleure annonce vraie est « { $call } ».
calls-compared =
    « { $call } » { $higher ->
        [yes] bat
       *[no] ne bat pas
    } « { $other } ».
