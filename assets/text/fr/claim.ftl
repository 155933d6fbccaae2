claim-unproved = Pas assez de preuves. Autre possibilité : { $way }.
claim-proved = Prouvé : { $fact }.
claim-refuted = Faux : { $fact }.
claim-because = Regarde { $cards }, sachant { $rule-que }.
claim-innocent = Innocent
claim-guilty = Coupable
claim-lying = Ment
claim-honest = Sincère
claim-pass = Passer
claim-turn = Carte suivante
claim-call-pad = Retourne la carte { $who-de } sur le lecteur.
claim-call = À suivre : { $who-the }.
claim-buzz = Buzze si tu peux prouver quelque chose !
claim-whom = { $who }, sur qui ? Touche un suspect, ou tiens ton buzzer et lâche-le sur lui.
claim-choose = Que peux-tu prouver ?
claim-wait-card = Tu attends la prochaine carte.
claim-wait-seconds = Tu attends dix secondes.
claim-points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
claim-how = Les suspects parlent tour à tour. Buzze quand tu peux prouver que l’un est innocent, coupable, menteur ou sincère. Qui devine doit attendre !
claim-give-up = Abandonner
claim-gave-up = L’affaire reste sans réponse
