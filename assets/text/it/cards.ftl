cards-unknown = Il tavolo non conosce questa carta. Chi lo gestisce può insegnargliela.
cards-of-cases = Questa carta è di A Carnivore Did It!
cards-of-pets = Questa carta è di Who Did It?
cards-crowded = Una carta alla volta. Libera il lettore.
cards-no-such = Questo mazzo non ha quella carta.
cards-in-use = Questo adesivo è già in uso: { $card }.
cards-taught = Carta imparata: { $card }.
cards-other-deck = Questa carta è di un altro mazzo.
cards-pet =
    { $pet-capital } { $pet-gender ->
        [f] { $colour-f }
       *[m] { $colour-m }
    }
cards-statement = Dichiarazione { $number } ({ $deck })
cards-random = È un telefono o una carta bancaria: il numero cambia ogni volta. Usa un adesivo.
cards-forgotten =
    { $count ->
        [one] Adesivo dimenticato
       *[other] Adesivi dimenticati
    }.
cards-other-reader =
    { $count ->
        [one] Una carta è stata insegnata su un altro tipo di lettore, e questo tavolo non può riconoscerla.
       *[other] { $count } carte sono state insegnate su un altro tipo di lettore, e questo tavolo non può riconoscerle.
    }
cards-other-reader-remedy = Insegna di nuovo le carte qui. Se il lettore non le rileva, servono adesivi adatti a lui.
cards-moved = Adesivi spostati in «{ $deck }»: { $count }.
cards-none-to-move = «{ $deck }» non ha adesivi da spostare in quel mazzo.
