verdict-step = Schritt { $step }/{ $steps }: { $rule }
verdict-nobody = Niemand hat es gelöst
verdict-time = Die Zeit ist um
verdict-hints = Keine Tipps mehr
verdict-wrong = Falsch!
verdict-guilty =
    { $who-the-capital } { $who-number ->
        [many] waren
       *[one] war
    } es.
verdict-lied =
    { $who-the-capital } { $who-number ->
        [many] haben
       *[one] hat
    } gelogen.
verdict-unmarked = Unmarkierte Karten können wahr oder falsch sein.
verdict-badges =
    Noch { $count } { $count ->
        [one] Marke
       *[other] Marken
    }.
verdict-why = Warum?
verdict-rank = Unser Rang
verdict-stop = Aufhören
verdict-badge = Marke einsetzen
verdict-other = Andere Akte
verdict-next = Nächster Fall
verdict-new-card = Karte { $number } war dem Tisch neu. Gib ein, was darauf steht, dann kann er den Fall nächstes Mal prüfen.
verdict-enter = Eingeben
verdict-doubt = Nennt die gedruckte Akte jemand anderen? Dann kennt der Tisch vielleicht eine Karte falsch. Korrigiere sie, oder werte den Fall nach der Akte. Eine Kampagne zählt dann nicht für die Bestenliste.
verdict-correct = Karte korrigieren
verdict-overrule = Selbst werten
verdict-doubt-title = Eine andere Lösung?
verdict-detail = Schritt { $within }, Teil { $step }/{ $steps }: { $rule }
verdict-how = Wie?
verdict-top = Ganz oben auf der Leiter!
verdict-and-now = Wer war es also?
verdict-it-was =
    Es { $who-number ->
        [many] waren
       *[one] war
    } { $who-the }!
verdict-unaided = Auf Anhieb, ohne Hilfe!
