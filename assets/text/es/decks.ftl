decks-none = No hay ningún mazo llamado { $key }.
decks-no-shelf = Esta mesa no guarda archivos.
decks-card-saved = Carta { $number } guardada.
decks-unreadable = No se puede leer ese mazo
decks-cards =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    }
decks-in-use = { $cards }, en uso
decks-our-box = Nuestra caja
decks-new = Mazo nuevo
decks-new-detail = Para tus propias cartas
decks-title = Mazos
decks-about-box = Las cartas de la caja
decks-offer = La mesa ya conoce 49 de las 50 cartas de la caja. ¿Completar «{ $name }» con ellas? Tus pegatinas y frases se quedan.
decks-offer-yes = Completar
decks-offer-title = Se acabó teclear
decks-which-differs = ¿Qué carta dice otra cosa?
decks-unknown = Aún desconocida
decks-use = Usar este mazo
decks-about = ¿Es fiable?
decks-add = Añadir carta
decks-number = El número de esta carta
decks-from-one = Las cartas se numeran desde el 1.
decks-change = Cambiar
decks-confirm = Está bien
decks-reset = Restaurar
decks-built-in = Según un modelo de IA, con palabras de la mesa. ¿Tu carta significa lo mismo?
decks-corrected = Tu corrección.
decks-what-does-it-say = ¿Qué dice la carta { $number }?
decks-house-in-play = Ahora se juega con el mazo de la casa.
decks-next-case = El caso en curso conserva el texto anterior. El nuevo vale desde el próximo caso.
