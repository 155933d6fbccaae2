claim-unproved = Zu wenig Beweise. Es kann auch so sein: { $way-capital }.
claim-proved = Bewiesen: { $fact-capital }.
claim-refuted = Falsch: { $fact-capital }.
claim-because = Sieh dir { $cards } an, denn { $rule }.
claim-innocent = Unschuldig
claim-guilty = Schuldig
claim-lying = Lügt
claim-honest = Ehrlich
claim-pass = Passen
claim-turn = Nächste Karte
claim-call-pad = Dreh die Karte { $who-of } auf dem Leser um.
claim-call = Als Nächstes spricht { $who-the }.
claim-buzz = Buzzere, wenn du etwas beweisen kannst!
claim-whom = { $who }, über wen? Tippe auf einen Verdächtigen, oder halte den Buzzer und lass bei ihm los.
claim-choose = Was kannst du beweisen?
claim-wait-card = Du setzt bis zur nächsten Karte aus.
claim-wait-seconds = Du setzt zehn Sekunden aus.
claim-points =
    { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
claim-how = Die Verdächtigen sprechen nacheinander. Buzzere, wenn du beweisen kannst, dass jemand unschuldig, schuldig, Lügner oder ehrlich ist. Wer rät, setzt aus!
claim-give-up = Aufgeben
claim-gave-up = Der Fall bleibt ungelöst
