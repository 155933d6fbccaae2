setup-open = Einzelfall
setup-open-detail = Ein Fall nach Wahl
setup-campaign = Kampagne
setup-campaign-detail = Acht Fälle, für einen Rang
setup-compete = Wettstreit
setup-compete-detail = Wer löst ihn zuerst?
setup-which-cards = Welche Karten habt ihr?
setup-own-box = Habt ihr die Originalschachtel von A Carnivore Did It? Ihre Karten sind andere als die Hauskarten des Tischs.
setup-own-box-yes = Ja, haben wir
setup-question = Eine Frage
setup-tap-or-key = Auflegen oder Nummern eintippen
setup-key = Nummern eintippen
setup-no-cards = Keine Karten
setup-no-cards-detail = Der Tisch teilt am Bildschirm aus
setup-box = Die Schachtel
setup-house = Hauskarten
setup-house-detail = Die des Tischs, ausgedruckt
setup-clock = Nur die Uhr
setup-clock-detail = Aus der Schachtel spielen, mit der Akte prüfen
setup-own = Eigene Karten
setup-fresh = Neue Fälle
setup-fresh-detail = Aus unseren Karten, am Bildschirm
setup-which-campaign = Wähle eine Kampagne
setup-flagged =
    { $count ->
        [one] Die Karte
       *[other] Die Karten
    } { $numbers } dieses Decks lehnt der Tisch jetzt ab oder liest sie anders. Mehr dazu im Menü der Tischleitung unter Decks.
setup-caveat = Der Tisch wurde nicht mit einer echten Schachtel verglichen. Im Zweifel gilt die gedruckte Akte.
setup-dossiers = Akten { $first } bis { $last }
setup-which-dossier = Wähle eine Akte
setup-timed = Gegen die Uhr
setup-untimed = Ohne Uhr
setup-suspects = { $count } Verdächtige
setup-parked = Geparkt bei Fall { $place } von { $cases }
setup-parked-question =
    Deine Kampagne wartet bei Fall { $place } von { $cases }, mit { $count } { $count ->
        [one] Stern
       *[other] Sternen
    }. Beende sie, um eine neue zu beginnen.
setup-end-parked = Beenden
setup-interrogation = Verhör
setup-interrogation-detail = Buzzern und beweisen
setup-as-rivals = Gegeneinander
setup-as-team = Als Team
setup-nobody = Buzzere oder tippe auf einen Platz, um mitzuspielen.
setup-ladder-detail = Fang hier an. Mit Fall des Tages
