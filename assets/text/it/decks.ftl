decks-none = Nessun mazzo si chiama { $key }.
decks-no-shelf = Questo tavolo non conserva file.
decks-card-saved = La carta { $number } è salvata.
decks-unreadable = Questo mazzo è illeggibile
decks-cards =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
decks-in-use = { $cards }, in uso
decks-our-box = La nostra scatola
decks-new = Nuovo mazzo
decks-new-detail = Per le tue carte
decks-title = Mazzi
decks-about-box = Le carte della scatola
decks-offer = Il tavolo ora conosce 49 delle 50 carte della scatola. Usarle per completare «{ $name }»? I tuoi adesivi e le tue frasi restano.
decks-offer-yes = Completa
decks-offer-title = Basta digitare
decks-which-differs = Quale carta dice altro?
decks-unknown = Ancora ignota
decks-use = Usa questo mazzo
decks-about = Quanto è sicuro?
decks-add = Aggiungi carta
decks-number = Il numero di questa carta
decks-from-one = Le carte si numerano da 1.
decks-change = Modifica
decks-confirm = È giusta
decks-reset = Ripristina
decks-built-in = Secondo un modello di IA, con parole del tavolo. La tua carta significa lo stesso?
decks-corrected = La tua correzione.
decks-what-does-it-say = Che cosa dice la carta { $number }?
decks-house-in-play = Ora si gioca con il mazzo della casa.
decks-next-case = Il caso in corso tiene il vecchio testo. Il nuovo vale dal prossimo caso.
