web-error-401 = Per entrare, inquadra il codice sullo schermo del tavolo.
web-error-403 = Può farlo solo chi gestisce il tavolo.
web-error-404 = Questa pagina non esiste.
web-error-413 = È troppo grande per il tavolo.
web-error-429 = Troppe cose insieme. Riprova tra un attimo.
web-error-503 = Il tavolo adesso non è in funzione.
web-unreachable = Il tavolo non risponde. Questo telefono è sul suo Wi-Fi?
web-connecting = Cerco il tavolo…
web-working = In corso
web-done = Fatto.
web-your-name = Il tuo nome, se vuoi
web-pick-seat = Scegli il tuo posto
web-no-seat = Ora non ci sono posti liberi. Aspetta la fine della manche.
web-buzz = Premi!
web-tokens =
    { $count } { $count ->
        [one] cacca
       *[other] cacche
    }
web-no-game = Ci sei! Scegli un gioco sul tavolo.
web-command-draw = Pesca un caso
web-command-lay-all = Tutte messe
web-command-start = Gira!
web-command-next = Prossimo caso
web-pets-open = Inizi tu. Quale animale giochi?
web-pets-accuse = Scarica la colpa! Nessuno vede che cosa scegli.
web-pets-prove = Dimostralo! Passa la carta sul lettore.
web-pets-slap = Hai fatto prima! Giocala e scarica la colpa.
web-pets-nobody = Accusa ad alta voce! Se nessuno ce l’ha, sceglilo qui.
web-pets-joined = Ci sei! Inizia dal tavolo.
web-pets-tap-any = Inizi tu. Avvicina una carta al lettore!
web-pets-watch = Guarda il tavolo e preparati.
web-tap-now = Hai fatto prima. Avvicina la carta al lettore!
web-you-win = Hai vinto!
web-guess =
    Presto: { $count ->
        [one] chi è stato
       *[other] chi sono i { $count } colpevoli
    }?
web-guess-sealed = La tua risposta è sigillata.
web-in-line = Sei in coda. Prepara la risposta!
web-cleared = Innocente
web-guilty = Colpevole!
web-page-settings = Impostazioni e regole
web-page-decks = Mazzi
web-page-cards = Carte
web-page-players = Profili e punteggi
web-page-figures = Numeri
web-page-upkeep = Stato e backup
web-section-pets = Who Did It?
web-section-cases = A Carnivore Did It!
web-section-sound = Audio
web-section-screen = Schermo
web-section-cafe = Locale
web-section-table = Più tavoli
web-page-tables = Tavoli
web-section-phones = Telefoni
web-section-hardware = Cablaggio
web-one-a-line = Scrivine uno per riga.
web-print = Stampa
web-paper = Carta
web-one-card = Una sola carta, come 31 o blue cat (o lascia vuoto per tutto il kit)
web-make-pdf = Crea il PDF
web-add-cards = Aggiungi carte
web-import-how = Le altre carte del mazzo
web-import-merge = Tienile
web-import-replace = Toglile
web-deck-name = Il suo nome
web-type-deck = Scrivi o incolla un numero e una frase in inglese per riga
web-upload-deck = O scegli un file
web-delete = Elimina
web-delete-sure = Eliminare { $name } per sempre?
web-teach = Insegna
web-replace = Sostituisci
web-forget = Dimentica
web-forget-sure = { $card }: dimenticare tutti i suoi adesivi?
web-names-wait =
    { $count } { $count ->
        [one] nome
       *[other] nomi
    } in attesa
web-approve = Approva
web-refuse = Rifiuta
web-name = Nome
web-nameless = Un profilo senza nome
web-career = Partite: { $plays }. Vittorie: { $wins }.
web-no-players = Nessuno ha ancora scelto un nome o una faccia.
web-new-season = Inizia una nuova stagione
web-new-season-sure = Svuotare le classifiche per una nuova stagione?
web-total = Partite giocate in tutto: { $count }
web-csv = Scarica il CSV
web-chart-plays = Partite per giorno
web-chart-hours = Partite per ora
web-chart-minutes = Minuti giocati
web-chart-abandoned = Partite abbandonate
web-health = Stato
web-log = Registro del tavolo
web-log-empty = Dall’avvio non è stato registrato nulla.
web-backup = Backup
web-backup-holds = Un file con carte, mazzi, punteggi e impostazioni. Non contiene PIN né password.
web-download = Scarica un backup
web-restore = Ripristina
web-backup-file = Il file del backup
web-preview = Che cosa cambierebbe?
web-phones = Telefoni associati
web-player-phones = Telefoni di gioco: { $count }
web-saved = Salvato. È già attivo.
web-bad-paper = Il formato { $paper } non esiste.
web-no-change = Non cambierebbe nulla.
web-restored = Ripristinato.
web-foreign = Veniva da un altro sito.
web-bad-json = La richiesta è illeggibile: { $why }
web-bad-setting = { $key }: { $why }
web-at-the-table = { $key } si può impostare solo al tavolo.
web-command-turn-card = Gira la prossima carta
web-claim-whom = Su chi?
web-guess-later = Scrivi la tua risposta. Alla fine rispondete tutti insieme.
