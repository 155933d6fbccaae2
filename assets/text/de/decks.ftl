decks-none = Es gibt kein Deck namens { $key }.
decks-no-shelf = Dieser Tisch speichert keine Dateien.
decks-card-saved = Karte { $number } ist gespeichert.
decks-unreadable = Dieses Deck ist nicht lesbar
decks-cards =
    { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
decks-in-use = { $cards }, aktiv
decks-our-box = Unsere Schachtel
decks-new = Neues Deck
decks-new-detail = Für eigene Karten
decks-title = Decks
decks-about-box = Die Karten der Schachtel
decks-offer = Der Tisch kennt jetzt 49 der 50 Karten der Schachtel. Die Lücken in „{ $name }“ damit füllen? Deine Sticker und Sätze bleiben.
decks-offer-yes = Lücken füllen
decks-offer-title = Kein Tippen mehr
decks-which-differs = Welche Karte sagt etwas anderes?
decks-unknown = Noch unbekannt
decks-use = Deck verwenden
decks-about = Wie sicher ist das?
decks-add = Neue Karte
decks-number = Die Nummer dieser Karte
decks-from-one = Karten werden ab 1 gezählt.
decks-change = Ändern
decks-confirm = Stimmt so
decks-reset = Zurücksetzen
decks-built-in = Von einem KI-Modell, in den Worten des Tischs. Bedeutet deine Karte dasselbe?
decks-corrected = Deine Korrektur.
decks-what-does-it-say = Was steht auf Karte { $number }?
decks-house-in-play = Jetzt wird mit dem Hausdeck gespielt.
decks-next-case = Der laufende Fall behält den alten Text. Der neue gilt ab dem nächsten Fall.
