proof-number-0 = nessuno
proof-number-1 = uno
    .before = un
    .the = un sospettato
proof-number-2 = due
    .the = due sospettati
proof-number-3 = tre
    .the = tre sospettati
proof-number-4 = quattro
    .the = quattro sospettati
proof-number-5 = cinque
    .the = cinque sospettati
proof-number-6 = sei
    .the = sei sospettati
proof-number-7 = sette
    .the = sette sospettati
proof-only = solo { $number-same }
proof-exactly = esattamente { $number-same }
proof-at-most = al massimo { $number-same }
proof-at-least = almeno { $number-same }
proof-span-or = { $fewest } o { $most }
proof-span-to = da { $fewest } a { $most }
proof-some-of = almeno { $number } tra { $names-the }
proof-comma-and = { $first-same }, { $last-same-and }
proof-quote = «{ $text }»
proof-is-guilty =
    { $who-the } { $count ->
        [one] è colpevole
       *[other] sono colpevoli
    }
    .subj =
        { $who-the } { $count ->
            [one] sia colpevole
           *[other] siano colpevoli
        }
proof-is-innocent =
    { $who-the } { $count ->
        [one] è innocente
       *[other] sono innocenti
    }
    .subj =
        { $who-the } { $count ->
            [one] sia innocente
           *[other] siano innocenti
        }
proof-is-lying =
    { $who-the } { $count ->
        [one] mente
       *[other] mentono
    }
    .subj =
        { $who-the } { $count ->
            [one] menta
           *[other] mentano
        }
proof-is-truthful =
    { $who-the } { $count ->
        [one] dice
       *[other] dicono
    } la verità
    .subj =
        { $who-the } { $count ->
            [one] dica
           *[other] dicano
        } la verità
proof-is-too = anche { $who-the }
proof-would-guilty =
    { $who-the } { $count ->
        [one] sarebbe colpevole
       *[other] sarebbero colpevoli
    }
proof-would-innocent =
    { $who-the } { $count ->
        [one] sarebbe innocente
       *[other] sarebbero innocenti
    }
proof-would-lying =
    { $who-the } { $count ->
        [one] mentirebbe
       *[other] mentirebbero
    }
proof-would-truthful =
    { $who-the } { $count ->
        [one] direbbe
       *[other] direbbero
    } la verità
proof-would-too = anche { $who-the }
proof-rest-lying = tutti gli altri mentono
proof-rest-truthful = tutti gli altri dicono la verità
proof-the-culprits =
    { $count ->
        [one] { $who-the } è l’unic{ grammar-who-o } colpevole
       *[other]
            { $who-gender ->
                [f] le
               *[m] i
            } { $number } colpevoli sono { $who-the }
    }
proof-culprit-count =
    { $count ->
        [one] c’è un solo colpevole
       *[other] ci sono esattamente { $number } colpevoli
    }
proof-count-lying =
    { $count ->
        [0] nessuno mente
        [one] { $span-before } sospettato mente
       *[other] { $span-before } sospettati mentono
    }
proof-count-truthful =
    { $count ->
        [0] nessuno dice
        [one] { $span-before } sospettato dice
       *[other] { $span-before } sospettati dicono
    } la verità
proof-limit-lying =
    { $rule }, quindi { $count ->
        [0] nessuno può
        [one] solo uno può
       *[other] solo { $number } possono
    } mentire
proof-limit-truthful =
    { $rule }, quindi { $count ->
        [0] nessuno può
        [one] solo uno può
       *[other] solo { $number } possono
    } dire la verità
proof-then-guilty = Allora { $would }, ma { $rule }.
proof-then-innocent = Allora { $would }, e mancherebbero dei colpevoli, perché { $rule }.
proof-then-no-room =
    Allora { $would }, ma { $count ->
        [0] non può farlo nessuno
        [one] può farlo solo uno
       *[other] possono farlo solo in { $number }
    }, perché { $rule }.
proof-then-over = Allora { $would }, ma { $rule }.
proof-statement = { $fact }.
proof-so = Quindi { $fact }.
proof-because = { $why }, quindi { $fact }.
proof-whatever = { $fact }, qualunque cosa sia successa.
proof-but = Ma { $fact }.
proof-but-because = Ma { $why }, quindi { $fact }.
proof-but-whatever = Ma { $fact }, qualunque cosa sia successa.
proof-remember = Sappiamo che { $why }.
proof-that-means = Vuol dire che { $fact }.
proof-already = Abbiamo già { $names-the }, quindi { $fact }.
proof-dossier-says = Il fascicolo dice che { $rule }.
proof-makes-lying =
    Così { $count ->
        [0] non mente nessuno
        [one] c’è già un bugiardo
       *[other] i bugiardi sono già { $number }
    }.
proof-either-makes-lying =
    In entrambi i casi, { $count ->
        [0] non mente nessuno
        [one] c’è già un bugiardo
       *[other] i bugiardi sono già { $number }
    }.
proof-makes-truthful =
    Così { $count ->
        [0] nessuno dice
        [one] ce n’è già uno che dice
       *[other] sono già in { $number } a dire
    } la verità.
proof-either-makes-truthful =
    In entrambi i casi, { $count ->
        [0] nessuno dice
        [one] ce n’è già uno che dice
       *[other] sono già in { $number } a dire
    } la verità.
proof-says = { $who-the } dice: { $quote }.
proof-card-true = la carta { $who-di }, { $quote }, è vera
proof-card-false = la carta { $who-di }, { $quote }, è falsa
proof-it-is-true = la carta è vera
proof-it-is-false = la carta è falsa
proof-cannot-be-true = la carta non può essere vera
proof-cannot-be-false = la carta non può essere falsa
proof-would-make-true = questo renderebbe vera la carta
proof-would-make-false = questo renderebbe falsa la carta
proof-so-card-true = Quindi la carta è vera, { $fact-and }.
proof-so-card-false = Quindi la carta è falsa, { $fact-and }.
proof-known-true = { $fact }, quindi la carta { $quote } è vera.
proof-known-false = { $fact }, quindi la carta { $quote } è falsa.
proof-should-be-true = { $fact }, quindi la carta { $quote } dovrebbe essere vera.
proof-should-be-false = { $fact }, quindi la carta { $quote } dovrebbe essere falsa.
proof-as-true = Dato che la carta è vera, { $fact }.
proof-as-false = Dato che la carta è falsa, { $fact }.
proof-were-true = Se la carta fosse vera, { $fact }.
proof-were-false = Se la carta fosse falsa, { $fact }.
proof-if-and-true = Supponiamo che { $supposed-subj } e che quella stessa carta sia vera: { $fact }.
proof-if-and-false = Supponiamo che { $supposed-subj } e che quella stessa carta sia falsa: { $fact }.
proof-but-were-true = Ma se la carta fosse vera, { $fact }.
proof-but-were-false = Ma se la carta fosse falsa, { $fact }.
proof-if-true = Se la carta è vera, { $fact }.
proof-if-false = Se la carta è falsa, { $fact }.
proof-either-way = Quindi, in entrambi i casi, { $fact }.
proof-what-if = E se { $fact }?
proof-neither = Nessuno dei due casi funziona, quindi { $fact }.
proof-carnivores =
    { $count ->
        [0] Qui nessuno è carnivoro.
        [one] L’unico carnivoro è { $names-the }.
       *[other] I carnivori sono { $names-the }.
    }
proof-herbivores =
    { $count ->
        [0] Qui nessuno è erbivoro.
        [one] L’unico erbivoro è { $names-the }.
       *[other] Gli erbivori sono { $names-the }.
    }
proof-taller-than-height =
    { $count ->
        [0] Nessuno supera
        [one] Solo { $names-the } supera
       *[other] { $names-the } superano
    } i { $cm } cm.
proof-taller-than-suspect =
    { $who-the } è alt{ grammar-who-o } { $cm } cm, e { $count ->
        [0] nessuno è più alto
        [one]
            solo { $names-the } è più { $names-gender ->
                [f] alta
               *[m] alto
            }
       *[other]
            { $names-the } sono più { $names-gender ->
                [f] alte
               *[m] alti
            }
    }.
proof-shorter-than-height =
    { $count ->
        [0] Nessuno è
        [one] Solo { $names-the } è
       *[other] { $names-the } sono
    } sotto i { $cm } cm.
proof-shorter-than-suspect =
    { $who-the } è alt{ grammar-who-o } { $cm } cm, e { $count ->
        [0] nessuno è più basso
        [one]
            solo { $names-the } è più { $names-gender ->
                [f] bassa
               *[m] basso
            }
       *[other]
            { $names-the } sono più { $names-gender ->
                [f] basse
               *[m] bassi
            }
    }.
proof-neighbours =
    Accanto { $who-a } { $count ->
        [one] c’è solo
       *[other] ci sono
    } { $names-the }.
proof-circle = L’ordine del cerchio è: { $names }, poi di nuovo { $first }.
proof-by-height = Dal più alto al più basso: { $names }.
proof-suppose = Supponiamo che { $fact-subj }.
proof-cannot-be = Non è possibile, quindi { $fact }.
proof-end-rest = Non resta nessun altro, quindi { $fact }!
proof-end = Caso chiuso: { $fact }!
proof-wrong-number =
    { $count ->
        [0] Non hai indicato nessuno
        [one] Hai indicato un sospettato
       *[other] Hai indicato { $number } sospettati
    }, ma { $rule }.
proof-then = Allora { $fact }.
proof-pair = Uno dà del bugiardo all’altro: tra { $names-the }, esattamente uno mente e l’altro dice la verità.
proof-promise-idle = Quando la prima parte di un «se» non si avvera, la carta conta come vera.
proof-promise-kept = Quando la seconda parte di un «se» si avvera, la carta è sempre vera.
proof-promise-broken = Un «se» è una bugia quando la prima parte si avvera e la seconda no.
