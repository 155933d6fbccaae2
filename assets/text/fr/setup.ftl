setup-open = Affaire libre
setup-open-detail = Une affaire au choix
setup-campaign = Campagne
setup-campaign-detail = Huit affaires, pour un grade
setup-compete = Compétition
setup-compete-detail = Trouve avant les autres
setup-which-cards = Quelles cartes avez-vous ?
setup-own-box = Avez-vous la boîte du jeu « A Carnivore Did It! » ? Ses cartes ne sont pas les cartes maison de la table.
setup-own-box-yes = Oui, on l’a
setup-question = Une question
setup-tap-or-key = Pose-les, ou saisis leurs numéros
setup-key = Saisis leurs numéros
setup-no-cards = Pas de cartes
setup-no-cards-detail = La table distribue à l’écran
setup-box = On a la boîte
setup-house = Cartes maison
setup-house-detail = Celles de la table, imprimées
setup-clock = Juste le chrono
setup-clock-detail = Joue avec la boîte, vérifie sur son dossier
setup-own = Nos cartes
setup-fresh = Affaires inédites
setup-fresh-detail = Tirées de nos cartes, à l’écran
setup-which-campaign = Choisis une campagne
setup-flagged =
    La table refuse ou lit désormais autrement { $count ->
        [one] la carte
       *[other] les cartes
    } { $numbers } de ce paquet. Voir le menu propriétaire, sous Paquets.
setup-caveat = La table n’a pas été comparée à une vraie boîte : en cas d’écart, fie-toi au dossier imprimé.
setup-dossiers = Dossiers { $first } à { $last }
setup-which-dossier = Choisis un dossier
setup-timed = Contre la montre
setup-untimed = Sans chrono
setup-suspects = { $count } suspects
setup-parked = En attente, affaire { $place } sur { $cases }
setup-parked-question =
    Ta campagne attend à l’affaire { $place } sur { $cases }, avec { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }. Termine-la pour en commencer une autre.
setup-end-parked = La terminer
setup-interrogation = Interrogatoire
setup-interrogation-detail = Buzze, et prouve-le
setup-as-rivals = Chacun pour soi
setup-as-team = En équipe
setup-nobody = Buzze, ou touche une place, pour jouer.
setup-ladder-detail = Commence ici. Avec l’affaire du jour
