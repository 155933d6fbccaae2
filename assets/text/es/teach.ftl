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
teach-which-cards = ¿Qué cartas tiene esta mesa?
teach-own-box = Una caja comprada
teach-own-box-detail = Las cartas de la editorial, de la tienda
teach-own-kit = El kit impreso
teach-own-kit-detail = El mazo de la casa
teach-own-none = Sin cartas
teach-own-none-detail = Se juega en la pantalla
teach-title-of = Enseñar cartas: { $deck }
teach-other-deck = Otras cartas
teach-other-deck-detail = Compradas o impresas
teach-skip-pets = Sin las mascotas
teach-wrong-deck = ¿Enseñadas como otro mazo?
teach-move-all = Pasar las pegatinas
teach-move-all-detail = Están en «{ $deck }»
teach-move-sure = Pegatinas enseñadas como «{ $old }»: { $count }. Si en realidad están en las cartas de «{ $new }», pásalas todas. Cada una conserva su número.
teach-find-reader = Buscar el lector
