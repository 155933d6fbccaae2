why-cards = Lis { $cards }, et tu peux montrer { $fact-que }. « Comment ? » te guide pas à pas.
why-not-clash = { grammar-if-guilty }, les cartes se contrediraient. Rappelle-toi : { $rule }.
why-not-too-many = { grammar-if-guilty }, il y aurait trop de mensonges, car { $rule }.
why-not-too-few = { grammar-if-guilty }, trop de cartes seraient vraies, car { $rule }.
why-only = Il reste { $who-the }. Alors { $rule }, comme le veut la règle !
why-follow = Lis ainsi { $cards }.
why-both = La carte { $who-de } devrait être à la fois vraie et fausse.
why-breaks = Elles ne peuvent pas toutes coller.
why-card-true = la carte { $who-de } est vraie
why-card-false = la carte { $who-de } est un mensonge
why-no-lies = { grammar-if-guilty }, toutes les cartes seraient vraies. Mais { $rule }.
why-instead =
    { $count ->
        [one] le coupable est
       *[other] les coupables sont
    } { $who-the }, pas { $others-the }
why-and = Avec « et », les deux parties doivent être vraies.
why-or = Avec « ou », une seule partie vraie suffit.
why-self-next = { $fact-same }, et personne n’est son propre voisin
why-self-taller = { $fact-same }, et personne n’est plus grand que soi-même
why-self-shorter = { $fact-same }, et personne n’est plus petit que soi-même
