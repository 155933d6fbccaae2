builder-not-offered = „{ $choice }“ steht nach „{ $sentence }“ nicht zur Wahl.
builder-empty = …
builder-unfinished = { $words } …
builder-finished = { $reading }
builder-words = { $first } { $last }
builder-words-comma = { $first }, { $last }
builder-words-brackets = { $first } ({ $last })
builder-names = ein Name…
builder-height = eine Größe…
builder-i = ich
builder-me = ich / mir
builder-someone = jemand
builder-a = ein
builder-the = der / die
builder-no = kein
builder-all = alle
builder-at-least = mindestens
builder-exactly = genau
builder-at-most = höchstens
builder-neither = weder
builder-nor = noch
builder-tallest = größte
builder-shortest = kleinste
builder-adjacent = nebeneinander
builder-innocents = Unschuldigen
builder-and-herbivore = und ein Pflanzenfresser
builder-taller = größer als
builder-shorter = kleiner als
builder-beside = neben
builder-other = außer
builder-cm = cm
builder-did =
    { $number ->
        [me] bin Täter
        [many] sind Täter
       *[one] ist Täter
    }
builder-did-not =
    { $number ->
        [me] bin kein Täter
        [many] sind keine Täter
       *[one] ist kein Täter
    }
builder-lying =
    { $number ->
        [me] lüge
        [many] lügen
       *[one] lügt
    }
builder-truthful =
    { $number ->
        [me] sage
        [many] sagen
       *[one] sagt
    } die Wahrheit
builder-innocent =
    { $number ->
        [me] bin
        [many] sind
       *[one] ist
    } unschuldig
builder-guilty =
    { $number ->
        [me] bin
        [many] sind
       *[one] ist
    } schuldig
builder-is-carnivore =
    { $number ->
        [many] sind
       *[one] ist
    } Fleischfresser
builder-is-herbivore =
    { $number ->
        [many] sind
       *[one] ist
    } Pflanzenfresser
builder-between = sitzt zwischen zwei
builder-together = sitzen nebeneinander
builder-if = wenn
builder-then = dann
builder-and = und
builder-or = oder
builder-another = und ein anderer
builder-or-both = oder beide
builder-not-both = aber nicht beide
