decks-none = Aucun paquet ne s’appelle { $key }.
decks-no-shelf = Cette table ne garde aucun fichier.
decks-card-saved = La carte { $number } est enregistrée.
decks-unreadable = Ce paquet est illisible
decks-cards =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    }
decks-in-use = { $cards }, en jeu
decks-our-box = Notre boîte
decks-new = Nouveau paquet
decks-new-detail = Pour tes propres cartes
decks-title = Paquets
decks-about-box = Les cartes de la boîte
decks-offer = La table connaît désormais 49 des 50 cartes de la boîte. Compléter « { $name } » avec elles ? Tes stickers et tes phrases restent.
decks-offer-yes = Compléter
decks-offer-title = Fini la saisie
decks-which-differs = Quelle carte dit autre chose ?
decks-unknown = Encore inconnue
decks-use = Utiliser ce paquet
decks-about = Est-ce fiable ?
decks-add = Ajouter une carte
decks-number = Le numéro de cette carte
decks-from-one = Les cartes sont numérotées à partir de 1.
decks-change = Modifier
decks-confirm = C’est juste
decks-reset = Rétablir
decks-built-in = D’après un modèle d’IA, avec les mots de la table. Ta carte a-t-elle le même sens ?
decks-corrected = Ta correction.
decks-what-does-it-say = Que dit la carte { $number } ?
decks-house-in-play = Le paquet maison est maintenant en jeu.
decks-next-case = L’affaire en cours garde l’ancien texte. Le nouveau compte dès la prochaine.
