statement-built-in = { $reading }
statement-always-true = Questa carta è sempre vera, chiunque la dica e chiunque sia il colpevole.
statement-always-false = Questa carta è sempre falsa, chiunque la dica e chiunque sia il colpevole.
statement-full-stop = { $sentence }.
statement-brackets = ({ $part-same })
    .di = ({ $part-di })
    .da = ({ $part-da })
    .a = ({ $part-a })
statement-says = { $who-the } { $what }
    .both =
        { $who-gender ->
            [f] entrambe
           *[m] entrambi
        }
statement-says-after-comma = { $who-the }, { $what }
statement-if = se { $condition }, allora { $outcome }
statement-untrue = questo è falso: { $sentence }
statement-or-both = { $parts-same }, o { $parts-both }
statement-not-both = { $parts-same }, ma non { $parts-both }
statement-together = { $group-the } sono tutti uno accanto all’altro
statement-apart = { $group-the } non sono tutti uno accanto all’altro
statement-another = un { $group } { $first } e un altro { $second }
statement-another-of = tra { $group-the }, uno { $first } e un altro { $second }
statement-made-up-of = { $group-the } sono esattamente { $members }
statement-there =
    { $negative ->
        [true]
            non { $number ->
                [many] ci sono
               *[one] c’è
            }
       *[false]
            { $number ->
                [many] ci sono
               *[one] c’è
            }
    } { $who-the }
statement-i = io
statement-me = me
    .gender = me
statement-numbered-suspect = Sospettato { $seat }
    .the = il sospettato { $seat }
    .di = del sospettato { $seat }
    .da = dal sospettato { $seat }
    .a = al sospettato { $seat }
statement-both = { $names-same }
    .gender = { $names-gender }
statement-neither = né { $parts-same }
    .di = né { $parts-di }
    .da = né { $parts-da }
    .a = né { $parts-a }
statement-nor = { $first-same } né { $last-same }
    .di = { $first-di } né { $last-di }
    .da = { $first-da } né { $last-da }
    .a = { $first-a } né { $last-a }
statement-distinct = { $parts-the }, senza contare nessuno due volte
statement-row = almeno { $amount } { $group } di fila
statement-no-row = in nessun punto { $amount } { $group } di fila
statement-every = ogni { $group }
statement-every-of = ciascuno tra { $group-the }
statement-not-every = non ogni { $group }
statement-not-every-of = non ciascuno tra { $group-the }
statement-no = nessun { $group }
statement-no-of = nessuno tra { $group-the }
statement-at-least = almeno { $amount } { $group }
statement-at-least-of = almeno { $amount-alone } tra { $group-the }
statement-exactly = esattamente { $amount } { $group }
statement-exactly-of = esattamente { $amount-alone } tra { $group-the }
statement-at-most = al massimo { $amount } { $group }
statement-at-most-of = al massimo { $amount-alone } tra { $group-the }
statement-amount =
    { $amount ->
        [0] zero
        [1]
            { $form ->
                [alone] uno
               *[other] un
            }
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
       *[other] { $amount }
    }
statement-a = un { $group }
statement-the = { $group-i }
statement-the-tallest = { $group-il } più alto
    .di = { $group-del } più alto
    .da = { $group-dal } più alto
    .a = { $group-al } più alto
statement-the-shortest = { $group-il } più basso
    .di = { $group-del } più basso
    .da = { $group-dal } più basso
    .a = { $group-al } più basso
statement-the-only = l’unico { $group }
    .di = dell’unico { $group }
    .da = dall’unico { $group }
    .a = all’unico { $group }
statement-narrowed = { $noun } { $traits }
statement-and-also = { $first } e { $last }
statement-who = che { $what }
statement-suspect-one = sospettato
statement-suspect-many = sospettati
statement-carnivore-one = carnivoro
statement-carnivore-many = carnivori
statement-herbivore-one = erbivoro
statement-herbivore-many = erbivori
statement-culprit-one = colpevole
statement-culprit-many = colpevoli
statement-liar-one = bugiardo
statement-liar-many = bugiardi
statement-truth-teller-one = sospettato sincero
statement-truth-teller-many = sospettati sinceri
statement-a-innocent = un { $group }
statement-adjective-guilty =
    { $noun } { $number ->
        [many] colpevoli
       *[one] colpevole
    }
statement-adjective-innocent =
    { $noun } { $number ->
        [many] innocenti
       *[one] innocente
    }
statement-adjective-lying =
    { $noun } { $number ->
        [many] bugiardi
       *[one] bugiardo
    }
statement-adjective-truthful =
    { $noun } { $number ->
        [many] sinceri
       *[one] sincero
    }
statement-adjective-carnivorous =
    { $noun } { $number ->
        [many] carnivori
       *[one] carnivoro
    }
statement-adjective-herbivorous =
    { $noun } { $number ->
        [many] erbivori
       *[one] erbivoro
    }
statement-is =
    { $denied ->
        [true] non { grammar-is }
       *[false] { grammar-is }
    }
statement-is-not = non { grammar-is }
statement-is-guilty = { grammar-be } colpevol{ grammar-plural }
statement-is-innocent = { grammar-be } innocent{ grammar-plural }
statement-is-lying =
    { $person ->
        [me] mento
        [we] mentiamo
        [many] mentono
       *[one] mente
    }
statement-is-truthful =
    { $person ->
        [me] dico
        [we] diciamo
        [many] dicono
       *[one] dice
    } la verità
statement-not = non { $trait-the }
statement-guilty = colpevol{ grammar-plural }
statement-innocent = innocent{ grammar-plural }
statement-lying = bugiard{ grammar-ending }
statement-truthful = sincer{ grammar-ending }
statement-taller-than-cm = alt{ grammar-ending } più di { $cm } cm
statement-shorter-than-cm = alt{ grammar-ending } meno di { $cm } cm
statement-taller-than = più alt{ grammar-ending } { $whom-di }
statement-shorter-than = più bass{ grammar-ending } { $whom-di }
statement-next-to = accanto { $whom-a }
statement-other-than = divers{ grammar-ending } { $whom-da }
statement-with-the-same-diet-as = della stessa dieta { $whom-di }
statement-between = sedut{ grammar-ending } tra { $sides-the }
statement-between-two = sedut{ grammar-ending } tra due { $group }
statement-paradox = Nessun caso può contenere questa carta: se è vera, chi la dice mente, e se è falsa, non mente.
