setup-open = Caso libre
setup-open-detail = Un caso cualquiera
setup-campaign = Campaña
setup-campaign-detail = Ocho casos, por un rango
setup-compete = Competir
setup-compete-detail = Responde antes que nadie
setup-which-cards = ¿Qué cartas tienes?
setup-own-box = ¿Tienes la caja original de «A Carnivore Did It!»? Sus cartas no son las cartas de la casa que trae la mesa.
setup-own-box-yes = Sí, la tenemos
setup-question = Una pregunta
setup-tap-or-key = Acércalas al lector, o teclea sus números
setup-key = Teclea sus números
setup-no-cards = Sin cartas
setup-no-cards-detail = La mesa reparte en pantalla
setup-box = Tenemos la caja
setup-house = Cartas de la casa
setup-house-detail = Las de la mesa, impresas
setup-clock = Solo el reloj
setup-clock-detail = Juega con la caja y mira su expediente
setup-own = Nuestras cartas
setup-fresh = Casos nuevos
setup-fresh-detail = Con nuestras cartas, en pantalla
setup-which-campaign = Elige una campaña
setup-flagged =
    Ahora la mesa rechaza o lee de otra forma { $count ->
        [one] la carta
       *[other] las cartas
    } { $numbers } de este mazo. Míralo en el menú de gestión, en Mazos.
setup-caveat = La mesa no se ha comparado con una caja real: si no coinciden, fíate del expediente impreso.
setup-dossiers = Expedientes { $first } a { $last }
setup-which-dossier = Elige un expediente
setup-timed = Contrarreloj
setup-untimed = Sin reloj
setup-suspects = { $count } sospechosos
setup-parked = Aparcada en el caso { $place } de { $cases }
setup-parked-question =
    Tu campaña espera en el caso { $place } de { $cases }, con { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }. Termínala para empezar otra.
setup-end-parked = Terminarla
setup-interrogation = Interrogatorio
setup-interrogation-detail = Pulsa y demuéstralo
setup-as-rivals = Como rivales
setup-as-team = En equipo
setup-nobody = Pulsa, o toca un asiento, para jugar.
setup-ladder-detail = Empieza aquí. Con el caso del día
