why-cards = Leggi { $cards } e potrai dimostrare che { $fact }. «Come?» ti guida passo passo.
why-not-clash = { grammar-if-guilty }, le carte non tornerebbero. Ricorda: { $rule }.
why-not-too-many = { grammar-if-guilty }, ci sarebbero troppe bugie, perché { $rule }.
why-not-too-few = { grammar-if-guilty }, troppe carte sarebbero vere, perché { $rule }.
why-only = Resta { $who-the }. Allora { $rule }, proprio come dice la regola!
why-follow = Leggi così { $cards }.
why-both = La carta { $who-di } dovrebbe essere insieme vera e falsa.
why-breaks = Non possono tornare tutte.
why-card-true = la carta { $who-di } è vera
why-card-false = la carta { $who-di } è una bugia
why-no-lies = { grammar-if-guilty }, tutte le carte sarebbero vere. Ma { $rule }.
why-instead =
    { $count ->
        [one] il colpevole è
       *[other] i colpevoli sono
    } { $who-the }, non { $others-the }
why-and = Con «e» devono essere vere tutte e due le parti.
why-or = Con «o» basta una parte vera.
why-self-next = { $fact-same }, e nessuno è vicino di sé stesso
why-self-taller = { $fact-same }, e nessuno è più alto di sé stesso
why-self-shorter = { $fact-same }, e nessuno è più basso di sé stesso
