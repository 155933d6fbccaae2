builder-not-offered = «{ $choice }» non si può scegliere dopo «{ $sentence }».
builder-empty = …
builder-unfinished = { $words } …
builder-finished = { $reading }
builder-words = { $first } { $last }
builder-words-comma = { $first }, { $last }
builder-words-brackets = { $first } ({ $last })
builder-names = un nome…
builder-height = un’altezza…
builder-i = io
builder-me = me
builder-someone = qualcuno
builder-a = un
builder-the = il / i
builder-no = nessun
builder-all = tutti i
builder-at-least = almeno
builder-exactly = esattamente
builder-at-most = al massimo
builder-neither = né
builder-nor = né
builder-tallest = più alto
builder-shortest = più basso
builder-adjacent = sospettati di fila
builder-innocents = innocenti
builder-and-herbivore = e un erbivoro
builder-taller = più alto di
builder-shorter = più basso di
builder-beside = accanto a
builder-other = diverso da
builder-cm = cm
builder-did =
    { $number ->
        [me] l’ho
        [many] l’hanno
       *[one] l’ha
    } fatto
builder-did-not =
    non { $number ->
        [me] l’ho
        [many] l’hanno
       *[one] l’ha
    } fatto
builder-lying =
    { $number ->
        [me] mento
        [many] mentono
       *[one] mente
    }
builder-truthful =
    { $number ->
        [me] dico
        [many] dicono
       *[one] dice
    } la verità
builder-innocent =
    { $number ->
        [me] sono innocente
        [many] sono innocenti
       *[one] è innocente
    }
builder-guilty =
    { $number ->
        [me] sono colpevole
        [many] sono colpevoli
       *[one] è colpevole
    }
builder-is-carnivore =
    { $number ->
        [many] sono carnivori
       *[one] è carnivoro
    }
builder-is-herbivore =
    { $number ->
        [many] sono erbivori
       *[one] è erbivoro
    }
builder-between = siede tra due
builder-together = sono vicini
builder-if = se
builder-then = allora
builder-and = e
builder-or = o
builder-another = e un altro
builder-or-both = o entrambi
builder-not-both = ma non entrambi
