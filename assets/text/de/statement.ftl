# Forms: -the, -dat and -weak of a noun; -sub has the verb last, and -inv has it first. A relative clause ends in a comma, which -bare takes off.
statement-built-in = { $reading-bare }
statement-always-true = Diese Karte ist immer wahr, egal wer sie sagt und wer es war.
statement-always-false = Diese Karte ist immer falsch, egal wer sie sagt und wer es war.
statement-full-stop = { $sentence-bare }.
statement-brackets = ({ $part-same-bare })
    .sub = gilt: ({ $part-bare })
    .inv = gilt: ({ $part-bare })
statement-says = { $who-the } { $what }
    .sub = { $who-the } { $what-sub }
    .inv = { $what-inv }
    .both = beide
statement-says-after-comma = { $who-the-bare }, { $what }
statement-if = wenn { $condition-sub-bare }, dann { $outcome-inv }
statement-untrue = es stimmt nicht, dass { $sentence-sub }
statement-or-both = { $parts-same-bare }, oder { $parts-both }
statement-not-both = { $parts-same-bare }, aber nicht { $parts-both }
statement-together = { $group-the } sitzen alle nebeneinander
statement-apart = { $group-the } sitzen nicht alle nebeneinander
statement-another = ein { $group } { $first } und ein anderer { $second }
statement-another-of = einer von { $group-dat } { $first } und ein anderer { $second }
statement-made-up-of = { $group-the } sind genau { $members }
statement-there = im Kreis { grammar-be } { $who-the }
    .sub = im Kreis { $who-the } { grammar-be }
    .inv = { grammar-be } im Kreis { $who-the }
statement-i = ich
statement-me = ich
    .dat = mir
    .seated = me
statement-numbered-suspect = Nummer { $seat }
statement-both = { $names-same }
statement-neither = weder { $parts-same }
statement-nor = { $first-same } noch { $last-same }
statement-distinct = { $parts-same-bare }, ohne jemanden doppelt zu zählen
statement-row = mindestens { $amount } { $group-same } nebeneinander
statement-no-row = keine { $amount } { $group-weak } nebeneinander
    .dat = keinen { $amount } { $group-dat } nebeneinander
statement-every = jeder { $group-weak }
    .dat = jedem { $group-dat }
statement-every-of =
    { $form ->
        [dat] jedem
       *[nom] jeder
    } von { $group-dat }
statement-not-every = nicht jeder { $group-weak }
    .dat = nicht jedem { $group-dat }
statement-not-every-of =
    nicht { $form ->
        [dat] jedem
       *[nom] jeder
    } von { $group-dat }
statement-no = kein { $group }
    .dat = keinem { $group-dat }
statement-no-of =
    { $form ->
        [dat] keinem
       *[nom] keiner
    } von { $group-dat }
statement-at-least = mindestens { $amount-same } { $group-same }
statement-at-least-of =
    mindestens { $form ->
        [dat] { $amount-dat }
       *[nom] { $amount-alone }
    } von { $group-dat }
statement-exactly = genau { $amount-same } { $group-same }
statement-exactly-of =
    genau { $form ->
        [dat] { $amount-dat }
       *[nom] { $amount-alone }
    } von { $group-dat }
statement-at-most = höchstens { $amount-same } { $group-same }
statement-at-most-of =
    höchstens { $form ->
        [dat] { $amount-dat }
       *[nom] { $amount-alone }
    } von { $group-dat }
statement-amount =
    { $amount ->
        [0] null
        [1]
            { $form ->
                [dat] einem
                [alone] einer
               *[nom] ein
            }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
       *[other] { $amount }
    }
statement-a = ein { $group }
    .dat = einem { $group-dat }
    .kein = kein { $group }
statement-the = die { $group-weak }
    .dat = den { $group-dat }

# "Der größte Lügner" would be the one who lies most.
statement-the-tallest = der körperlich größte { $group-weak }
    .dat = dem körperlich größten { $group-dat }
statement-the-shortest = der kleinste { $group-weak }
    .dat = dem kleinsten { $group-dat }
statement-the-only = der einzige { $group-weak }
    .dat = dem einzigen { $group-dat }
statement-narrowed =
    { $traits-brief ->
        [none]
            { $noun-same }, { $number ->
                [many] die
               *[one] der
            } { $traits-rel-bare },
       *[other] { $noun-same } { $traits-brief }
    }
statement-and-also = { $first-rel } und { $last-rel }
statement-who = { $what-sub }
statement-suspect-one = Verdächtiger
    .weak = Verdächtige
    .dat = Verdächtigen
statement-suspect-many = Verdächtige
    .weak = Verdächtigen
    .dat = Verdächtigen
statement-carnivore-one = Fleischfresser
statement-carnivore-many = Fleischfresser
    .dat = Fleischfressern
statement-herbivore-one = Pflanzenfresser
statement-herbivore-many = Pflanzenfresser
    .dat = Pflanzenfressern
statement-culprit-one = Täter
statement-culprit-many = Täter
    .dat = Tätern
statement-liar-one = Lügner
statement-liar-many = Lügner
    .dat = Lügnern
statement-truth-teller-one = Ehrlicher
    .weak = Ehrliche
    .dat = Ehrlichen
statement-truth-teller-many = Ehrliche
    .weak = Ehrlichen
    .dat = Ehrlichen
statement-a-innocent = ein { $group }
    .dat = einem { $group-dat }
    .kein = kein { $group }
statement-adjective-guilty = schuldig{ grammar-ending } { $noun-same }
statement-adjective-innocent = unschuldig{ grammar-ending } { $noun-same }
statement-adjective-lying = lügend{ grammar-ending } { $noun-same }
statement-adjective-truthful = ehrlich{ grammar-ending } { $noun-same }
statement-adjective-carnivorous = fleischfressend{ grammar-ending } { $noun-same }
statement-adjective-herbivorous = pflanzenfressend{ grammar-ending } { $noun-same }
statement-is = { grammar-verb } { $trait-the }
    .sub = { $trait-the } { grammar-verb }
    .inv = { grammar-verb } { $subject-the } { $trait-the }
statement-is-not = { grammar-verb } { grammar-not }
    .sub = { grammar-not } { grammar-verb }
    .inv = { grammar-verb } { $subject-the } { grammar-not }
statement-is-guilty = { grammar-be } schuldig
    .sub = schuldig { grammar-be }
    .inv = { grammar-be } { $subject-the } schuldig
statement-is-innocent = { grammar-be } unschuldig
    .sub = unschuldig { grammar-be }
    .inv = { grammar-be } { $subject-the } unschuldig
statement-is-lying = { grammar-lie }
    .inv = { grammar-lie } { $subject-the }
statement-is-truthful = { grammar-tell } die Wahrheit
    .sub = die Wahrheit { grammar-tell }
    .inv = { grammar-tell } { $subject-the } die Wahrheit
statement-not = nicht { $trait-the }
statement-guilty = schuldig
statement-innocent = unschuldig
statement-lying = unehrlich
statement-truthful = ehrlich
statement-taller-than-cm = größer als { $cm } cm
    .rel = größer als { $cm } cm { grammar-be }
    .brief = über { $cm } cm
statement-shorter-than-cm = kleiner als { $cm } cm
    .rel = kleiner als { $cm } cm { grammar-be }
    .brief = unter { $cm } cm
statement-taller-than = größer als { $whom-the }
    .rel = größer { grammar-be } als { $whom-the }
statement-shorter-than = kleiner als { $whom-the }
    .rel = kleiner { grammar-be } als { $whom-the }
statement-next-to = neben { $whom-dat }
    .rel = neben { $whom-dat } { grammar-sit }
    .brief = neben { $whom-dat }
    .seated = true
statement-other-than = verschieden von { $whom-dat }
    .rel = verschieden von { $whom-dat } { grammar-be }
    .brief = außer { $whom-dat }
statement-with-the-same-diet-as = auf dieselbe Nahrung aus wie { $whom-the }
    .rel =
        dasselbe { $number ->
            [many] fressen
           *[one] frisst
        } wie { $whom-the }
statement-between = zwischen { $sides-dat }
    .rel = zwischen { $sides-dat } { grammar-sit }
    .brief = zwischen { $sides-dat }
    .seated = true
statement-between-two = zwischen zwei { $group-dat }
    .rel = zwischen zwei { $group-dat } { grammar-sit }
    .brief = zwischen zwei { $group-dat }
    .seated = true
statement-paradox = Kein Fall kann diese Karte enthalten: Ist sie wahr, lügt ihr Sprecher, und ist sie falsch, lügt er nicht.
