teach-needs-reader = Para enseñar cartas hace falta un lector que funcione. Los dos juegos se pueden jugar sin él.
teach-no-reader = No hay lector
teach-resume = Seguir en la carta { $place }
teach-again = Otro juego, o todas de nuevo
teach-left = Faltan { $left } de { $all }
teach-new = Cartas nuevas
teach-box = Una caja entera
teach-one = Una carta
teach-one-detail = Sustituir una perdida
teach-stock = Inventario
teach-stock-detail = Mira qué falta
teach-title = Enseñar cartas
teach-which-pet = ¿Qué mascota?
teach-which-statement = ¿Qué declaración?
teach-statement = Declaración
teach-which = ¿Qué carta?
teach-place = Carta { $place } de { $all }
teach-last = Esa era la última carta.
teach-statement-number = Declaración { $number }
teach-tap = Acerca esta carta al lector y apártala.
teach-skip = Saltar
teach-clash = Esa pegatina ya está en uso: { $card }. Acerca la carta correcta, o asígnala a esta.
teach-move = Asignarla
teach-forget = Olvidar la vieja
teach-forget-sure =
    { $card }: ¿olvidar { $count ->
        [one] la pegatina vieja
       *[other] las pegatinas viejas
    }? Habría que volver a enseñar la de otra caja.
teach-forget-title = Una carta perdida
