claim-unproved = Faltan pruebas. También cabe esto: { $way }.
claim-proved = Demostrado: { $fact }.
claim-refuted = Falso: { $fact }.
claim-because = Mira { $cards }, sabiendo que { $rule }.
claim-innocent = Inocente
claim-guilty = Culpable
claim-lying = Miente
claim-honest = Dice verdad
claim-pass = Pasar
claim-turn = Otra carta
claim-call-pad = Da la vuelta a la carta { $who-de } sobre el lector.
claim-call = Ahora habla { $who-the }.
claim-buzz = ¡Pulsa si puedes demostrar algo!
claim-whom = { $who }, ¿sobre quién? Toca a un sospechoso, o mantén el pulsador y suéltalo en él.
claim-choose = ¿Qué puedes demostrar?
claim-wait-card = Esperas hasta la siguiente carta.
claim-wait-seconds = Esperas diez segundos.
claim-points =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    }
claim-how = Los sospechosos hablan uno a uno. Pulsa cuando puedas demostrar que alguien es inocente, culpable, miente o dice la verdad. ¡Quien adivina, espera!
claim-give-up = Rendirse
claim-gave-up = El caso queda sin resolver
