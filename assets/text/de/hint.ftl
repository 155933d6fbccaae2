hint-wrong-mark-true = Du hast die Karte { $who-of } als wahr markiert. Das stimmt nicht.
hint-wrong-mark-false = Du hast die Karte { $who-of } als falsch markiert. Das stimmt nicht.
hint-wrong-suspect =
    { $count ->
        [one] Eine deiner Markierungen
       *[other] Eine deiner { $number } Markierungen an den Verdächtigen
    } stimmt nicht. Nimm alle weg, die du nicht beweisen kannst.
hint-look-honesty = Sieh dir die Karte { $who-of } an. Du kannst schon herausfinden, ob sie wahr oder falsch ist.
hint-look-about = Sieh dir die Karte { $who-of } an. Ob wahr oder falsch, sie verrät etwas über { $names-acc }.
hint-look-guilt = Sieh dir die Karte { $who-of } an. Ob wahr oder falsch, sie verrät etwas darüber, wer es war.
hint-look-count = Sieh dir die Karte { $who-of } an. { $rule } Weißt du schon, ob sie wahr oder falsch ist?
hint-both-ways = Nimm erst an, die Karte { $who-of } ist wahr, und dann, sie ist falsch. { $rule } Was passt?
hint-true-about = Die Karte { $who-of } ist wahr. Was verrät dir das über { $names-acc }?
hint-false-about = Die Karte { $who-of } ist falsch. Was verrät dir das über { $names-acc }?
hint-true-guilt = Die Karte { $who-of } ist wahr. Was verrät dir das darüber, wer es war?
hint-false-guilt = Die Karte { $who-of } ist falsch. Was verrät dir das darüber, wer es war?
hint-follows = Aus der Karte { $who-of } folgt: { $fact-capital }.
hint-cards =
    die { $count ->
        [one] Karte
       *[other] Karten
    } { $names-of }
    .dat =
        { $count ->
            [one] der Karte
           *[other] den Karten
        } { $names-of }
hint-look-together = Sieh dir { $cards } zusammen an. Probiere eine Vermutung aus, und schau, ob sie hält.
hint-each-guilty = Sieh dir { $cards } an. Nimm der Reihe nach jeden als schuldig an. Wo stimmt die Anzahl nicht?
hint-each-innocent = Sieh dir { $cards } an. Nimm der Reihe nach jeden als unschuldig an. Wo stimmt die Anzahl nicht?
hint-suppose = Angenommen, { $supposed }. Lies nun der Reihe nach { $cards }. Was geht schief?
hint-cannot-fit = Wenn { $supposed-sub }, passen die Karten nicht zusammen. Also { $fact-inv }.
hint-check-true = Prüfe deine Antwort an der Karte { $who-of }. Diese Karte muss wahr sein.
hint-check-false = Prüfe deine Antwort an der Karte { $who-of }. Diese Karte muss falsch sein.
hint-close = Du bist nah dran. Denk dran: { $rule-capital }. Wer kann es noch sein?
hint-test = Prüfe deine Antwort an jeder Karte. Herauskommen muss: { $rule-capital }.
hint-trust = Ein Täter kann die Wahrheit sagen, und ein Unschuldiger kann lügen. Vertrau den Karten.
hint-answer = Die Lösung: { $fact-capital }.
hint-ringed = die umrandeten Karten
    .dat = den umrandeten Karten
hint-pair = Sieh dir die Karten { $names-of } an. Einer nennt den anderen Lügner. Können beide wahr sein? Oder beide gelogen?
hint-others = Was folgt daraus?
hint-try = Sieh dir { $cards } an. { grammar-if-guilty }, welche wären wahr und welche gelogen?
