verdict-step = Étape { $step }/{ $steps } : { $rule }
verdict-nobody = Personne n’a trouvé
verdict-time = Temps écoulé
verdict-hints = Plus d’indices
verdict-wrong = Raté !
verdict-guilty =
    { $who-the-capital } { $who-number ->
        [many] sont coupables
       *[one] est coupable
    }.
verdict-lied =
    { $who-the-capital } { $who-number ->
        [many] ont
       *[one] a
    } menti.
verdict-unmarked = Les cartes sans marque peuvent être vraies ou fausses.
verdict-badges =
    Il reste { $count } { $count ->
        [one] insigne
       *[other] insignes
    }.
verdict-why = Pourquoi ?
verdict-rank = Notre grade
verdict-stop = Arrêter là
verdict-badge = Utiliser un insigne
verdict-other = Autre dossier
verdict-next = Affaire suivante
verdict-new-card = La table ne connaissait pas la carte { $number }. Saisis son texte, et la prochaine fois elle pourra vérifier l’affaire.
verdict-enter = La saisir
verdict-doubt = Le dossier imprimé désigne quelqu’un d’autre ? La table se trompe peut-être sur une carte. Corrige-la, ou juge l’affaire d’après le dossier, ce qui met une campagne hors classement.
verdict-correct = Corriger une carte
verdict-overrule = Juger nous-mêmes
verdict-doubt-title = Une autre réponse ?
verdict-detail = Étape { $within }, partie { $step }/{ $steps } : { $rule }
verdict-how = Comment ?
verdict-top = Le sommet de l’échelle !
verdict-and-now = Alors, qui a fait le coup ?
verdict-it-was =
    { $who-number ->
        [many] C’étaient
       *[one] C’était
    } { $who-the } !
verdict-unaided = Du premier coup, sans aide !
