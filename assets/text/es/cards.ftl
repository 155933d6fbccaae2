cards-unknown = La mesa no conoce esa carta. Su responsable puede enseñársela.
cards-of-cases = Esa carta es de A Carnivore Did It!
cards-of-pets = Esa carta es de Who Did It?
cards-crowded = Las cartas, de una en una. Despeja el lector.
cards-no-such = Este mazo no tiene esa carta.
cards-in-use = Esa pegatina ya está en uso: { $card }.
cards-taught = Carta aprendida: { $card }.
cards-other-deck = Esa carta es de otro mazo.
cards-pet =
    { $pet-capital } { $pet-gender ->
        [f] { $colour-f }
       *[m] { $colour-m }
    }
cards-statement = Declaración { $number } ({ $deck })
cards-random = Eso es un móvil o una tarjeta bancaria: su número cambia cada vez. Usa una pegatina.
cards-forgotten =
    { $count ->
        [one] Pegatina olvidada
       *[other] Pegatinas olvidadas
    }.
cards-other-reader =
    { $count ->
        [one] Una carta se enseñó en otro tipo de lector, y esta mesa no puede reconocerla.
       *[other] { $count } cartas se enseñaron en otro tipo de lector, y esta mesa no puede reconocerlas.
    }
cards-other-reader-remedy = Vuelve a enseñar las cartas aquí. Si el lector no las detecta, necesitan pegatinas de su tipo.
cards-moved = Pegatinas pasadas a «{ $deck }»: { $count }.
cards-none-to-move = «{ $deck }» no tiene pegatinas que pasar a ese mazo.
