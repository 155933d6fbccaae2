menu-no-card-needed = Pas besoin de carte pour l’instant.
menu-warning = Un point à vérifier
menu-notice = À noter
menu-card = Carte { $number }
menu-not-now = Plus tard
menu-how-to = Comment jouer
menu-next = Suivant
menu-back = Retour
menu-paged = { $title } ({ $page }/{ $pages })
menu-ok = OK
menu-yes = Oui
menu-no = Non
menu-space = Espace
menu-erase = Effacer
menu-done = Terminé
menu-save = Enregistrer
menu-wins =
    { $who } { $count ->
        [one] gagne
       *[other] gagnent ensemble
    } !
menu-join = Appuie sur ton buzzer pour jouer
menu-start = Jouer
menu-seat = Place { $seat }
menu-type-one = Appui court pour avancer, long pour choisir. Appuie sur les autres buzzers pour aller plus vite.
menu-type-several = Appuie sur le buzzer qui a ta lettre, jusqu’à ce qu’il ne reste qu’elle. Un appui long revient en arrière.
