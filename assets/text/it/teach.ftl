teach-needs-reader = Per insegnare le carte serve un lettore funzionante. Entrambi i giochi si giocano anche senza.
teach-no-reader = Nessun lettore
teach-resume = Riprendi dalla carta { $place }
teach-again = Un secondo set, o tutte da capo
teach-left = Ancora { $left } su { $all }
teach-new = Nuove carte
teach-box = Tutta la scatola
teach-one = Una carta
teach-one-detail = Sostituisci una persa
teach-stock = Inventario
teach-stock-detail = Vedi che cosa manca
teach-title = Insegna le carte
teach-which-pet = Quale animale?
teach-which-statement = Quale dichiarazione?
teach-statement = Dichiarazione
teach-which = Quale carta?
teach-place = Carta { $place } di { $all }
teach-last = Era l’ultima carta.
teach-statement-number = Dichiarazione { $number }
teach-tap = Avvicina questa carta al lettore, poi mettila da parte.
teach-skip = Salta
teach-clash = Questo adesivo è già in uso: { $card }. Avvicina la carta giusta, o spostalo su questa.
teach-move = Spostalo
teach-forget = Scorda il vecchio
teach-forget-sure =
    { $card }: dimenticare { $count ->
        [one] il vecchio adesivo
       *[other] i vecchi adesivi
    }? Una copia in un’altra scatola andrebbe insegnata di nuovo.
teach-forget-title = Una carta persa
teach-which-cards = Quali carte ha questo tavolo?
teach-own-box = Una scatola comprata
teach-own-box-detail = Le carte dell’editore, dal negozio
teach-own-kit = Il kit stampato
teach-own-kit-detail = Le carte della casa
teach-own-none = Niente carte
teach-own-none-detail = Si gioca sullo schermo
teach-title-of = Insegna le carte: { $deck }
teach-other-deck = Altre carte
teach-other-deck-detail = Comprate o stampate
teach-skip-pets = Salta gli animali
teach-wrong-deck = Insegnate come un altro mazzo?
teach-move-all = Sposta gli adesivi
teach-move-all-detail = Ora in «{ $deck }»
teach-move-sure = Adesivi insegnati come «{ $old }»: { $count }. Se in realtà sono sulle carte di «{ $new }», spostali tutti. Ognuno tiene il suo numero.
teach-find-reader = Cerca il lettore
