verdict-step = Passo { $step }/{ $steps }: { $rule }
verdict-nobody = Nessuno ha indovinato
verdict-time = Tempo scaduto
verdict-hints = Indizi finiti
verdict-wrong = Sbagliato!
verdict-guilty =
    { $who-the-capital } { $who-number ->
        [many] sono colpevoli
       *[one] è colpevole
    }.
verdict-lied =
    { $who-the-capital } { $who-number ->
        [many] hanno
       *[one] ha
    } mentito.
verdict-unmarked = Le carte senza segno possono essere vere o false.
verdict-badges =
    { $count ->
        [one] Resta { $count } distintivo
       *[other] Restano { $count } distintivi
    }.
verdict-why = Perché?
verdict-rank = Il nostro grado
verdict-stop = Basta così
verdict-badge = Usa distintivo
verdict-other = Altro fascicolo
verdict-next = Prossimo caso
verdict-new-card = Il tavolo non conosceva la carta { $number }. Inserisci che cosa dice, e la prossima volta potrà verificare il caso.
verdict-enter = Inseriscila
verdict-doubt = Il fascicolo stampato indica qualcun altro? Forse il tavolo ha una carta sbagliata. Correggila, o giudica il caso col fascicolo: così una campagna resta fuori classifica.
verdict-correct = Correggi carta
verdict-overrule = Giudichiamo noi
verdict-doubt-title = Un’altra risposta?
verdict-detail = Passo { $within }, parte { $step }/{ $steps }: { $rule }
verdict-how = Come?
verdict-top = In cima alla scala!
verdict-and-now = Allora, chi è stato?
verdict-it-was =
    { $who-number ->
        [many]
            Sono { $who-gender ->
                [f] state
               *[m] stati
            }
       *[one] È stat{ grammar-who-o }
    } { $who-the }!
verdict-unaided = Al primo colpo, senza aiuto!
