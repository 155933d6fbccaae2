cards-unknown = La table ne connaît pas cette carte. Son propriétaire peut la lui apprendre.
cards-of-cases = Cette carte est du jeu A Carnivore Did It!
cards-of-pets = Cette carte est du jeu Who Did It?
cards-crowded = Une carte à la fois. Libère le lecteur.
cards-no-such = Ce paquet n’a pas cette carte.
cards-in-use = Ce sticker est déjà pris : { $card }.
cards-taught = Carte apprise : { $card }.
cards-other-deck = Cette carte vient d’un autre paquet.
cards-pet =
    { $pet-capital } { $pet-gender ->
        [f] { $colour-f }
       *[m] { $colour-m }
    }
cards-statement = Déclaration { $number } ({ $deck })
cards-random = C’est un téléphone ou une carte bancaire : son numéro change à chaque fois. Utilise un sticker.
cards-forgotten =
    { $count ->
        [one] Le sticker est oublié
       *[other] Les stickers sont oubliés
    }.
cards-other-reader =
    { $count ->
        [one] Une carte a été apprise sur un autre type de lecteur, et cette table ne peut pas la reconnaître.
       *[other] { $count } cartes ont été apprises sur un autre type de lecteur, et cette table ne peut pas les reconnaître.
    }
cards-other-reader-remedy = Apprends de nouveau les cartes ici. Si le lecteur ne les remarque pas, il leur faut des stickers qui lui conviennent.
cards-moved = Stickers transférés vers « { $deck } » : { $count }.
cards-none-to-move = « { $deck } » n’a aucun sticker à transférer vers ce paquet.
