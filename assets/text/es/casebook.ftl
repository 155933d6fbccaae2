casebook-locked = El caso { $rung } de la escalera aún no está abierto. El siguiente es el { $next }.
casebook-daily-done = ¡Hecho! Días seguidos: { $count }
casebook-daily-streak = A por { $count } días seguidos
casebook-daily-new = Uno nuevo cada día
casebook-stars = Cuaderno: { $stars } de { $most } estrellas
casebook-next = Caso { $rung } de { $rungs }
casebook-ladder = La escalera
casebook-daily = Caso del día
casebook-title = Cuaderno
casebook-daily-missed = Prueba otra vez mañana
casebook-whose = ¿De quién es la escalera?
casebook-household = Todos
casebook-team = Nuestro equipo
casebook-someone = Mi propia escalera
casebook-take-over = Quedarse las estrellas
casebook-take-over-sure =
    ¿Copiar { $count } { $count ->
        [one] estrella
       *[other] estrellas
    } de la escalera común a esta? La escalera común también las conserva.
casebook-practice = Un caso nuevo
casebook-practise-first = Prueba antes un caso nuevo con esta idea.
casebook-skip = Saltar al { $rung }
casebook-play = Caso { $rung }
