teach-needs-reader = Zum Anlernen muss der Kartenleser funktionieren. Beide Spiele gehen auch ohne.
teach-no-reader = Kein Kartenleser
teach-resume = Weiter bei Karte { $place }
teach-again = Ein zweiter Satz, oder alle neu
teach-left = Noch { $left } von { $all } anzulernen
teach-new = Neue Karten
teach-box = Ganze Schachtel
teach-one = Eine Karte
teach-one-detail = Eine verlorene ersetzen
teach-stock = Inventur
teach-stock-detail = Sehen, was fehlt
teach-title = Karten anlernen
teach-which-pet = Welches Tier?
teach-which-statement = Welche Aussage?
teach-statement = Aussage
teach-which = Welche Karte?
teach-place = Karte { $place } von { $all }
teach-last = Das war die letzte Karte.
teach-statement-number = Aussage { $number }
teach-tap = Halte diese Karte ans Lesefeld, und leg sie dann beiseite.
teach-skip = Auslassen
teach-clash = Dieser Sticker ist vergeben: { $card }. Leg die richtige Karte auf, oder übertrage ihn auf diese.
teach-move = Übertragen
teach-forget = Alte vergessen
teach-forget-sure =
    { $card }: { $count ->
        [one] den alten
       *[other] die alten
    } Sticker vergessen? Ein Exemplar in einer anderen Schachtel müsste neu angelernt werden.
teach-forget-title = Eine verlorene Karte
teach-which-cards = Welche Karten hat dieser Tisch?
teach-own-box = Gekaufte Schachtel
teach-own-box-detail = Die Karten des Verlags, aus dem Laden
teach-own-kit = Ausgedrucktes Set
teach-own-kit-detail = Die Hauskarten des Tischs
teach-own-none = Keine Karten
teach-own-none-detail = Am Bildschirm spielen
teach-title-of = Karten anlernen: { $deck }
teach-other-deck = Andere Karten
teach-other-deck-detail = Gekauft oder ausgedruckt
teach-skip-pets = Ohne die Tiere
teach-wrong-deck = Als falsches Deck angelernt?
teach-move-all = Sticker übertragen
teach-move-all-detail = Angelernt als „{ $deck }“
teach-move-sure = Als „{ $old }“ angelernte Sticker: { $count }. Kleben sie in Wahrheit auf „{ $new }“, übertrage sie alle. Jeder behält seine Nummer.
teach-find-reader = Leser suchen
