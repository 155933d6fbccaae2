coach-watch = Mira cómo pruebo uno.
coach-ask = ¿La carta { $who-de } es verdad o mentira?
coach-look = Mira la carta { $who-de }.
coach-open = Nada la decide aún: elige cómo probarla primero.
coach-assumed-true = Probamos la carta { $who-de } como verdad.
coach-assumed-false = Probamos la carta { $who-de } como mentira.
coach-other-way-true = Así no encaja. Ahora probamos la carta { $who-de } como verdad.
coach-other-way-false = Así no encaja. Ahora probamos la carta { $who-de } como mentira.
coach-recheck = Vuelve a leer también la carta { $who-de }.
coach-fits = ¿Encaja con la regla?
coach-fits-so-far = ¡Es justo lo que hace falta!
coach-open-so-far = Aún puede encajar, así que marca más cartas.
coach-yes = ¡Sí!
coach-no = No del todo.
coach-ruled-out = Así que { $who-the }, no.
coach-again = Ya se descartó: { $who-the }.
coach-true = Verdad
coach-lie = Mentira
coach-it-fits = Encaja
coach-no-fit = No encaja
coach-hint-costs =
    Una pista cuesta { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }. ¿La quieres?
coach-hangs = Esta carta depende de sí misma, así que caben las dos cosas.
coach-clash-true = Pero la probamos como verdad, así que no puede ser.
coach-clash-false = Pero la probamos como mentira, así que no puede ser.
coach-last =
    { $count ->
        [one] Solo queda { $who-the }. Toca ahí y comprueba que encaja.
       *[other] Solo quedan { $who-the }. Toca a los dos y comprueba que encaja.
    }
