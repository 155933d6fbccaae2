builder-not-offered = «{ $choice }» no se puede elegir después de «{ $sentence }».
builder-empty = …
builder-unfinished = { $words } …
builder-finished = { $reading }
builder-words = { $first } { $last }
builder-words-comma = { $first }, { $last }
builder-words-brackets = { $first } ({ $last })
builder-names = un nombre…
builder-height = una altura…
builder-i = yo
builder-me = yo / mí
builder-someone = alguien
builder-a = un
builder-the = el / los
builder-no = ningún
builder-all = todos los
builder-at-least = al menos
builder-exactly = exactamente
builder-at-most = como máximo
builder-neither = ni
builder-nor = ni
builder-tallest = más alto
builder-shortest = más bajo
builder-adjacent = sospechosos seguidos
builder-innocents = inocentes
builder-and-herbivore = y un herbívoro
builder-taller = más alto que
builder-shorter = más bajo que
builder-beside = al lado de
builder-other = distinto de
builder-cm = cm
builder-did =
    lo { $number ->
        [me] hice
        [many] hicieron
       *[one] hizo
    }
builder-did-not =
    no lo { $number ->
        [me] hice
        [many] hicieron
       *[one] hizo
    }
builder-lying =
    { $number ->
        [me] miento
        [many] mienten
       *[one] miente
    }
builder-truthful =
    { $number ->
        [me] digo
        [many] dicen
       *[one] dice
    } la verdad
builder-innocent =
    { $number ->
        [me] soy inocente
        [many] son inocentes
       *[one] es inocente
    }
builder-guilty =
    { $number ->
        [me] soy culpable
        [many] son culpables
       *[one] es culpable
    }
builder-is-carnivore =
    { $number ->
        [many] son carnívoros
       *[one] es carnívoro
    }
builder-is-herbivore =
    { $number ->
        [many] son herbívoros
       *[one] es herbívoro
    }
builder-between = se sienta entre dos
builder-together = están seguidos
builder-if = si
builder-then = entonces
builder-and = y
builder-or = o
builder-another = y otro
builder-or-both = o los dos
builder-not-both = pero no los dos
