kit-part-guide = Come si gioca
kit-part-pets = 36 carte animale
kit-part-tokens = 13 gettoni cacca
kit-part-suspects = 7 carte sospettato
kit-part-campaign = Schede della campagna
kit-part-answers = Soluzioni, da tenere a parte
kit-part-staff = Per il personale
kit-part-offset = Prova di stampa
kit-part-statements =
    { $count } { $count ->
        [one] carta
       *[other] carte
    } dichiarazione
kit-part-dossiers =
    { $count } { $count ->
        [one] fascicolo
       *[other] fascicoli
    }
kit-cover-ruler = Stampata nella misura giusta, questa barra è lunga { $length } mm.
kit-cover-subtitle = Due giochi di carte da stampare, ritagliare e giocare
kit-cover-contents = In questo kit
kit-cover-pages = Pagine
kit-cover-print = Stampa in dimensioni reali, fronte-retro sul lato lungo.
kit-cover-test = Stampa prima il foglio «{ $part }». Serve ad allineare i retri.
kit-cover-stiff = Usa cartoncino rigido per carte e gettoni, così non traspare nulla.
kit-cover-cut = Taglia dal lato con i segni. Le carte entrano nelle bustine da 63 × 88 mm.
kit-cover-sticker = Metti un adesivo NFC da 25 mm nel cerchio sul retro di ogni animale e dichiarazione.
kit-cover-teach = Insegna le carte al tavolo: lui ne mostra una, e tu la avvicini al lettore.
kit-cover-making = Come si fa
kit-guide-colour = Scegli un colore
kit-guide-colour-how = Da due a sei persone, ognuna con i sei animali di un colore. Premi il pulsante per giocare. Inizia la più giovane.
kit-guide-blame = Scagiona, poi accusa
kit-guide-blame-how = Metti un animale sulla pila e accusane uno sullo schermo: «Non il mio gatto! È stato un pesce!»
kit-guide-race = Corri
kit-guide-race-how = Gli altri cercano quell’animale. Premi prima, mettilo sulla pila e accusi tu. Al «{ $prove }» avvicinalo al lettore.
kit-guide-caught = La cacca
kit-guide-caught-how = Prendi un gettone se nessun altro ha l’animale accusato, o se solo tu hai ancora carte. Poi tutti riprendono i propri animali.
kit-guide-win = Vinci
kit-guide-win-how = La partita finisce quando qualcuno ha tre gettoni. Vince chi ne ha di meno; a pari merito si vince insieme.
kit-guide-dossier = Apri un fascicolo
kit-guide-dossier-how = Dice quanti sono i sospettati, i colpevoli e le bugie o le verità. Disponi i sospettati in cerchio, dal numero 1 in su.
kit-guide-lay = Disponi un caso
kit-guide-lay-how = Prendi le dichiarazioni del caso. Avvicinale al lettore e mettile coperte accanto ai sospettati. Girale tutte, e parte il tempo.
kit-guide-think = Ragionate insieme
kit-guide-think-how = Supponi che una carta sia vera, e vedi che cosa ne segue. Un colpevole può dire la verità, e un innocente può mentire.
kit-guide-accuse = Accusa
kit-guide-accuse-how = Indica tutti i colpevoli: hai un solo tentativo. I tre limiti di tempo valgono tre, due e una stella.
kit-guide-ranks = Sali di grado
kit-guide-ranks-how = Una campagna è un caso per ognuno di otto fascicoli. Due distintivi saltano un caso perso ciascuno, per una stella. Le stelle danno il grado.
kit-guide-note = Il tavolo tiene regole e punteggio. Senza, fai a meno di lettore e pulsanti.
kit-guide-title = Come si gioca
kit-guide-tip-memory = Vince la memoria: guarda quali animali sono usciti prima di accusare.
kit-guide-tip-same = Puoi accusare lo stesso tipo di animale che hai appena giocato.
kit-guide-tip-last = Devi accusare anche dopo la tua ultima carta.
kit-guide-tip-starter = Chi ha preso il gettone inizia la manche successiva.
kit-guide-tip-someone = «Un carnivoro» o «qualcuno» vuol dire almeno uno.
kit-guide-tip-or = «A o B» è falso solo se lo sono entrambi. «A e B» è falso se lo è anche uno solo.
kit-guide-tip-if = «Se A, allora B» è falso solo se A è vero e B è falso.
kit-guide-tip-circle = Il cerchio si chiude: l’ultimo sospettato è accanto al primo.
kit-guide-pets = Who Did It?
kit-guide-cases = A Carnivore Did It!
kit-guide-tips = Buono a sapersi
kit-guide-step = { $number }. { $heading }
kit-card-statement = Dichiarazione
kit-card-cleared = INNOCENTE
kit-card-height = { $height } cm
kit-pet-cat = Gatto
kit-pet-fish = Pesce
kit-pet-hamster = Criceto
kit-pet-parrot = Pappagallo
kit-pet-rabbit = Coniglio
kit-pet-turtle = Tartaruga
kit-colour-red = ROSSO
kit-colour-blue = BLU
kit-colour-green = VERDE
kit-colour-yellow = GIALLO
kit-colour-purple = VIOLA
kit-colour-orange = ARANCIONE
kit-diet-carnivore = Carnivoro
kit-diet-herbivore = Erbivoro
kit-tokens-front = Taglia lungo i cerchi tratteggiati.
kit-tokens-back = Taglia dall’altro lato.
kit-tokens-title = Gettoni cacca
kit-campaign-note = Colora le stelle che vinci. Barra un distintivo per saltare un caso perso.
kit-campaign-title = Scheda della campagna
kit-campaign-least = { $score } o più
kit-campaign-team = Squadra
kit-campaign-span = fascicoli { $first }–{ $last }
kit-campaign-dossier = Fascicolo
kit-campaign-time = Tempo
kit-campaign-stars = Stelle
kit-campaign-badges = Distintivi
kit-campaign-spent = −1 stella se usato
kit-campaign-score = Punti
kit-campaign-rank = Grado
kit-level-normal = Normale
kit-level-advanced = Avanzato
kit-level-hard = Difficile
kit-rank-cadet = Recluta
kit-rank-rookie = Matricola
kit-rank-officer = Agente
kit-rank-detective = Detective
kit-rank-profiler = Profiler
kit-rank-inspector = Asso del caso
kit-dossier-title = Fascicolo { $number }
kit-dossier-note = Scegli un caso. Metti le dichiarazioni coperte, ognuna accanto al sospettato sopra il suo numero.
kit-dossier-minutes = { $minutes } min
kit-dossier-case = Caso
kit-answers-note = Tieni nascoste queste pagine. Dopo ogni caso ci sono i numeri dei colpevoli.
kit-answers-title = Soluzioni
kit-answers-suspect = { $number } { $name }
kit-dossier-suspects = sospettati
kit-dossier-culprits =
    { $count ->
        [one] colpevole
       *[other] colpevoli
    }
kit-dossier-lies =
    { $count ->
        [one] bugia
       *[other] bugie
    }
kit-dossier-truths = verità

kit-offset-front = Stampa questo foglio fronte-retro su carta sottile, come farai con le carte. Poi giralo.
kit-offset-now = I retri di questo kit sono spostati di { $right } mm a destra e di { $down } mm in basso.
kit-offset-light = Tieni il foglio davanti a una lampada, con questo lato verso di te. Le linee nere traspaiono.
kit-offset-read = In ogni scala, cerca la linea rossa che copre una linea nera, e annota il suo numero.
kit-offset-set = Dai al tavolo i due numeri, in «{ $kit }» e poi «{ $shift }». Sul telefono sono in «{ $page }». Su un computer, usa --offset.
kit-offset-again = Crea di nuovo il kit e stampa le carte. Se i tuoi numeri sono quelli in cima a questa pagina, questo kit va già bene.

kit-staff-note = Tieni questo foglio lontano dai clienti. L’ingranaggio nella schermata iniziale apre il menu di gestione, con il PIN.
kit-staff-opening = All’apertura
kit-staff-opening-on = Accendi il tavolo dalla presa. Parte da solo.
kit-staff-opening-warning = Se l’ingranaggio mostra un avviso, toccalo e scegli «{ $attention }». Lì c’è scritto che cosa fare.
kit-staff-opening-stick = Metti fuori le carte. Lascia inserita la chiavetta USB: contiene i backup.
kit-staff-closing = Alla chiusura
kit-staff-closing-count = Per contare le carte, scegli «{ $teach }», poi «{ $stock }», e avvicina ognuna al lettore.
kit-staff-closing-wipe = Riponi le carte. Pulisci il piano con un panno umido, senza spruzzare nulla.
kit-staff-closing-off = Spegni il tavolo dalla presa. Ha già salvato tutto.
kit-staff-lost = Una carta persa
kit-staff-lost-spare = Prendi una carta di scorta o ristampa la sua pagina del kit, e mettici un adesivo nuovo.
kit-staff-lost-teach = Scegli «{ $teach }», poi «{ $one }», e indica qual è.
kit-staff-lost-tap = Avvicina la carta nuova al lettore. Scegli «{ $yes }» per scordare il vecchio adesivo, se non c’è una seconda scatola.
kit-staff-pin = Un PIN dimenticato
kit-staff-pin-out = Spegni il tavolo e metti la sua scheda SD in un computer. Se propone di formattarla, rifiuta.
kit-staff-pin-file = Nell’unità «bootfs» crea un file vuoto chiamato «{ $file }».
kit-staff-pin-new = Rimetti la scheda SD e accendi. Sparisce solo il PIN. Scegli «{ $set }» quando il tavolo lo chiede, o in «{ $pin }».
kit-staff-dead = Il tavolo non parte: scheda SD guasta
kit-staff-dead-spare = Controlla prima la spina e il cavo dello schermo. Poi spegni, inserisci la scheda SD di scorta con Culprit, lascia la chiavetta USB e accendi.
kit-staff-dead-found = Scegli la lingua, poi «{ $next }». Il tavolo dice «{ $found }». Scegli «{ $restore }», poi la copia più recente con il nome di questo tavolo.
kit-staff-dead-restore = Lascia scelte tutte le parti. Scegli «{ $next }», poi «{ $restore }».
kit-staff-dead-finish = Segui lo schermo fino alla fine. Nessun backup contiene il PIN o il Wi-Fi, quindi impostali di nuovo. Avvisa che serve un’altra scheda di scorta.
kit-staff-spares = La scheda SD e gli adesivi di scorta sono qui:
kit-staff-call = Per tutto il resto, chiama:
