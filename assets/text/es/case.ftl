case-lies =
    { $amount } { $most ->
        [one] mentira
       *[other] mentiras
    }
case-truths =
    { $amount } { $most ->
        [one] verdad
       *[other] verdades
    }
case-rule =
    { $culprits } { $culprits ->
        [one] culpable
       *[other] culpables
    }, { $count }
case-heading-numbered = Expediente { $dossier }, caso { $number }: { $rule }
case-heading = Expediente { $dossier }: { $rule }
case-new-sticker = Pegatina nueva: ¿qué número tiene su carta?
case-new-card = La mesa aún no conoce la carta { $number }. Déjala boca abajo y comprueba este caso con su expediente: la mesa preguntará después.
case-enter-now = Añadirla ya
case-enter-later = Tras el caso
case-new-card-title = Una carta nueva
case-other = Otro caso
case-flip = ¡Voltea!
case-making = Inventando un caso nuevo…
case-lay-box = Coloca boca abajo un caso del expediente { $dossier } de tu caja. ¡Y voltea!
case-ready-unread = Todo listo. La mesa lleva el reloj, y el expediente tiene la respuesta.
case-ready-timed = Todo listo. Voltea las cartas y arranca el reloj.
case-ready = Todo listo. Voltea las cartas.
case-misdealt = ¿Hay alguna mal puesta?
case-fault-causes = Es un error al repartir, un fallo del mazo o una errata.
case-lay-again = Colocar de nuevo
case-play-anyway = Jugar igual
case-take-back = Toca una carta para retirarla.
case-draw = Sacar un caso
case-draw-to-begin = Saca un caso para empezar.
case-key = Teclear carta
case-draw-or-lay = Saca un caso, o coloca cartas por orden.
case-all-laid = Ya están
case-lay-shown = Coloca boca abajo las cartas indicadas.
case-tap-card = Acerca la carta { $name-de } al lector y ponla boca abajo.
case-key-card = Teclea el número de la carta { $name-de }.
case-fetch = Busca las cartas { $numbers }.
case-fresh = Un caso nuevo
case-fresh-detail = Recién inventado
case-which-number = ¿Qué caso, del 1 al 100?
case-draw-one = Al azar
case-draw-detail = Aún sin jugar
case-by-number = Por número
case-by-number-detail = Del 1, el más fácil, al 100
case-any-cards = Cartas libres
case-any-cards-detail = Colocar desde el principio
case-which = ¿Qué caso?
case-number-of = El número de la carta { $name-de }
case-get-ready = Atención… { $count }
case-flip-now = Voltea las cartas… { $count }
case-how-to-mark = Toca una declaración: ¿verdad o mentira? Toca a un sospechoso para descartarlo.
case-accuse = ¡Acusar!
case-hint = Pista
case-right = Acierto
case-wrong = Fallo
case-judge = Di quién fue y dale la vuelta al expediente. ¿Has acertado?
case-touch-printed = Gira el expediente y toca a quien diga.
case-touch-culprits =
    ¡Toca { $count ->
        [one] al culpable
       *[other] a los { $count } culpables
    }!
case-not-yet = Aún no
case-answer = Eso es
case-hear = Escuchar
case-heading-rung = Caso { $rung } de { $rungs }: { $rule }
case-heading-daily = Caso del día: { $rule }
case-heading-campaign = Expediente { $dossier } ({ $place }/{ $cases }): { $rule }
case-pause-costs = Con una pausa no entras en los récords. Elígela otra vez para pausar.
case-park-sure = La campaña esperará aquí mientras juegas a otra cosa.
case-park = ¿Aparcar la campaña?
case-skip = Saltar
case-ranked = Para entrar en los récords, no hagas pausas.
case-unranked = Esta campaña no cuenta para los récords.
case-suppose = Suponer
case-suppose-whom =
    Toca a { $count ->
        [one] un sospechoso
       *[other] { $count } sospechosos
    } para probar.
case-suppose-costs =
    Cada intento cuesta { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }.
case-price =
    −{ $count } { $count ->
        [one] estrella
       *[other] estrellas
    }
case-free = gratis
case-counted-truths =
    { $count } { $count ->
        [one] verdad
       *[other] verdades
    }. Necesitamos { $amount }.
case-counted-lies =
    { $count } { $count ->
        [one] mentira
       *[other] mentiras
    }. Necesitamos { $amount }.
case-arrest = ¿Detener { $who-a }?
case-dare = Sin fallos ni pistas ganas una medalla.
case-how-to-hear = Toca una carta para oírla, y otra vez para marcarla. Toca a un sospechoso para descartarlo.
case-heading-practice = Un caso nuevo: { $rule }
case-use-cards = Con cartas
case-use-screen = Sin cartas
case-note = Marcar
case-pick-printed = Elige un caso de tu expediente.
