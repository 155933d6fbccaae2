hint-wrong-mark-true = Has marcado la carta { $who-de } como verdadera. Esa marca está mal.
hint-wrong-mark-false = Has marcado la carta { $who-de } como falsa. Esa marca está mal.
hint-wrong-suspect =
    { $count ->
        [one] Una de tus marcas
       *[other] Una de tus { $number } marcas en los sospechosos
    } está mal. Quita las que no puedas demostrar.
hint-look-honesty = Mira la carta { $who-de }. Ya puedes averiguar si es verdadera o falsa.
hint-look-about = Mira la carta { $who-de }. Verdadera o falsa, te dice algo sobre { $names-the }.
hint-look-guilt = Mira la carta { $who-de }. Verdadera o falsa, te dice algo sobre quién fue.
hint-look-count = Mira la carta { $who-de }. { $rule } ¿Sabes ya si es verdadera o falsa?
hint-both-ways = Supón que la carta { $who-de } es verdadera, y luego que es falsa. { $rule } ¿Qué encaja?
hint-true-about = La carta { $who-de } es verdadera. ¿Qué te dice eso sobre { $names-the }?
hint-false-about = La carta { $who-de } es falsa. ¿Qué te dice eso sobre { $names-the }?
hint-true-guilt = La carta { $who-de } es verdadera. ¿Qué te dice eso sobre quién fue?
hint-false-guilt = La carta { $who-de } es falsa. ¿Qué te dice eso sobre quién fue?
hint-follows = De la carta { $who-de } se deduce que { $fact }.
hint-cards =
    { $count ->
        [one] la carta
       *[other] las cartas
    } { $names-de }
hint-look-together = Mira a la vez { $cards }. Prueba una suposición, a ver si aguanta.
hint-each-guilty = Mira { $cards }. Supón, uno por uno, que cada sospechoso es culpable. ¿Dónde falla la cuenta?
hint-each-innocent = Mira { $cards }. Supón, uno por uno, que cada sospechoso es inocente. ¿Dónde falla la cuenta?
hint-suppose = Supón que { $supposed }. Ahora lee por orden { $cards }. ¿Qué falla?
hint-cannot-fit = Si { $supposed }, las cartas no encajan. Así que { $fact }.
hint-check-true = Comprueba tu respuesta con la carta { $who-de }. Esa carta debe salir verdadera.
hint-check-false = Comprueba tu respuesta con la carta { $who-de }. Esa carta debe salir falsa.
hint-close = Ya casi lo tienes. Recuerda que { $rule }. ¿Quién puede ser todavía?
hint-test = Comprueba tu respuesta con cada carta. Debe salir que { $rule }.
hint-trust = Un culpable puede decir la verdad, y un inocente puede mentir. Fíate de las cartas.
hint-answer = La respuesta: { $fact }.
hint-ringed = las cartas resaltadas
hint-pair = Mira las cartas { $names-de }. Uno llama mentiroso al otro. ¿Pueden ser las dos verdad? ¿Y las dos mentira?
hint-others = ¿Qué se deduce?
hint-try = Mira { $cards }. { grammar-if-guilty }, ¿cuáles serían verdad y cuáles mentira?
