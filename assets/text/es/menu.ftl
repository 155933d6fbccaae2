menu-no-card-needed = Ahora no hace falta ninguna carta.
menu-warning = Hay algo que revisar
menu-notice = Aviso
menu-card = Carta { $number }
menu-not-now = Ahora no
menu-how-to = Cómo se juega
menu-next = Siguiente
menu-back = Atrás
menu-paged = { $title } ({ $page }/{ $pages })
menu-ok = Vale
menu-yes = Sí
menu-no = No
menu-space = Espacio
menu-erase = Borrar
menu-done = Listo
menu-save = Guardar
menu-wins =
    ¡{ $count ->
        [one] Gana
       *[other] Ganan
    } { $who }!
menu-join = Dale a tu pulsador para unirte
menu-start = Empezar
menu-seat = Puesto { $seat }
menu-type-one = Pulsa para avanzar, mantén para elegir. Pulsa los demás pulsadores para ir más rápido.
menu-type-several = Pulsa el pulsador que tenga tu letra, hasta que solo quede esa. Mantén uno para volver.
