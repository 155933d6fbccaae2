menu-no-card-needed = Gerade wird keine Karte gebraucht.
menu-warning = Bitte etwas prüfen
menu-notice = Hinweis
menu-card = Karte { $number }
menu-not-now = Nicht jetzt
menu-how-to = So geht’s
menu-next = Weiter
menu-back = Zurück
menu-paged = { $title } ({ $page }/{ $pages })
menu-ok = OK
menu-yes = Ja
menu-no = Nein
menu-space = Leer
menu-erase = Löschen
menu-done = Fertig
menu-save = Speichern
menu-wins =
    { $who } { $count ->
        [one] gewinnt
       *[other] gewinnen zusammen
    }!
menu-join = Drück deinen Buzzer zum Mitspielen
menu-start = Start
menu-seat = Platz { $seat }
menu-type-one = Kurz drücken geht weiter, lang wählt aus. Drück die anderen Buzzer, dann geht es schneller.
menu-type-several = Drück den Buzzer mit deinem Zeichen, bis nur noch das übrig ist. Lang drücken geht zurück.
