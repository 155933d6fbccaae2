setup-open = Caso libero
setup-open-detail = Un caso a scelta
setup-campaign = Campagna
setup-campaign-detail = Otto casi, per un grado
setup-compete = Sfida
setup-compete-detail = Rispondi prima degli altri
setup-which-cards = Quali carte avete?
setup-own-box = Avete la scatola originale di A Carnivore Did It? Le sue carte sono diverse da quelle della casa.
setup-own-box-yes = Sì, l’abbiamo
setup-question = Una domanda
setup-tap-or-key = Avvicinale al lettore, o digita i numeri
setup-key = Digita i numeri
setup-no-cards = Niente carte
setup-no-cards-detail = Le dà il tavolo sullo schermo
setup-box = Abbiamo la scatola
setup-house = Carte della casa
setup-house-detail = Quelle del tavolo, stampate
setup-clock = Solo il tempo
setup-clock-detail = Gioca con la scatola, verifica sul fascicolo
setup-own = Le nostre carte
setup-fresh = Casi nuovi
setup-fresh-detail = Dalle nostre carte, sullo schermo
setup-which-campaign = Scegli una campagna
setup-flagged =
    Ora il tavolo rifiuta o legge diversamente { $count ->
        [one] la carta
       *[other] le carte
    } { $numbers } di questo mazzo. Vedi il menu di gestione, sotto Mazzi.
setup-caveat = Il tavolo non è stato confrontato con una scatola vera: se non concordano, vale il fascicolo stampato.
setup-dossiers = Fascicoli da { $first } a { $last }
setup-which-dossier = Scegli un fascicolo
setup-timed = A tempo
setup-untimed = Senza tempo
setup-suspects = { $count } sospettati
setup-parked = Sospesa al caso { $place } di { $cases }
setup-parked-question =
    La tua campagna aspetta al caso { $place } di { $cases }, con { $count } { $count ->
        [one] stella
       *[other] stelle
    }. Chiudila per iniziarne un’altra.
setup-end-parked = Chiudila
setup-interrogation = Interrogatorio
setup-interrogation-detail = Premi e dimostralo
setup-as-rivals = Da rivali
setup-as-team = In squadra
setup-nobody = Premi, o tocca un posto, per giocare.
setup-ladder-detail = Parti da qui. Con il caso del giorno
