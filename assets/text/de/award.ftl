award-quickest = Blitzpfote
award-quickest-why = Ein Rennen in { $count } s gewonnen
award-photo = Um Haaresbreite
award-photo-why =
    { $count ->
        [one] Ein Fotofinish
       *[other] { $count } Fotofinishs
    } gewonnen
award-escape = Ausbruchsprofi
award-escape-why =
    { $count ->
        [one] Einmal
       *[other] { $count }-mal
    } zuerst ohne Karten
award-memory = Supergedächtnis
award-memory-why = Nie falsch beschuldigt
award-clean = Blitzsauber
award-clean-why =
    { $count ->
        [one] Eine Runde
       *[other] { $count } Runden
    } ohne Häufchen
award-cards = Tierrettung
award-cards-why =
    { $count ->
        [one] Ein Tier
       *[other] { $count } Tiere
    } entlastet
award-collector = Häufchenfan
award-collector-why =
    { $count ->
        [one] Ein
       *[other] { $count }
    } Häufchen kassiert
award-friend = Herz für { $pet-acc }
award-friend-why =
    { $pet-acc-capital } { $count ->
        [one] einmal
       *[other] { $count }-mal
    } gerettet
award-sport = Teamgeist
award-sport-why =
    { $count ->
        [one] War dabei
       *[other] { $count } Runden dabei
    }
award-to = { $who }: { $award }
