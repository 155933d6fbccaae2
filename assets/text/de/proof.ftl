proof-number-0 = keiner
proof-number-1 = einer
    .before = ein
proof-number-2 = zwei
proof-number-3 = drei
proof-number-4 = vier
proof-number-5 = fünf
proof-number-6 = sechs
proof-number-7 = sieben
proof-only = nur { $number-same }
proof-exactly = genau { $number-same }
proof-at-most = höchstens { $number-same }
proof-at-least = mindestens { $number-same }
proof-span-or = { $fewest-same } oder { $most }
proof-span-to = { $fewest-same } bis { $most }
proof-some-of = mindestens { $number } aus der Gruppe { $names }
proof-comma-and = { $first-same }, und { $last-same }
    .inv = { $first-inv }, und { $last }
proof-quote = „{ $text }“
proof-is-guilty =
    { $who-the } { $count ->
        [one] ist
       *[other] sind
    } schuldig
    .sub =
        { $who-the } schuldig { $count ->
        [one] ist
       *[other] sind
    }
    .inv =
        { $count ->
        [one] ist
       *[other] sind
    } { $who-the } schuldig
proof-is-innocent =
    { $who-the } { $count ->
        [one] ist
       *[other] sind
    } unschuldig
    .sub =
        { $who-the } unschuldig { $count ->
            [one] ist
           *[other] sind
        }
    .inv =
        { $count ->
            [one] ist
           *[other] sind
        } { $who-the } unschuldig
proof-is-lying =
    { $who-the } { $count ->
        [one] lügt
       *[other] lügen
    }
    .inv =
        { $count ->
            [one] lügt
           *[other] lügen
        } { $who-the }
proof-is-truthful =
    { $who-the } { $count ->
        [one] sagt
       *[other] sagen
    } die Wahrheit
    .sub =
        { $who-the } die Wahrheit { $count ->
            [one] sagt
           *[other] sagen
        }
    .inv =
        { $count ->
            [one] sagt
           *[other] sagen
        } { $who-the } die Wahrheit
proof-is-too = { $who-the } auch
proof-would-guilty =
    { $who-the } { $count ->
        [one] wäre
       *[other] wären
    } schuldig
    .inv =
        { $count ->
            [one] wäre
           *[other] wären
        } { $who-the } schuldig
proof-would-innocent =
    { $who-the } { $count ->
        [one] wäre
       *[other] wären
    } unschuldig
    .inv =
        { $count ->
            [one] wäre
           *[other] wären
        } { $who-the } unschuldig
proof-would-lying =
    { $who-the } { $count ->
        [one] würde
       *[other] würden
    } lügen
    .inv =
        { $count ->
            [one] würde
           *[other] würden
        } { $who-the } lügen
proof-would-truthful =
    { $who-the } { $count ->
        [one] würde
       *[other] würden
    } die Wahrheit sagen
    .inv =
        { $count ->
            [one] würde
           *[other] würden
        } { $who-the } die Wahrheit sagen
proof-would-too = { $who-the } auch
proof-rest-lying = alle anderen lügen
    .inv = lügen alle anderen
proof-rest-truthful = alle anderen sagen die Wahrheit
    .inv = sagen alle anderen die Wahrheit
proof-the-culprits =
    { $who-the } { $count ->
        [one] ist der einzige Täter
       *[other] sind die { $number } Täter
    }
    .inv =
        { $count ->
            [one] ist { $who-the } der einzige Täter
           *[other] sind { $who-the } die { $number } Täter
        }
proof-culprit-count =
    es gibt { $count ->
        [one] nur einen
       *[other] genau { $number }
    } Täter
proof-count-lying =
    { $count ->
        [0] niemand lügt
        [one] { $span-before } Verdächtiger lügt
       *[other] { $span-before } Verdächtige lügen
    }
proof-count-truthful =
    { $count ->
        [0] niemand sagt
        [one] { $span-before } Verdächtiger sagt
       *[other] { $span-before } Verdächtige sagen
    } die Wahrheit
proof-limit-lying =
    { $rule }, also { $count ->
        [0] kann niemand
        [one] kann nur einer
       *[other] können nur { $number }
    } lügen
proof-limit-truthful =
    { $rule }, also { $count ->
        [0] kann niemand
        [one] kann nur einer
       *[other] können nur { $number }
    } die Wahrheit sagen
proof-then-guilty = Dann { $would-inv }, aber { $rule }.
proof-then-innocent = Dann { $would-inv }, und es blieben zu wenige übrig, denn { $rule }.
proof-then-no-room =
    Dann { $would-inv }, es { $count ->
        [0] darf aber keiner
        [one] darf aber nur einer
       *[other] dürfen aber nur { $number }
    } sein, denn { $rule }.
proof-then-over = Dann { $would-inv }, aber { $rule }.
proof-statement = { $fact }.
proof-so = Also { $fact-inv }.
proof-because = { $why }, also { $fact-inv }.
proof-whatever = { $fact }, egal was passiert ist.
proof-but = Aber { $fact }.
proof-but-because = Aber { $why }, also { $fact-inv }.
proof-but-whatever = Aber { $fact }, egal was passiert ist.
proof-remember = Wir wissen: { $why-capital }.
proof-that-means = Das heißt: { $fact-capital }.
proof-already = Wir haben schon { $names-acc }, also { $fact-inv }.
proof-dossier-says = Die Akte sagt: { $rule-capital }.
proof-makes-lying =
    Das macht { $count ->
        [0] keinen
        [one] einen
       *[other] { $number }
    } Lügner.
proof-either-makes-lying =
    So oder so macht das { $count ->
        [0] keinen
        [one] einen
       *[other] { $number }
    } Lügner.
proof-makes-truthful =
    Damit { $count ->
        [0] sagt keiner
        [one] sagt schon einer
       *[other] sagen schon { $number }
    } die Wahrheit.
proof-either-makes-truthful =
    So oder so { $count ->
        [0] sagt keiner
        [one] sagt schon einer
       *[other] sagen schon { $number }
    } die Wahrheit.
proof-says = { $who-the } sagt: { $quote }.
proof-card-true = die Karte { $who-of }, { $quote }, ist wahr
    .inv = ist die Karte { $who-of }, { $quote }, wahr
proof-card-false = die Karte { $who-of }, { $quote }, ist falsch
    .inv = ist die Karte { $who-of }, { $quote }, falsch
proof-it-is-true = die Karte ist wahr
    .inv = ist die Karte wahr
proof-it-is-false = die Karte ist falsch
    .inv = ist die Karte falsch
proof-cannot-be-true = die Karte kann nicht wahr sein
    .inv = kann die Karte nicht wahr sein
proof-cannot-be-false = die Karte kann nicht falsch sein
    .inv = kann die Karte nicht falsch sein
proof-would-make-true = damit wäre die Karte wahr
    .inv = wäre die Karte damit wahr
proof-would-make-false = damit wäre die Karte falsch
    .inv = wäre die Karte damit falsch
proof-so-card-true = Also ist die Karte wahr, und { $fact }.
proof-so-card-false = Also ist die Karte falsch, und { $fact }.
proof-known-true = { $fact }, also ist die Karte { $quote } wahr.
proof-known-false = { $fact }, also ist die Karte { $quote } falsch.
proof-should-be-true = { $fact }, also müsste die Karte { $quote } wahr sein.
proof-should-be-false = { $fact }, also müsste die Karte { $quote } falsch sein.
proof-as-true = Da die Karte wahr ist, { $fact-inv }.
proof-as-false = Da die Karte falsch ist, { $fact-inv }.
proof-were-true = Wenn die Karte wahr wäre, { $fact-inv }.
proof-were-false = Wenn die Karte falsch wäre, { $fact-inv }.
proof-if-and-true = Angenommen, { $supposed }, und dieselbe Karte ist wahr: Dann { $fact-inv }.
proof-if-and-false = Angenommen, { $supposed }, und dieselbe Karte ist falsch: Dann { $fact-inv }.
proof-but-were-true = Aber wenn die Karte wahr wäre, { $fact-inv }.
proof-but-were-false = Aber wenn die Karte falsch wäre, { $fact-inv }.
proof-if-true = Wenn die Karte wahr ist, { $fact-inv }.
proof-if-false = Wenn die Karte falsch ist, { $fact-inv }.
proof-either-way = So oder so { $fact-inv }.
proof-what-if = Und wenn { $fact-sub }?
proof-neither = Beides geht nicht, also { $fact-inv }.
proof-carnivores =
    { $count ->
        [0] Hier ist niemand ein Fleischfresser.
        [one] Der einzige Fleischfresser ist { $names-the }.
       *[other] Die Fleischfresser sind { $names-the }.
    }
proof-herbivores =
    { $count ->
        [0] Hier ist niemand ein Pflanzenfresser.
        [one] Der einzige Pflanzenfresser ist { $names-the }.
       *[other] Die Pflanzenfresser sind { $names-the }.
    }
proof-taller-than-height =
    { $count ->
        [0] Niemand ist
        [one] Nur { $names-the } ist
       *[other] { $names-the } sind
    } größer als { $cm } cm.
proof-taller-than-suspect =
    { $who-the } misst { $cm } cm, und { $count ->
        [0] niemand ist
        [one] nur { $names-the } ist
       *[other] { $names-the } sind
    } größer.
proof-shorter-than-height =
    { $count ->
        [0] Niemand ist
        [one] Nur { $names-the } ist
       *[other] { $names-the } sind
    } kleiner als { $cm } cm.
proof-shorter-than-suspect =
    { $who-the } misst { $cm } cm, und { $count ->
        [0] niemand ist
        [one] nur { $names-the } ist
       *[other] { $names-the } sind
    } kleiner.
proof-neighbours =
    Neben { $who-dat } { $count ->
        [one] sitzt nur
       *[other] sitzen
    } { $names-the }.
proof-circle = Im Kreis sitzen der Reihe nach { $names }, dann wieder { $first }.
proof-by-height = Von groß nach klein: { $names }.
proof-suppose = Angenommen, { $fact }.
proof-cannot-be = Das kann nicht sein, also { $fact-inv }.
proof-end-rest = Sonst bleibt niemand übrig, also { $fact-inv }!
proof-end = Fall gelöst: { $fact-capital }!
proof-wrong-number =
    Du hast { $count ->
        [0] niemanden
        [one] einen Verdächtigen
       *[other] { $number } Verdächtige
    } genannt, aber { $rule }.
proof-then = Dann { $fact-inv }.
proof-pair = Einer nennt den anderen Lügner. Von { $names-dat } lügt also genau einer, und einer sagt die Wahrheit.
proof-promise-idle = Trifft der erste Teil nach „wenn“ nicht zu, gilt die Karte als wahr.
proof-promise-kept = Trifft der zweite Teil einer „wenn“-Karte zu, ist sie immer wahr.
proof-promise-broken = Eine „wenn“-Karte ist gelogen, wenn der erste Teil zutrifft und der zweite nicht.
