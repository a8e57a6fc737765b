# La conservation des parties.

## Refus

storage-failed =
    { $doing ->
        [open] Impossible d'ouvrir les parties enregistrées
        [back_up] Impossible de sauvegarder les parties
       *[write] L'enregistrement a échoué, donc rien n'a changé
    } : { $cause ->
        [none] le disque est plein ou défaillant. Libérez de la place, puis réessayez
       *[other] { $cause }
    }.
move-unreadable = Un coup enregistré est illisible.
backup-would-tell = Une sauvegarde dévoilerait les cartes recouvertes. Téléchargez-la après cette donne.
bad-backup =
    { $why ->
        [foreign] Ce fichier n'est pas une sauvegarde de table.
        [newer] Cette sauvegarde vient d'une version plus récente. Faites la mise à jour pour la restaurer.
       *[damaged] Cette sauvegarde est abîmée ou incomplète.
    } Rien n'a changé.

## Ce qui est enregistré

last-round-stored =
    { $round ->
        [none] la partie de { $title }
       *[other] la manche { $round } de { $title }
    }{ $night ->
        [none] { "" }
       *[other] { " " }du { DATETIME($night, dateStyle: "long") }
    }
stored-contents =
    { $games ->
        [0] aucune partie jouée
        [one] 1 partie
       *[other] { $games } parties { $nights ->
            [one] en une soirée
           *[other] en { $nights } soirées
        }
    }{ $last ->
        [none] { "" }
       *[other] , jusqu'à { $last }
    }{ $taught ->
        [0] { "" }
        [one] , et 1 carte apprise
       *[other] , et { $taught } cartes apprises
    }

## Avis

restored-after-damage =
    Les parties enregistrées étaient abîmées : la dernière sauvegarde a été restaurée. { $last ->
        [none] Elle ne contient aucune partie.
       *[other] Elle va jusqu'à { $last }.
    } Ce qui a été joué depuis est à ressaisir.
no-backup-to-restore = Les parties enregistrées étaient abîmées et aucune sauvegarde n'est utilisable : la table repart de zéro. Si un téléphone a une sauvegarde, restaurez-la.
damaged-file-kept = Le fichier abîmé est conservé sous le nom { $name }.
written-anew = Le fichier des parties était abîmé et a été réécrit. Rien n'est perdu. La carte SD faiblit peut-être : téléchargez une sauvegarde.
restored-from-phone = Une sauvegarde a été restaurée : { $contents }. Ce qu'elle remplace est conservé sous le nom { $kept_as }.
