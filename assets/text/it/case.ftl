case-lies =
    { $amount } { $most ->
        [one] bugia
       *[other] bugie
    }
case-truths = { $amount } verità
case-rule =
    { $culprits } { $culprits ->
        [one] colpevole
       *[other] colpevoli
    }, { $count }
case-heading-numbered = Fascicolo { $dossier }, caso { $number }: { $rule }
case-heading = Fascicolo { $dossier }: { $rule }
case-new-sticker = Nuovo adesivo: che numero ha la carta?
case-new-card = Il tavolo non conosce ancora la carta { $number }. Lasciala coperta e verifica il caso sul fascicolo: il tavolo te la chiederà dopo.
case-enter-now = Inseriscila ora
case-enter-later = Dopo il caso
case-new-card-title = Una nuova carta
case-other = Altro caso
case-flip = Gira!
case-making = Sto inventando un nuovo caso…
case-lay-box = Disponi a carte coperte un caso del fascicolo { $dossier } della tua scatola. Poi gira!
case-ready-unread = Tutto pronto. Il tavolo tiene il tempo, e la risposta è nel fascicolo.
case-ready-timed = Tutto pronto. Gira le carte e parte il tempo.
case-ready = Tutto pronto. Gira le carte.
case-misdealt = Ce n’è una fuori posto?
case-fault-causes = È una carta fuori posto, un errore nel mazzo o un refuso.
case-lay-again = Ridisponi
case-play-anyway = Gioca lo stesso
case-take-back = Tocca una carta per riprenderla.
case-draw = Pesca un caso
case-draw-to-begin = Pesca un caso per iniziare.
case-key = Digita carta
case-draw-or-lay = Pesca un caso, o disponi delle carte in ordine.
case-all-laid = Tutte messe
case-lay-shown = Disponi coperte le carte indicate.
case-tap-card = Avvicina la carta { $name-di } al lettore e mettila coperta.
case-key-card = Digita il numero della carta { $name-di }.
case-fetch = Prendi le carte { $numbers }.
case-fresh = Un caso nuovo
case-fresh-detail = Appena inventato
case-which-number = Quale caso, da 1 a 100?
case-draw-one = A sorte
case-draw-detail = Mai giocato
case-by-number = Per numero
case-by-number-detail = Da 1, il più facile, a 100
case-any-cards = Carte libere
case-any-cards-detail = Ricomincia a disporle
case-which = Quale caso?
case-number-of = Il numero della carta { $name-di }
case-get-ready = Attenzione… { $count }
case-flip-now = Gira le carte… { $count }
case-how-to-mark = Tocca una dichiarazione: verità o bugia? Tocca un sospettato per scagionarlo.
case-accuse = Accusa!
case-hint = Indizio
case-right = Giusto
case-wrong = Sbagliato
case-judge = Di’ chi è stato, poi gira il fascicolo. Avevi ragione?
case-touch-printed = Gira il fascicolo e tocca chi indica.
case-touch-culprits =
    Tocca { $count ->
        [one] il colpevole
       *[other] i { $count } colpevoli
    }!
case-not-yet = Non ancora
case-answer = È così
case-hear = Ascolta
case-heading-rung = Caso { $rung } di { $rungs }: { $rule }
case-heading-daily = Caso del giorno: { $rule }
case-heading-campaign = Fascicolo { $dossier } ({ $place }/{ $cases }): { $rule }
case-pause-costs = Con una pausa resti fuori classifica. Sceglila di nuovo per fermarti.
case-park-sure = La campagna aspetterà qui mentre giochi ad altro.
case-park = Sospendere la campagna?
case-skip = Salta
case-ranked = Per la classifica, non fare pause.
case-unranked = Questa campagna resta fuori classifica.
case-suppose = Supponi
case-suppose-whom =
    Tocca { $count ->
        [one] un sospettato
       *[other] { $count } sospettati
    } per provare.
case-suppose-costs =
    Ogni prova costa { $count } { $count ->
        [one] stella
       *[other] stelle
    }.
case-price =
    −{ $count } { $count ->
        [one] stella
       *[other] stelle
    }
case-free = gratis
case-counted-truths = { $count } verità. Ne vogliamo { $amount }.
case-counted-lies =
    { $count } { $count ->
        [one] bugia
       *[other] bugie
    }. Ne vogliamo { $amount }.
case-arrest = Arrestare { $who-the }?
case-dare = Senza errori né indizi vinci una medaglia.
case-how-to-hear = Tocca una carta per ascoltarla, e ancora per segnarla. Tocca un sospettato per scagionarlo.
case-heading-practice = Un caso nuovo: { $rule }
case-use-cards = Carte vere
case-use-screen = Senza carte
case-note = Segna
case-pick-printed = Scegli un caso dal tuo fascicolo.
