kit-part-guide = Spielanleitung
kit-part-pets = 36 Tierkarten
kit-part-tokens = 13 Häufchen
kit-part-suspects = 7 Verdächtigenkarten
kit-part-campaign = Kampagnenbögen
kit-part-answers = Lösungen, getrennt aufbewahren
kit-part-staff = Fürs Personal
kit-part-offset = Druckertest
kit-part-statements =
    { $count } { $count ->
        [one] Aussagekarte
       *[other] Aussagekarten
    }
kit-part-dossiers =
    { $count } { $count ->
        [one] Akte
       *[other] Akten
    }
kit-cover-ruler = In der richtigen Größe gedruckt ist dieser Balken { $length } mm lang.
kit-cover-subtitle = Zwei Kartenspiele zum Drucken, Schneiden und Spielen
kit-cover-contents = In diesem Set
kit-cover-pages = Seiten
kit-cover-print = Drucke in Originalgröße, beidseitig, an der langen Kante gewendet.
kit-cover-test = Drucke zuerst das Blatt „{ $part }“. Damit richtest du die Rückseiten aus.
kit-cover-stiff = Nimm festen Karton für Karten und Häufchen, damit nichts durchscheint.
kit-cover-cut = Schneide von der Seite mit den Marken. Die Karten passen in Hüllen für 63 × 88 mm.
kit-cover-sticker = Kleb einen NFC-Sticker (25 mm) in den Ring hinten auf jedem Tier und jeder Aussage.
kit-cover-teach = Lerne die Karten an: Der Tisch zeigt eine, und du legst sie aufs Lesefeld.
kit-cover-making = So wird’s gemacht
kit-guide-colour = Nimm eine Farbe
kit-guide-colour-how = Zwei bis sechs spielen mit, jeweils mit den sechs Tieren einer Farbe. Drück deinen Buzzer. Wer am jüngsten ist, beginnt.
kit-guide-blame = Entlasten, beschuldigen
kit-guide-blame-how = Leg ein Tier auf den Stapel, und beschuldige am Bildschirm eine Tierart: „Nicht meine Katze! Es war ein Fisch!“
kit-guide-race = Wettlauf
kit-guide-race-how = Die anderen suchen dieses Tier. Wer zuerst buzzert, legt es ab und beschuldigt weiter. Bei „{ $prove }“ muss es ans Lesefeld.
kit-guide-caught = Erwischt
kit-guide-caught-how = Nimm ein Häufchen, wenn niemand sonst das beschuldigte Tier hat oder nur du noch Karten hast. Dann nehmen alle ihre Tiere zurück.
kit-guide-win = Gewinnen
kit-guide-win-how = Das Spiel endet, wenn jemand drei Häufchen hat. Wer die wenigsten hat, gewinnt, bei Gleichstand gemeinsam.
kit-guide-dossier = Öffne eine Akte
kit-guide-dossier-how = Sie nennt die Zahl der Verdächtigen, der Täter und der Lügen oder Wahrheiten. Leg die Verdächtigen im Kreis aus, ab Nummer 1.
kit-guide-lay = Leg einen Fall aus
kit-guide-lay-how = Hol die Aussagen des Falls. Halte jede ans Lesefeld, und leg sie verdeckt zu ihrem Verdächtigen. Deck alle auf, und die Uhr läuft.
kit-guide-think = Denkt gemeinsam
kit-guide-think-how = Nimm an, eine Karte ist wahr, und schau, was folgt. Ein Täter kann die Wahrheit sagen, und Unschuldige können lügen.
kit-guide-accuse = Klag an
kit-guide-accuse-how = Nenne alle Täter: Du hast einen Versuch. Die drei Zeitlimits bringen drei, zwei und einen Stern.
kit-guide-ranks = Steig auf
kit-guide-ranks-how = Eine Kampagne ist je ein Fall aus acht Akten. Zwei Marken überspringen je einen verlorenen Fall, für einen Stern. Die Sterne ergeben den Rang.
kit-guide-note = Der Tisch achtet auf Regeln und Punkte. Ohne ihn entfallen Auflegen und Buzzern.
kit-guide-title = Spielanleitung
kit-guide-tip-memory = Merken lohnt sich: Achte vor dem Beschuldigen darauf, welche Tiere weg sind.
kit-guide-tip-same = Du darfst die Tierart beschuldigen, die du gerade gespielt hast.
kit-guide-tip-last = Auch nach deiner letzten Karte musst du beschuldigen.
kit-guide-tip-starter = Wer das Häufchen bekam, beginnt die nächste Runde.
kit-guide-tip-someone = „Ein Fleischfresser“ oder „jemand“ heißt: mindestens einer.
kit-guide-tip-or = „A oder B“ ist nur falsch, wenn beide es sind. „A und B“ schon, wenn eins es ist.
kit-guide-tip-if = „Wenn A, dann B“ ist nur falsch, wenn A wahr und B falsch ist.
kit-guide-tip-circle = Der Kreis schließt sich: Der letzte Verdächtige sitzt neben dem ersten.
kit-guide-pets = Who Did It?
kit-guide-cases = A Carnivore Did It!
kit-guide-tips = Gut zu wissen
kit-guide-step = { $number }. { $heading }
kit-card-statement = Aussage
kit-card-cleared = ENTLASTET
kit-card-height = { $height } cm
kit-pet-cat = Katze
kit-pet-fish = Fisch
kit-pet-hamster = Hamster
kit-pet-parrot = Papagei
kit-pet-rabbit = Hase
kit-pet-turtle = Schildkröte
kit-colour-red = ROT
kit-colour-blue = BLAU
kit-colour-green = GRÜN
kit-colour-yellow = GELB
kit-colour-purple = LILA
kit-colour-orange = ORANGE
kit-diet-carnivore = Fleischfresser
kit-diet-herbivore = Pflanzenfresser
kit-tokens-front = Schneide an den gestrichelten Ringen entlang.
kit-tokens-back = Schneide von der anderen Seite.
kit-tokens-title = Häufchen
kit-campaign-note = Mal die gewonnenen Sterne aus. Streich eine Marke, um einen verlorenen Fall zu überspringen.
kit-campaign-title = Kampagnenbogen
kit-campaign-least = ab { $score }
kit-campaign-team = Team
kit-campaign-span = Akten { $first }–{ $last }
kit-campaign-dossier = Akte
kit-campaign-time = Zeit
kit-campaign-stars = Sterne
kit-campaign-badges = Marken
kit-campaign-spent = je −1 Stern
kit-campaign-score = Punkte
kit-campaign-rank = Rang
kit-level-normal = Normal
kit-level-advanced = Knifflig
kit-level-hard = Schwer
kit-rank-cadet = Neuling
kit-rank-rookie = Nachwuchs
kit-rank-officer = Streife
kit-rank-detective = Spürnase
kit-rank-profiler = Tatort-Profi
kit-rank-inspector = Kripo-Ass
kit-dossier-title = Akte { $number }
kit-dossier-note = Wähle einen Fall. Leg seine Aussagen verdeckt zu den Verdächtigen, die über ihren Nummern stehen.
kit-dossier-minutes = { $minutes } Min.
kit-dossier-case = Fall
kit-answers-note = Halte diese Seiten verdeckt. Hinter jedem Fall stehen die Nummern seiner Täter.
kit-answers-title = Lösungen
kit-answers-suspect = { $number } { $name }
kit-dossier-suspects = Verdächtige
kit-dossier-culprits = Täter
kit-dossier-lies =
    { $count ->
        [one] Lüge
       *[other] Lügen
    }
kit-dossier-truths =
    { $count ->
        [one] Wahrheit
       *[other] Wahrheiten
    }

kit-offset-front = Drucke dieses Blatt beidseitig auf dünnes Papier, genau wie später die Karten. Dann dreh es um.
kit-offset-now = Die Rückseiten dieses Sets sind { $right } mm nach rechts und { $down } mm nach unten verschoben.
kit-offset-light = Halte das Blatt vor eine Lampe, mit dieser Seite zu dir. Die schwarzen Linien scheinen durch.
kit-offset-read = Such in jeder Skala die rote Linie, die auf einer schwarzen liegt, und notiere ihre Zahl.
kit-offset-set = Gib dem Tisch beide Zahlen, unter „{ $kit }“ und dann „{ $shift }“. Am Handy stehen sie unter „{ $page }“. Am Computer nimm --offset.
kit-offset-again = Erstelle das Set neu, und drucke die Karten. Stehen deine Zahlen schon oben auf dieser Seite, passt dieses Set bereits.

kit-staff-note = Dieses Blatt ist nicht für Gäste. Das Zahnrad auf dem Startbildschirm öffnet mit der PIN das Menü der Tischleitung.
kit-staff-opening = Öffnen
kit-staff-opening-on = Schalte den Tisch an der Steckdose ein. Er startet von selbst.
kit-staff-opening-warning = Zeigt das Zahnrad ein Warnzeichen, tipp darauf und wähle „{ $attention }“. Dort steht, was zu tun ist.
kit-staff-opening-stick = Leg die Karten bereit. Lass den USB-Stick stecken: Auf ihm sind die Sicherungen.
kit-staff-closing = Schließen
kit-staff-closing-count = Zum Zählen der Karten wähle „{ $teach }“, dann „{ $stock }“, und leg jede aufs Lesefeld.
kit-staff-closing-wipe = Räum die Karten weg. Wisch die Platte feucht ab, und sprüh nichts darauf.
kit-staff-closing-off = Schalte den Tisch an der Steckdose aus. Er hat schon alles gespeichert.
kit-staff-lost = Eine Karte fehlt
kit-staff-lost-spare = Nimm eine Ersatzkarte oder drucke die Seite des Sets neu, und kleb einen neuen Sticker darauf.
kit-staff-lost-teach = Wähle „{ $teach }“, dann „{ $one }“, und gib an, welche es ist.
kit-staff-lost-tap = Leg die neue Karte aufs Lesefeld. Mit „{ $yes }“ vergisst der Tisch den alten Sticker. Nicht bei einer zweiten Schachtel!
kit-staff-pin = PIN vergessen
kit-staff-pin-out = Schalte den Tisch aus, und steck seine SD-Karte in einen Computer. Will der sie formatieren, lehne ab.
kit-staff-pin-file = Leg auf dem Laufwerk „bootfs“ eine leere Datei „{ $file }“ an.
kit-staff-pin-new = Steck die SD-Karte zurück, und schalte ein. Nur die PIN ist weg. Wähle „{ $set }“, wenn der Tisch fragt, oder unter „{ $pin }“.
kit-staff-dead = Der Tisch startet nicht: SD-Karte defekt
kit-staff-dead-spare = Prüf zuerst Stecker und Bildschirmkabel. Dann schalte aus, steck die Ersatz-SD-Karte mit Culprit ein, lass den USB-Stick stecken, und schalte ein.
kit-staff-dead-found = Wähle die Sprache und dann „{ $next }“. Der Tisch meldet „{ $found }“. Wähle „{ $restore }“, dann die neueste Kopie mit dem Namen dieses Tisches.
kit-staff-dead-restore = Lass alle Teile gewählt. Wähle „{ $next }“ und dann „{ $restore }“.
kit-staff-dead-finish = Folge dem Bildschirm bis zum Ende. PIN und WLAN sind in keiner Sicherung, also richte sie neu ein. Sag Bescheid, dass eine neue Ersatzkarte nötig ist.
kit-staff-spares = Hier liegen Ersatz-SD-Karte und Sticker:
kit-staff-call = Bei allem anderen anrufen:
