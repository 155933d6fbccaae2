coach-watch = Guarda, ne provo uno io.
coach-ask = La carta { $who-di } è vera o è una bugia?
coach-look = Guarda la carta { $who-di }.
coach-open = Niente la decide ancora: scegli come provarla prima.
coach-assumed-true = Proviamo la carta { $who-di } come vera.
coach-assumed-false = Proviamo la carta { $who-di } come bugia.
coach-other-way-true = Così non torna. Ora proviamo la carta { $who-di } come vera.
coach-other-way-false = Così non torna. Ora proviamo la carta { $who-di } come bugia.
coach-recheck = Rileggi anche la carta { $who-di }.
coach-fits = Torna con la regola?
coach-fits-so-far = È proprio giusto!
coach-open-so-far = Può ancora tornare: segna altre carte.
coach-yes = Sì!
coach-no = Non proprio.
coach-ruled-out = Quindi non { $who-the }.
coach-again = Pista già esclusa: { $who-the }.
coach-true = Vera
coach-lie = Bugia
coach-it-fits = Torna
coach-no-fit = Non torna
coach-hint-costs =
    Un indizio costa { $count } { $count ->
        [one] stella
       *[other] stelle
    }. Lo vuoi?
coach-hangs = Questa carta dipende da sé stessa: può andare in entrambi i modi.
coach-clash-true = Ma l’abbiamo provata come vera: non può essere.
coach-clash-false = Ma l’abbiamo provata come bugia: non può essere.
coach-last =
    { $count ->
        [one] Resta { $who-the }. Tocca lì e controlla che torni.
       *[other] Restano { $who-the }. Toccali e controlla che torni.
    }
