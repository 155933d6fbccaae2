statement-built-in = { $reading }
statement-always-true = Esta carta siempre es verdadera, la diga quien la diga y sea quien sea el culpable.
statement-always-false = Esta carta siempre es falsa, la diga quien la diga y sea quien sea el culpable.
statement-full-stop = { $sentence }.
statement-brackets = ({ $part-same })
    .de = ({ $part-de })
    .a = ({ $part-a })
    .beside = al lado ({ $part-de })
statement-says = { $who-the } { $what }
    .both =
        { $who-gender ->
            [f] las dos
           *[m] los dos
        }
statement-says-after-comma = { $who-the }, { $what }
statement-if = si { $condition }, entonces { $outcome }
statement-untrue = esto es falso: { $sentence }
statement-or-both = { $parts-same }, o { $parts-both }
statement-not-both = { $parts-same }, pero no { $parts-both }
statement-together = { $group-the } están todos uno al lado del otro
statement-apart = { $group-the } no están todos uno al lado del otro
statement-another = un { $group } { $first } y otro { $second }
statement-another-of = de entre { $group-the }, uno { $first } y otro { $second }
statement-made-up-of = { $group-the } son exactamente { $members }
statement-there =
    { $negative ->
        [true] no hay
       *[false] hay
    } { $who-the }
statement-i = yo
statement-me = yo
    .de = de mí
    .a = a mí
    .beside = a mi lado
    .verb = yo
statement-numbered-suspect = Sospechoso { $seat }
    .the = el sospechoso { $seat }
    .de = del sospechoso { $seat }
    .a = al sospechoso { $seat }
    .beside = al lado del sospechoso { $seat }
statement-both = { $names-same }
    .gender = { $names-gender }
statement-neither = ni { $parts-same }
    .de = ni { $parts-de }
    .a = ni { $parts-a }
    .beside = al lado ni { $parts-de }
statement-nor = { $first-same } ni { $last-same }
    .de = { $first-de } ni { $last-de }
    .a = { $first-a } ni { $last-a }
statement-distinct = { $parts-the }, sin contar a nadie dos veces
statement-row = al menos { $amount } { $group } seguidos
statement-no-row = en ningún sitio { $amount } { $group } seguidos
statement-every = cada { $group }
statement-every-of = cada uno de entre { $group-the }
statement-not-every = no todo { $group }
statement-not-every-of = no cada uno de entre { $group-the }
statement-no = ningún { $group }
statement-no-of = ninguno de entre { $group-the }
statement-at-least = al menos { $amount } { $group }
statement-at-least-of = al menos { $amount-alone } de entre { $group-the }
statement-exactly = exactamente { $amount } { $group }
statement-exactly-of = exactamente { $amount-alone } de entre { $group-the }
statement-at-most = como máximo { $amount } { $group }
statement-at-most-of = como máximo { $amount-alone } de entre { $group-the }
statement-amount =
    { $amount ->
        [0] cero
        [1]
            { $form ->
                [alone] uno
               *[other] un
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
       *[other] { $amount }
    }
statement-a = un { $group }
statement-the = los { $group }
statement-the-tallest = el { $group } más alto
    .de = del { $group } más alto
    .a = al { $group } más alto
    .beside = al lado del { $group } más alto
statement-the-shortest = el { $group } más bajo
    .de = del { $group } más bajo
    .a = al { $group } más bajo
    .beside = al lado del { $group } más bajo
statement-the-only = el único { $group }
    .de = del único { $group }
    .a = al único { $group }
    .beside = al lado del único { $group }
statement-narrowed = { $noun } { $traits }
statement-and-also = { $first } y { $last }
statement-who = que { $what }
statement-suspect-one = sospechoso
statement-suspect-many = sospechosos
statement-carnivore-one = carnívoro
statement-carnivore-many = carnívoros
statement-herbivore-one = herbívoro
statement-herbivore-many = herbívoros
statement-culprit-one = culpable
statement-culprit-many = culpables
statement-liar-one = mentiroso
statement-liar-many = mentirosos
statement-truth-teller-one = sospechoso sincero
statement-truth-teller-many = sospechosos sinceros
statement-a-innocent = un { $group }
statement-adjective-guilty =
    { $noun } { $number ->
        [many] culpables
       *[one] culpable
    }
statement-adjective-innocent =
    { $noun } { $number ->
        [many] inocentes
       *[one] inocente
    }
statement-adjective-lying =
    { $noun } { $number ->
        [many] mentirosos
       *[one] mentiroso
    }
statement-adjective-truthful =
    { $noun } { $number ->
        [many] sinceros
       *[one] sincero
    }
statement-adjective-carnivorous =
    { $noun } { $number ->
        [many] carnívoros
       *[one] carnívoro
    }
statement-adjective-herbivorous =
    { $noun } { $number ->
        [many] herbívoros
       *[one] herbívoro
    }
statement-is =
    { $denied ->
        [true] no { grammar-is }
       *[false] { grammar-is }
    }
statement-is-not = no { grammar-is }
statement-is-guilty = { grammar-be } culpable{ grammar-plural }
statement-is-innocent = { grammar-be } inocente{ grammar-plural }
statement-is-lying =
    { $person ->
        [me] miento
        [we] mentimos
        [many] mienten
       *[one] miente
    }
statement-is-truthful =
    { $person ->
        [me] digo
        [we] decimos
        [many] dicen
       *[one] dice
    } la verdad
statement-not = no { $trait-the }
statement-guilty = culpable{ grammar-plural }
statement-innocent = inocente{ grammar-plural }
statement-lying = mentiros{ grammar-ending }
statement-truthful = sincer{ grammar-ending }
statement-taller-than-cm = de más de { $cm } cm
    .verb = medir
    .the = más de { $cm } cm
statement-shorter-than-cm = de menos de { $cm } cm
    .verb = medir
    .the = menos de { $cm } cm
statement-taller-than = más alt{ grammar-ending } que { $whom-the }
statement-shorter-than = más baj{ grammar-ending } que { $whom-the }
statement-next-to = { $whom-beside }
    .verb = estar
statement-other-than = distint{ grammar-ending } { $whom-de }
statement-with-the-same-diet-as = de la misma dieta que { $whom-the }
statement-between = sentad{ grammar-ending } entre { $sides-the }
    .verb = estar
statement-between-two = sentad{ grammar-ending } entre dos { $group }
    .verb = estar
statement-paradox = Ningún caso puede tener esta carta: si es verdadera, quien la dice miente, y si es falsa, no miente.
