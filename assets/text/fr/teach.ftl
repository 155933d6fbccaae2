teach-needs-reader = L’apprentissage demande un lecteur en marche. Les deux jeux se jouent aussi sans.
teach-no-reader = Pas de lecteur
teach-resume = Reprendre à la carte { $place }
teach-again = Un second jeu, ou tout refaire
teach-left = Encore { $left } sur { $all }
teach-new = Nouvelles cartes
teach-box = Toute une boîte
teach-one = Une carte
teach-one-detail = Remplacer une perdue
teach-stock = Inventaire
teach-stock-detail = Voir ce qui manque
teach-title = Apprendre les cartes
teach-which-pet = Quel animal ?
teach-which-statement = Quelle déclaration ?
teach-statement = Déclaration
teach-which = Quelle carte ?
teach-place = Carte { $place } sur { $all }
teach-last = C’était la dernière carte.
teach-statement-number = Déclaration { $number }
teach-tap = Passe cette carte sur le lecteur, puis mets-la de côté.
teach-skip = Passer
teach-clash = Ce sticker est déjà pris : { $card }. Passe la bonne carte sur le lecteur, ou attribue-le à celle-ci.
teach-move = L’attribuer
teach-forget = Oublier l’ancien
teach-forget-sure =
    { $card } : oublier { $count ->
        [one] l’ancien sticker
       *[other] les anciens stickers
    } ? Un double dans une autre boîte serait à réapprendre.
teach-forget-title = Une carte perdue
teach-which-cards = Quelles cartes cette table a-t-elle ?
teach-own-box = Une boîte achetée
teach-own-box-detail = Les cartes de l’éditeur, du magasin
teach-own-kit = Le kit imprimé
teach-own-kit-detail = Les cartes maison de la table
teach-own-none = Pas de cartes
teach-own-none-detail = On joue à l’écran
teach-title-of = Apprendre les cartes : { $deck }
teach-other-deck = Autres cartes
teach-other-deck-detail = Achetées ou imprimées
teach-skip-pets = Sans les animaux
teach-wrong-deck = Apprises dans le mauvais paquet ?
teach-move-all = Transférer les stickers
teach-move-all-detail = Appris dans « { $deck } »
teach-move-sure = Stickers appris dans « { $old } » : { $count }. S’ils sont en fait sur les cartes de « { $new } », transfère-les tous. Chacun garde son numéro.
teach-find-reader = Chercher le lecteur
