store-last-lost = Gli ultimi salvataggi sono andati persi, forse per un blackout. Il resto è al sicuro.
store-from-backup = I dati erano danneggiati, quindi si usa l’ultimo backup. Partite e carte successive sono perse.
store-no-backup = I dati erano danneggiati e non c’è un backup. Carte e punteggi sono persi.
store-repaired = I dati erano danneggiati e sono stati riparati. Nelle statistiche potrebbero mancare vecchie partite.
store-newer = { $file } viene da una versione più recente di Culprit (formato { $found }; questa legge fino a { $known }). È intatto: aggiorna Culprit per usarlo.
store-disk-full = Non si salva nulla: il disco è pieno.
store-out-of-reach = Non si salva nulla: impossibile aprire la cartella dei dati.
store-read-only = Non si salva nulla: la cartella dei dati è di sola lettura.
store-locked = Non si salva nulla: un altro programma ha bloccato i dati.
store-disk-failing = Non si salva nulla: il disco è pieno o guasto.
store-keeps-nothing = Questo tavolo non conserva nulla, quindi non c’è niente da salvare o ripristinare.
store-job-failed = Il sistema dice: { $cause }.
store-deck-damaged = Il file di mazzo { $file } è danneggiato e non si è potuto recuperare. Riparalo, o importa di nuovo il mazzo.
store-deck-back = Il file di mazzo { $file } era vuoto o illeggibile, quindi è tornata l’ultima copia buona.
store-deck-back-and-kept = Il file di mazzo { $file } era troncato o errato, quindi è tornata l’ultima copia buona. Il contenuto è in { $kept }.
store-uploaded-file = Questo file
store-unusable-backup = { $file } non è un backup utilizzabile: { $cause }. Non è cambiato nulla.
store-not-restored = Il backup non si può usare: { $cause }. Non è cambiato nulla.
store-unknown-part = "{ $part }" non è una parte di un backup. Usa { $parts }.
store-restore-under-way = È in corso il ripristino di un altro backup. Aspetta che finisca.
store-restore-tags = Adesivi: { $added } in più, { $changed } con modifiche, { $removed } in meno.
store-restore-decks = Mazzi: { $added } in più, { $changed } con modifiche, { $removed } in meno.
store-restore-scores =
    Punteggi e profili: quelli del backup, con { $after } { $after ->
        [one] partita
       *[other] partite
    } invece di { $before }.
store-settings-back = Le impostazioni e la loro copia erano danneggiate, e sono tornate dall’ultimo backup. Controlla quelle cambiate dopo.
