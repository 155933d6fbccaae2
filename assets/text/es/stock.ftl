stock-title = Acerca cada carta al lector
stock-missing =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    } sin ver todavía:
stock-whole = Están todas las cartas.
stock-here = { $card }: está.
stock-counted = { $card }: carta ya contada.
stock-other-deck = { $card } es de otro mazo.
