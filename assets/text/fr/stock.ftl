stock-title = Passe chaque carte sur le lecteur
stock-missing =
    { $count } { $count ->
        [one] carte pas encore vue
       *[other] cartes pas encore vues
    } :
stock-whole = Toutes les cartes sont là.
stock-here = { $card } est là.
stock-counted = { $card } : carte déjà comptée.
stock-other-deck = { $card } vient d’un autre paquet.
