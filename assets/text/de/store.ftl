store-last-lost = Das zuletzt Gespeicherte ging verloren, vielleicht durch einen Stromausfall. Der Rest ist sicher.
store-from-backup = Die Daten waren beschädigt, daher gilt die letzte Sicherung. Spätere Spiele und Karten sind verloren.
store-no-backup = Die Daten waren beschädigt, und es gibt keine Sicherung. Karten und Ergebnisse sind verloren.
store-repaired = Die Daten waren beschädigt und wurden repariert. In der Statistik fehlen vielleicht alte Spiele.
store-newer = { $file } stammt von einer neueren Culprit-Version (Format { $found }; diese liest bis { $known }). Die Datei bleibt unberührt: Aktualisiere Culprit, um sie zu nutzen.
store-disk-full = Nichts wird gespeichert: Der Datenträger ist voll.
store-out-of-reach = Nichts wird gespeichert: Der Datenordner lässt sich nicht öffnen.
store-read-only = Nichts wird gespeichert: Der Datenordner ist schreibgeschützt.
store-locked = Nichts wird gespeichert: Ein anderes Programm sperrt die Daten.
store-disk-failing = Nichts wird gespeichert: Der Datenträger ist voll oder defekt.
store-keeps-nothing = Dieser Tisch speichert nichts, es gibt also nichts zu sichern oder wiederherzustellen.
store-job-failed = Das System meldet: { $cause }.
store-deck-damaged = Die Deckdatei { $file } ist beschädigt und ließ sich nicht retten. Repariere sie, oder importiere das Deck erneut.
store-deck-back = Die Deckdatei { $file } war leer oder unlesbar, daher ist ihre letzte gute Kopie zurück.
store-deck-back-and-kept = Die Deckdatei { $file } war abgeschnitten oder fehlerhaft, daher ist ihre letzte gute Kopie zurück. Ihr Inhalt liegt in { $kept }.
store-uploaded-file = Diese Datei
store-unusable-backup = { $file } ist keine brauchbare Sicherung: { $cause }. Nichts wurde geändert.
store-not-restored = Die Sicherung ist unbrauchbar: { $cause }. Nichts wurde geändert.
store-unknown-part = "{ $part }" ist kein Teil einer Sicherung. Nimm { $parts }.
store-restore-under-way = Eine andere Sicherung wird gerade eingespielt. Warte, bis das fertig ist.
store-restore-tags = Sticker: { $added } neu, { $changed } geändert, { $removed } entfernt.
store-restore-decks = Decks: { $added } neu, { $changed } geändert, { $removed } entfernt.
store-restore-scores =
    Ergebnisse und Profile: die der Sicherung, mit { $after ->
        [one] einem Spiel
       *[other] { $after } Spielen
    } statt { $before }.
store-settings-back = Die Einstellungen und ihre Kopie waren beschädigt und kommen aus der letzten Sicherung. Prüfe, was du seitdem geändert hast.
