hint-wrong-mark-true = Hai segnato la carta { $who-di } come vera. È un errore.
hint-wrong-mark-false = Hai segnato la carta { $who-di } come falsa. È un errore.
hint-wrong-suspect =
    { $count ->
        [one] Uno dei tuoi segni
       *[other] Uno dei tuoi { $number } segni sui sospettati
    } è sbagliato. Togli quelli che non puoi dimostrare.
hint-look-honesty = Guarda la carta { $who-di }. Puoi già capire se è vera o falsa.
hint-look-about = Guarda la carta { $who-di }. Vera o falsa, ti dice qualcosa { $names-di }.
hint-look-guilt = Guarda la carta { $who-di }. Vera o falsa, ti dice qualcosa su chi è stato.
hint-look-count = Guarda la carta { $who-di }. { $rule } Sai già dire se è vera o falsa?
hint-both-ways = Supponi che la carta { $who-di } sia vera, poi che sia falsa. { $rule } Che cosa torna?
hint-true-about = La carta { $who-di } è vera. Che cosa ti dice { $names-di }?
hint-false-about = La carta { $who-di } è falsa. Che cosa ti dice { $names-di }?
hint-true-guilt = La carta { $who-di } è vera. Che cosa ti dice su chi è stato?
hint-false-guilt = La carta { $who-di } è falsa. Che cosa ti dice su chi è stato?
hint-follows = Dalla carta { $who-di } si capisce che { $fact }.
hint-cards =
    { $count ->
        [one] la carta
       *[other] le carte
    } { $names-di }
hint-look-together = Guarda insieme { $cards }. Fai un’ipotesi, e vedi se regge.
hint-each-guilty = Guarda { $cards }. Supponi, uno alla volta, che ogni sospettato sia colpevole. Dove non torna il conto?
hint-each-innocent = Guarda { $cards }. Supponi, uno alla volta, che ogni sospettato sia innocente. Dove non torna il conto?
hint-suppose = Supponi che { $supposed-subj }. Ora leggi in ordine { $cards }. Che cosa non torna?
hint-cannot-fit = Se { $supposed }, le carte non tornano. Quindi { $fact }.
hint-check-true = Prova la tua risposta sulla carta { $who-di }. Quella carta deve risultare vera.
hint-check-false = Prova la tua risposta sulla carta { $who-di }. Quella carta deve risultare falsa.
hint-close = Ci sei quasi. Ricorda che { $rule }. Chi può essere ancora?
hint-test = Prova la tua risposta su ogni carta. Deve risultare che { $rule }.
hint-trust = Un colpevole può dire la verità, e un innocente può mentire. Fidati delle carte.
hint-answer = La risposta: { $fact }.
hint-ringed = le carte evidenziate
    .di = delle carte evidenziate
hint-pair = Guarda le carte { $names-di }. Uno dà del bugiardo all’altro. Possono essere entrambe vere? Entrambe false?
hint-others = Che cosa ne segue?
hint-try = Guarda { $cards }. { grammar-if-guilty }, quali sarebbero vere e quali false?
