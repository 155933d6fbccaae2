award-quickest = Zampa lampo
award-quickest-why = Una gara vinta in { $count } s
award-photo = Per un pelo
award-photo-why =
    { $count ->
        [one] Un fotofinish vinto
       *[other] { $count } fotofinish vinti
    }
award-escape = Asso della fuga
award-escape-why =
    Carte finite per prime { $count ->
        [one] una volta
       *[other] { $count } volte
    }
award-memory = Memoria da elefante
award-memory-why = Mai un’accusa sbagliata
award-clean = Impeccabile
award-clean-why =
    { $count ->
        [one] Una manche
       *[other] { $count } manche
    } senza cacca
award-cards = Salva-animali
award-cards-why =
    { $count ->
        [one] Un animale scagionato
       *[other] { $count } animali scagionati
    }
award-collector = Raccogli-cacche
award-collector-why =
    Ha preso { $count ->
        [one] una cacca
       *[other] { $count } cacche
    }
award-friend = Idolo { $pet-di }
award-friend-why =
    Ha salvato { $pet-the } { $count ->
        [one] una volta
       *[other] { $count } volte
    }
award-sport = Spirito sportivo
award-sport-why =
    { $count ->
        [one] Ha partecipato
       *[other] Ha giocato { $count } manche
    }
award-to = { $who }: { $award }
