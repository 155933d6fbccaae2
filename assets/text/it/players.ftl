players-name-waits = Il tuo nome apparirà dopo un controllo.
players-seated = Questa persona è già al posto { $seat }.
players-unknown = Il tavolo non conosce questa persona.
players-name-taken = C’è già qualcuno che si chiama { $name }.
players-none-waiting = Quel nome non è in attesa.
players-name-long = Un nome può avere al massimo { $most } lettere.
players-name-control = Un nome non può contenere il carattere di controllo { $code }.
players-face-fox = Volpe
players-face-owl = Gufo
players-face-frog = Rana
players-face-pig = Maialino
players-face-lion = Leone
players-face-panda = Panda
players-face-monkey = Scimmia
players-face-penguin = Pinguino
players-face-unicorn = Unicorno
players-face-koala = Koala
players-face-bee = Ape
players-face-dragon = Drago
players-face-none = Ospite
players-rank-rookie = Matricola
players-rank-cadet = Recluta
players-rank-officer = Agente
players-rank-detective = Detective
players-rank-inspector = Asso del caso
players-rank-profiler = Profiler
players-own-name = Il mio
players-owner-checks = Lo controlla lo staff
players-title = Profili
players-nobody = Ancora nessuno. Entra in una partita e tocca il tuo posto per scegliere una faccia.
players-games =
    { $count ->
        [one] partita
       *[other] partite
    }
players-wins =
    { $count ->
        [one] vittoria
       *[other] vittorie
    }
players-quickest = miglior riflesso
players-cases =
    { $count ->
        [one] caso risolto
       *[other] casi risolti
    }
players-rename = Rinomina
players-delete = Elimina
players-delete-sure = Eliminare { $who } e tutto ciò che conta questa pagina?
players-seconds = { $seconds } s
players-refuse = Rifiuta
players-approve = Approva
players-may-show = Questo nome si può mostrare?
players-waiting =
    { $count ->
        [one] Un nome
       *[other] { $count } nomi
    } in attesa
players-waiting-title = Nomi degli ospiti
players-pick = { $who }, scegli la tua faccia
players-name = Nome
players-not-me = Non sono io
players-ask-name = Come ti chiami?
players-too-many = Il tavolo conosce { $count } giocatori e non ha più posto. Chi lo gestisce può eliminarne qualcuno.
players-too-many-wait = Ci sono troppi nomi in attesa. Scegline uno dalla lista.
players-who-is-here = Chi gioca oggi?
players-all-here = Tutti noi
players-these-here = Siamo noi
players-others-here = Qualcun altro
players-name-retyped = L’ospite ha cambiato il nome in «{ $name }».
