# Le serveur et ses éléments.

## Rejoindre la table

bad-join-code = Un code compte de 1 à 64 lettres, chiffres ou tirets.
not-joined = Rejoignez d'abord la table, avec son code.
wrong-code = Ce n'est pas le code de cette table.
too-many-guesses = Trop de codes erronés. Attendez une minute, puis réessayez.
foreign-host = Ouvrez la table par son adresse IP ou son nom local.
foreign-origin = Les autres sites n'ont pas accès à cette table.

## Requêtes

not-sent-as-json = Envoyez le corps en application/json.
not-json = Ce n'est pas du JSON valide.
unknown-language = La langue doit être l'une de celles-ci : { $known }.
over-the-limit =
    Cela dépasse la limite de { $unit ->
        [kilobytes] { $limit } ko
       *[megabytes] { $limit } Mo
    }.
request-failed =
    { $status ->
        [404] Il n'y a rien à cette adresse.
        [405] Cette adresse n'accepte pas cette méthode.
        [500] Le compagnon a fait une erreur. Réessayez.
       *[other] La requête est incompréhensible.
    }

## Éléments absents

no-recogniser = Les modèles ne sont pas chargés : impossible de lire les photos. Saisissez les cartes à la main.
table-has-no-camera = Cette table n'a pas de caméra.
enter-cards-by-hand = En attendant, saisissez les cartes à la main.
challenge-from-a-phone = Contestez depuis un téléphone.
pins-not-mock = Les broches ne se pilotent et ne se lisent qu'avec --gpio mock.
not-a-demo = Cette table est réelle. Lancez `companion demo` pour en simuler une.

## Boutons

unknown-button = Les boutons sont : { $known }.
unknown-gesture = Les gestes sont : { $known }.
use-a-phone = Servez-vous d'un téléphone.
pins-ready =
    Les boutons et les voyants sont { $is_mock ->
        [yes] simulés
       *[no] branchés
    }.
button-faulty =
    Le bouton de la { $button ->
        [table] table
       *[other] place { $button }
    } { $fault ->
        [stuck] reste enfoncé
       *[chatters] se déclenche tout seul
    } : il est ignoré.

## La démo

simulated-table = Cette table est simulée, et rien de ce qui s'y joue n'est conservé.
demo-cannot = Les joueurs simulés ne peuvent pas faire cela maintenant.
demo-action =
    { $action ->
        [flip] { $name } retourne
        [buy] { $name } achète
       *[deal] Distribuer une grille
    }
