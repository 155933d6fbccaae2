coach-watch = Schau zu, ich teste einen.
coach-ask = Ist die Karte { $who-of } wahr oder gelogen?
coach-look = Sieh dir die Karte { $who-of } an.
coach-open = Noch legt nichts sie fest. Wähle, wie du sie zuerst testest.
coach-assumed-true = Wir testen die Karte { $who-of } als wahr.
coach-assumed-false = Wir testen die Karte { $who-of } als Lüge.
coach-other-way-true = So geht es nicht. Jetzt testen wir die Karte { $who-of } als wahr.
coach-other-way-false = So geht es nicht. Jetzt testen wir die Karte { $who-of } als Lüge.
coach-recheck = Lies auch die Karte { $who-of } noch einmal.
coach-fits = Passt das zur Regel?
coach-fits-so-far = Das stimmt genau!
coach-open-so-far = Es kann noch passen, also markiere weiter.
coach-yes = Ja!
coach-no = Nicht ganz.
coach-ruled-out = Also nicht { $who-the }.
coach-again = Schon ausgeschlossen: { $who-the }.
coach-true = Wahr
coach-lie = Gelogen
coach-it-fits = Passt
coach-no-fit = Passt nicht
coach-hint-costs =
    Ein Tipp kostet { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }. Nehmen?
coach-hangs = Diese Karte hängt von sich selbst ab, also ist beides möglich.
coach-clash-true = Wir haben sie aber als wahr getestet. Das geht nicht.
coach-clash-false = Wir haben sie aber als Lüge getestet. Das geht nicht.
coach-last =
    { $count ->
        [one] Bleibt nur { $who-the }. Tippe darauf, und prüfe, ob es passt.
       *[other] Bleiben nur { $who-the }. Tippe auf beide, und prüfe, ob es passt.
    }
