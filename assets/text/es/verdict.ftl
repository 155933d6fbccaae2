verdict-step = Paso { $step }/{ $steps }: { $rule }
verdict-nobody = Nadie ha acertado
verdict-time = Se acabó el tiempo
verdict-hints = No quedan pistas
verdict-wrong = ¡Fallo!
verdict-guilty =
    { $who-number ->
        [many] Fueron
       *[one] Fue
    } { $who-the }.
verdict-lied =
    { $who-the-capital } { $who-number ->
        [many] mintieron
       *[one] mintió
    }.
verdict-unmarked = Las cartas sin marcar pueden ser verdad o mentira.
verdict-badges =
    { $count ->
        [one] Queda { $count } placa
       *[other] Quedan { $count } placas
    }.
verdict-why = ¿Por qué?
verdict-rank = Nuestro rango
verdict-stop = Dejarlo aquí
verdict-badge = Gastar placa
verdict-other = Cambiar
verdict-next = Siguiente caso
verdict-new-card = La mesa no conocía la carta { $number }. Añade lo que dice, y la próxima vez podrá comprobar el caso.
verdict-enter = Añadirla
verdict-doubt = ¿El expediente impreso señala a otro? Puede que la mesa tenga mal una carta. Corrígela, o decide el caso por el expediente, lo que deja una campaña fuera de los récords.
verdict-correct = Corregir carta
verdict-overrule = Lo decidimos
verdict-doubt-title = ¿Otra respuesta?
verdict-detail = Paso { $within }, parte { $step }/{ $steps }: { $rule }
verdict-how = ¿Cómo?
verdict-top = ¡Lo alto de la escalera!
verdict-and-now = Entonces, ¿quién fue?
verdict-it-was =
    ¡{ $who-number ->
        [many] Fueron
       *[one] Fue
    } { $who-the }!
verdict-unaided = ¡A la primera y sin ayuda!
