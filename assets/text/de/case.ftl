case-lies =
    { $amount } { $most ->
        [one] Lüge
       *[other] Lügen
    }
case-truths =
    { $amount } { $most ->
        [one] Wahrheit
       *[other] Wahrheiten
    }
case-rule = { $culprits } Täter, { $count }
case-heading-numbered = Akte { $dossier }, Fall { $number }: { $rule }
case-heading = Akte { $dossier }: { $rule }
case-new-sticker = Neuer Sticker: Welche Nummer hat die Karte?
case-new-card = Der Tisch kennt Karte { $number } noch nicht. Lass sie verdeckt, und prüfe diesen Fall mit der Akte: Der Tisch fragt danach.
case-enter-now = Jetzt eingeben
case-enter-later = Nach dem Fall
case-new-card-title = Eine neue Karte
case-other = Anderer Fall
case-flip = Aufdecken!
case-making = Ein neuer Fall entsteht…
case-lay-box = Leg einen Fall der Akte { $dossier } aus deiner Schachtel verdeckt aus. Dann aufdecken!
case-ready-unread = Alles bereit. Der Tisch stoppt die Zeit, die Lösung steht in der Akte.
case-ready-timed = Alles bereit. Deck die Karten auf, dann läuft die Uhr.
case-ready = Alles bereit. Deck die Karten auf.
case-misdealt = Liegt eine falsch?
case-fault-causes = Es ist falsch ausgelegt, ein Fehler im Deck oder ein Druckfehler.
case-lay-again = Neu auslegen
case-play-anyway = Trotzdem spielen
case-take-back = Tippe auf eine Karte, um sie zurückzunehmen.
case-draw = Fall ziehen
case-draw-to-begin = Zieh zuerst einen Fall.
case-key = Karte eintippen
case-draw-or-lay = Zieh einen Fall, oder leg Karten der Reihe nach aus.
case-all-laid = Alle liegen
case-lay-shown = Leg die gezeigten Karten verdeckt aus.
case-tap-card = Halte die Karte { $name-of } ans Lesefeld, und leg sie verdeckt hin.
case-key-card = Tippe die Nummer der Karte { $name-of } ein.
case-fetch = Hol die Karten { $numbers }.
case-fresh = Ein neuer Fall
case-fresh-detail = Gerade erfunden
case-which-number = Welcher Fall, von 1 bis 100?
case-draw-one = Einen ziehen
case-draw-detail = Noch nicht gespielt
case-by-number = Nach Nummer
case-by-number-detail = Von 1, ganz leicht, bis 100
case-any-cards = Freie Karten
case-any-cards-detail = Von vorn auslegen
case-which = Welcher Fall?
case-number-of = Die Nummer der Karte { $name-of }
case-get-ready = Achtung… { $count }
case-flip-now = Karten aufdecken… { $count }
case-how-to-mark = Tippe auf eine Aussage: wahr oder Lüge? Tippe auf Verdächtige, um sie zu entlasten.
case-accuse = Anklagen!
case-hint = Tipp
case-right = Richtig
case-wrong = Falsch
case-judge = Sag, wer es war, und dreh dann die Akte um. Stimmt es?
case-touch-printed = Dreh die Akte um, und tippe an, wen sie nennt.
case-touch-culprits =
    Tippe auf { $count ->
        [one] den Täter
       *[other] die { $count } Täter
    }!
case-not-yet = Noch nicht
case-answer = Das ist es
case-hear = Anhören
case-heading-rung = Fall { $rung } von { $rungs }: { $rule }
case-heading-daily = Fall des Tages: { $rule }
case-heading-campaign = Akte { $dossier } ({ $place }/{ $cases }): { $rule }
case-pause-costs = Mit Pause kommst du nicht in die Bestenliste. Wähle noch einmal, um zu pausieren.
case-park-sure = Die Kampagne wartet hier, während du andere Spiele spielst.
case-park = Kampagne parken?
case-skip = Weiter
case-ranked = Für die Bestenliste: keine Pause machen.
case-unranked = Diese Kampagne zählt nicht für die Bestenliste.
case-suppose = Testen
case-suppose-whom =
    Tippe zum Testen auf { $count ->
        [one] einen Verdächtigen
       *[other] { $count } Verdächtige
    }.
case-suppose-costs =
    Jeder Versuch kostet { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }.
case-price =
    −{ $count } { $count ->
        [one] Stern
       *[other] Sterne
    }
case-free = gratis
case-counted-truths =
    { $count } { $count ->
        [one] Wahrheit
       *[other] Wahrheiten
    }. Wir brauchen { $amount }.
case-counted-lies =
    { $count } { $count ->
        [one] Lüge
       *[other] Lügen
    }. Wir brauchen { $amount }.
case-arrest = { $who-acc-capital } verhaften?
case-dare = Ohne Fehler und Tipps gibt es eine Medaille.
case-how-to-hear = Karte antippen: anhören. Noch einmal: markieren. Verdächtige antippen: entlasten.
case-heading-practice = Ein neuer Fall: { $rule }
case-use-cards = Echte Karten
case-use-screen = Ohne Karten
case-note = Markieren
case-pick-printed = Such dir einen Fall auf deiner Akte aus.
