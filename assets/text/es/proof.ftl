proof-number-0 = ninguno
proof-number-1 = uno
    .before = un
    .the = un sospechoso
proof-number-2 = dos
    .the = dos sospechosos
proof-number-3 = tres
    .the = tres sospechosos
proof-number-4 = cuatro
    .the = cuatro sospechosos
proof-number-5 = cinco
    .the = cinco sospechosos
proof-number-6 = seis
    .the = seis sospechosos
proof-number-7 = siete
    .the = siete sospechosos
proof-only = solo { $number-same }
proof-exactly = exactamente { $number-same }
proof-at-most = como máximo { $number-same }
proof-at-least = al menos { $number-same }
proof-span-or = { $fewest } o { $most }
proof-span-to = entre { $fewest } y { $most }
proof-some-of = al menos { $number } de entre { $names-the }
proof-comma-and = { $first-same }, { $last-same-and }
proof-quote = «{ $text }»
proof-is-guilty =
    { $who-the } { $count ->
        [one] es culpable
       *[other] son culpables
    }
proof-is-innocent =
    { $who-the } { $count ->
        [one] es inocente
       *[other] son inocentes
    }
proof-is-lying =
    { $who-the } { $count ->
        [one] miente
       *[other] mienten
    }
proof-is-truthful =
    { $who-the } { $count ->
        [one] dice
       *[other] dicen
    } la verdad
proof-is-too = también { $who-the }
proof-would-guilty =
    { $who-the } { $count ->
        [one] sería culpable
       *[other] serían culpables
    }
proof-would-innocent =
    { $who-the } { $count ->
        [one] sería inocente
       *[other] serían inocentes
    }
proof-would-lying =
    { $who-the } { $count ->
        [one] mentiría
       *[other] mentirían
    }
proof-would-truthful =
    { $who-the } { $count ->
        [one] diría
       *[other] dirían
    } la verdad
proof-would-too = también { $who-the }
proof-rest-lying = todos los demás mienten
proof-rest-truthful = todos los demás dicen la verdad
proof-the-culprits =
    { $count ->
        [one]
            { $who-the } es { $who-gender ->
                [f] la única
               *[m] el único
            } culpable
       *[other]
            { $who-gender ->
                [f] las
               *[m] los
            } { $number } culpables son { $who-the }
    }
proof-culprit-count =
    { $count ->
        [one] solo hay un culpable
       *[other] hay exactamente { $number } culpables
    }
proof-count-lying =
    { $count ->
        [0] nadie miente
        [one] { $span-before } sospechoso miente
       *[other] { $span-before } sospechosos mienten
    }
proof-count-truthful =
    { $count ->
        [0] nadie dice
        [one] { $span-before } sospechoso dice
       *[other] { $span-before } sospechosos dicen
    } la verdad
proof-limit-lying =
    { $rule }, así que { $count ->
        [0] nadie puede
        [one] solo uno puede
       *[other] solo { $number } pueden
    } mentir
proof-limit-truthful =
    { $rule }, así que { $count ->
        [0] nadie puede
        [one] solo uno puede
       *[other] solo { $number } pueden
    } decir la verdad
proof-then-guilty = Entonces { $would }, pero { $rule }.
proof-then-innocent = Entonces { $would }, y faltarían culpables, porque { $rule }.
proof-then-no-room =
    Entonces { $would }, pero { $count ->
        [0] nadie puede hacerlo
        [one] solo uno puede hacerlo
       *[other] solo { $number } pueden hacerlo
    }, porque { $rule }.
proof-then-over = Entonces { $would }, pero { $rule }.
proof-statement = { $fact }.
proof-so = Así que { $fact }.
proof-because = { $why }, así que { $fact }.
proof-whatever = { $fact } en cualquier caso.
proof-but = Pero { $fact }.
proof-but-because = Pero { $why }, así que { $fact }.
proof-but-whatever = Pero { $fact } en cualquier caso.
proof-remember = Sabemos que { $why }.
proof-that-means = Eso significa que { $fact }.
proof-already = Ya tenemos { $names-a }, así que { $fact }.
proof-dossier-says = El expediente dice que { $rule }.
proof-makes-lying =
    Con eso { $count ->
        [0] no miente nadie
        [one] ya hay uno que miente
       *[other] ya mienten { $number }
    }.
proof-either-makes-lying =
    En ambos casos, { $count ->
        [0] no miente nadie
        [one] ya hay uno que miente
       *[other] ya mienten { $number }
    }.
proof-makes-truthful =
    Con eso { $count ->
        [0] nadie dice
        [one] ya hay uno que dice
       *[other] ya hay { $number } que dicen
    } la verdad.
proof-either-makes-truthful =
    En ambos casos, { $count ->
        [0] nadie dice
        [one] ya hay uno que dice
       *[other] ya hay { $number } que dicen
    } la verdad.
proof-says = { $who-the } dice: { $quote }.
proof-card-true = la carta { $who-de }, { $quote }, es verdadera
proof-card-false = la carta { $who-de }, { $quote }, es falsa
proof-it-is-true = la carta es verdadera
proof-it-is-false = la carta es falsa
proof-cannot-be-true = la carta no puede ser verdadera
proof-cannot-be-false = la carta no puede ser falsa
proof-would-make-true = eso haría verdadera la carta
proof-would-make-false = eso haría falsa la carta
proof-so-card-true = Así que la carta es verdadera, { $fact-and }.
proof-so-card-false = Así que la carta es falsa, { $fact-and }.
proof-known-true = { $fact }, así que la carta { $quote } es verdadera.
proof-known-false = { $fact }, así que la carta { $quote } es falsa.
proof-should-be-true = { $fact }, así que la carta { $quote } debería ser verdadera.
proof-should-be-false = { $fact }, así que la carta { $quote } debería ser falsa.
proof-as-true = Como la carta es verdadera, { $fact }.
proof-as-false = Como la carta es falsa, { $fact }.
proof-were-true = Si la carta fuera verdadera, { $fact }.
proof-were-false = Si la carta fuera falsa, { $fact }.
proof-if-and-true = Supongamos que { $supposed } y que esa misma carta es verdadera: { $fact }.
proof-if-and-false = Supongamos que { $supposed } y que esa misma carta es falsa: { $fact }.
proof-but-were-true = Pero si la carta fuera verdadera, { $fact }.
proof-but-were-false = Pero si la carta fuera falsa, { $fact }.
proof-if-true = Si la carta es verdadera, { $fact }.
proof-if-false = Si la carta es falsa, { $fact }.
proof-either-way = Así que, en ambos casos, { $fact }.
proof-what-if = ¿Y si { $fact }?
proof-neither = Ninguna de las dos opciones vale, así que { $fact }.
proof-carnivores =
    { $count ->
        [0] Aquí nadie es carnívoro.
        [one] El único carnívoro es { $names-the }.
       *[other] Los carnívoros son { $names-the }.
    }
proof-herbivores =
    { $count ->
        [0] Aquí nadie es herbívoro.
        [one] El único herbívoro es { $names-the }.
       *[other] Los herbívoros son { $names-the }.
    }
proof-taller-than-height =
    { $count ->
        [0] Nadie mide
        [one] Solo { $names-the } mide
       *[other] { $names-the } miden
    } más de { $cm } cm.
proof-taller-than-suspect =
    { $who-the } mide { $cm } cm, { $count ->
        [0] y nadie mide
        [one] y solo { $names-the } mide
       *[other] { $names-the-and } miden
    } más.
proof-shorter-than-height =
    { $count ->
        [0] Nadie mide
        [one] Solo { $names-the } mide
       *[other] { $names-the } miden
    } menos de { $cm } cm.
proof-shorter-than-suspect =
    { $who-the } mide { $cm } cm, { $count ->
        [0] y nadie mide
        [one] y solo { $names-the } mide
       *[other] { $names-the-and } miden
    } menos.
proof-neighbours =
    { $who-beside } { $count ->
        [one] solo está
       *[other] están
    } { $names-the }.
proof-circle = El orden del círculo es: { $names }, y luego otra vez { $first }.
proof-by-height = De más alto a más bajo: { $names }.
proof-suppose = Supongamos que { $fact }.
proof-cannot-be = Eso no puede ser, así que { $fact }.
proof-end-rest = No queda nadie más, ¡así que { $fact }!
proof-end = Caso cerrado: ¡{ $fact }!
proof-wrong-number =
    { $count ->
        [0] No has señalado a nadie
        [one] Has señalado a un sospechoso
       *[other] Has señalado a { $number } sospechosos
    }, pero { $rule }.
proof-then = Entonces { $fact }.
proof-pair = Uno llama mentiroso al otro: entre { $names-the }, exactamente uno miente y el otro dice la verdad.
proof-promise-idle = Cuando la primera parte de un «si» no se cumple, la carta cuenta como verdadera.
proof-promise-kept = Cuando la segunda parte de un «si» se cumple, la carta siempre es verdadera.
proof-promise-broken = Un «si» es mentira cuando se cumple la primera parte y la segunda no.
