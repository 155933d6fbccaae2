award-quickest = Zarpa relámpago
award-quickest-why = Ganó una carrera en { $count } s
award-photo = Por los pelos
award-photo-why =
    Ganó { $count ->
        [one] un final ajustado
       *[other] { $count } finales ajustados
    }
award-escape = As de la fuga
award-escape-why =
    Acabó antes que nadie { $count ->
        [one] una vez
       *[other] { $count } veces
    }
award-memory = Memoria de elefante
award-memory-why = Ninguna caca por acusar mal
award-clean = Impecable
award-clean-why =
    { $count ->
        [one] Una ronda
       *[other] { $count } rondas
    } sin caca
award-cards = Salvamascotas
award-cards-why =
    Salvó a { $count ->
        [one] una mascota
       *[other] { $count } mascotas
    }
award-collector = Recogecacas
award-collector-why =
    Se llevó { $count ->
        [one] una caca
       *[other] { $count } cacas
    }
award-friend = Ídolo { $pet-de }
award-friend-why =
    Salvó { $pet-a } { $count ->
        [one] una vez
       *[other] { $count } veces
    }
award-sport = Juego limpio
award-sport-why =
    { $count ->
        [one] Participó
       *[other] Jugó { $count } rondas
    }
award-to = { $who }: { $award }
