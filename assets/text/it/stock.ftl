stock-title = Avvicina ogni carta al lettore
stock-missing =
    { $count } { $count ->
        [one] carta non ancora vista
       *[other] carte non ancora viste
    }:
stock-whole = Ci sono tutte le carte.
stock-here = { $card }: c’è.
stock-counted = { $card }: carta già contata.
stock-other-deck = { $card } è di un altro mazzo.
