casebook-locked = Il caso { $rung } della scala non è ancora aperto. Il prossimo è il caso { $next }.
casebook-daily-done = Fatto! Giorni di fila: { $count }
casebook-daily-streak = Punta a { $count } giorni di fila
casebook-daily-new = Uno nuovo ogni giorno
casebook-stars = Taccuino: { $stars } su { $most } stelle
casebook-next = Caso { $rung } di { $rungs }
casebook-ladder = La scala
casebook-daily = Caso del giorno
casebook-title = Taccuino
casebook-daily-missed = Riprova domani
casebook-whose = Di chi è la scala?
casebook-household = Tutti
casebook-team = La squadra
casebook-someone = La mia scala
casebook-take-over = Prendi le stelle
casebook-take-over-sure =
    Copiare { $count } { $count ->
        [one] stella
       *[other] stelle
    } dalla scala comune a questa? Restano anche sulla scala comune.
casebook-practice = Un caso nuovo
casebook-practise-first = Prima prova un caso nuovo su questa idea.
casebook-skip = Salta al { $rung }
casebook-play = Caso { $rung }
