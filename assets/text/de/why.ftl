why-cards = Lies { $cards }, dann kannst du zeigen: { $fact-capital }. „Wie?“ führt dich hindurch.
why-not-clash = { grammar-if-guilty }, würden die Karten nicht zusammenpassen. Denk dran: { $rule-capital }.
why-not-too-many = { grammar-if-guilty }, gäbe es zu viele Lügen, denn { $rule }.
why-not-too-few = { grammar-if-guilty }, wären zu viele Karten wahr, denn { $rule }.
why-only = Bleibt nur { $who-the }. Dann stimmt die Regel: { $rule-capital }!
why-follow = Geh damit { $cards } durch.
why-both = Die Karte { $who-of } müsste zugleich wahr und falsch sein.
why-breaks = Sie passen nicht alle zusammen.
why-card-true = die Karte { $who-of } ist wahr
    .inv = ist die Karte { $who-of } wahr
why-card-false = die Karte { $who-of } ist gelogen
    .inv = ist die Karte { $who-of } gelogen
why-no-lies = { grammar-if-guilty }, wäre jede Karte wahr. Aber { $rule }.
why-instead =
    { $count ->
        [one] schuldig ist
       *[other] schuldig sind
    } { $who-the }, nicht { $others-the }
why-and = Bei „und“ müssen beide Teile wahr sein.
why-or = Bei „oder“ reicht ein wahrer Teil.
why-self-next = { $fact-same }, und niemand ist sein eigener Nachbar
why-self-taller = { $fact-same }, und niemand ist größer als er selbst
why-self-shorter = { $fact-same }, und niemand ist kleiner als er selbst
