casebook-locked = Fall { $rung } der Leiter ist noch zu. Als Nächstes kommt Fall { $next }.
casebook-daily-done = Geschafft! Tage in Folge: { $count }
casebook-daily-streak = Schaff { $count } Tage in Folge
casebook-daily-new = Jeden Tag ein neuer
casebook-stars = Fallbuch: { $stars } von { $most } Sternen
casebook-next = Fall { $rung } von { $rungs }
casebook-ladder = Die Leiter
casebook-daily = Fall des Tages
casebook-title = Fallbuch
casebook-daily-missed = Versuch es morgen wieder
casebook-whose = Wessen Leiter?
casebook-household = Alle
casebook-team = Unser Team
casebook-someone = Meine eigene Leiter
casebook-take-over = Sterne übernehmen
casebook-take-over-sure =
    { $count } { $count ->
        [one] Stern
       *[other] Sterne
    } von der gemeinsamen Leiter auf diese kopieren? Die gemeinsame Leiter behält sie auch.
casebook-practice = Ein neuer Fall
casebook-practise-first = Übe das erst an einem neuen Fall.
casebook-skip = Weiter zu { $rung }
casebook-play = Fall { $rung }
