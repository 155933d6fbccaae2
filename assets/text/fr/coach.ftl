coach-watch = Regarde, j’en teste un.
coach-ask = La carte { $who-de } : vraie, ou mensonge ?
coach-look = Regarde la carte { $who-de }.
coach-open = Rien ne la décide encore : choisis par quoi commencer.
coach-assumed-true = On essaie la carte { $who-de } comme vraie.
coach-assumed-false = On essaie la carte { $who-de } comme mensonge.
coach-other-way-true = Ça ne colle pas. On essaie la carte { $who-de } comme vraie.
coach-other-way-false = Ça ne colle pas. On essaie la carte { $who-de } comme mensonge.
coach-recheck = Relis aussi la carte { $who-de }.
coach-fits = Ça colle avec la règle ?
coach-fits-so-far = C’est pile ce qu’il faut !
coach-open-so-far = Ça peut encore coller : marque d’autres cartes.
coach-yes = Oui !
coach-no = Pas tout à fait.
coach-ruled-out = Donc, pas { $who-the }.
coach-again = Piste déjà écartée : { $who-the }.
coach-true = Vraie
coach-lie = Mensonge
coach-it-fits = Ça colle
coach-no-fit = Ça ne colle pas
coach-hint-costs =
    Un indice coûte { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }. Tu le prends ?
coach-hangs = Cette carte dépend d’elle-même : les deux sont possibles.
coach-clash-true = Mais on l’a essayée comme vraie : c’est impossible.
coach-clash-false = Mais on l’a essayée comme mensonge : c’est impossible.
coach-last =
    { $count ->
        [one] Il reste { $who-the }. Touche ce suspect, et vérifie que ça colle.
       *[other] Il reste { $who-the }. Touche ces suspects, et vérifie que ça colle.
    }
