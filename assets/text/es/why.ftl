why-cards = Lee { $cards } y podrás demostrar que { $fact }. «¿Cómo?» te guía paso a paso.
why-not-clash = { grammar-if-guilty }, las cartas no encajarían. Recuerda: { $rule }.
why-not-too-many = { grammar-if-guilty }, habría demasiadas mentiras, porque { $rule }.
why-not-too-few = { grammar-if-guilty }, habría demasiadas cartas verdaderas, porque { $rule }.
why-only = Solo queda { $who-the }. Entonces { $rule }, ¡justo lo que dice la regla!
why-follow = Lee así { $cards }.
why-both = La carta { $who-de } tendría que ser verdadera y falsa a la vez.
why-breaks = No pueden encajar todas.
why-card-true = la carta { $who-de } es verdadera
why-card-false = la carta { $who-de } es mentira
why-no-lies = { grammar-if-guilty }, todas las cartas serían verdaderas. Pero { $rule }.
why-instead =
    { $count ->
        [one] el culpable es
       *[other] los culpables son
    } { $who-the }, no { $others-the }
why-and = Con «y», las dos partes tienen que ser verdad.
why-or = Con «o» basta una parte verdadera.
why-self-next = { $fact-same }, y nadie es su propio vecino
why-self-taller = { $fact-same }, y nadie es más alto que uno mismo
why-self-shorter = { $fact-same }, y nadie es más bajo que uno mismo
