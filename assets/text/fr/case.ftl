case-lies =
    { $amount } { $most ->
        [one] mensonge
       *[other] mensonges
    }
case-truths =
    { $amount } { $most ->
        [one] vérité
       *[other] vérités
    }
case-rule =
    { $culprits } { $culprits ->
        [one] coupable
       *[other] coupables
    }, { $count }
case-heading-numbered = Dossier { $dossier }, affaire { $number } : { $rule }
case-heading = Dossier { $dossier } : { $rule }
case-new-sticker = Nouveau sticker : le numéro de sa carte ?
case-new-card = La table ne connaît pas encore la carte { $number }. Laisse-la face cachée, et juge l’affaire avec son dossier : la table te la demandera après.
case-enter-now = La saisir
case-enter-later = Après l’affaire
case-new-card-title = Une nouvelle carte
case-other = Autre affaire
case-flip = Retourne !
case-making = Une nouvelle affaire se prépare…
case-lay-box = Pose une affaire du dossier { $dossier } de ta boîte, face cachée. Puis retourne !
case-ready-unread = Tout est prêt. La table chronomètre, et le dossier a la réponse.
case-ready-timed = Tout est prêt. Retourne les cartes pour lancer le chrono.
case-ready = Tout est prêt. Retourne les cartes.
case-misdealt = Une carte mal posée ?
case-fault-causes = C’est une erreur de pose, une erreur du paquet ou une coquille.
case-lay-again = Reposer
case-play-anyway = Jouer quand même
case-take-back = Touche une carte pour la reprendre.
case-draw = Tirer une affaire
case-draw-to-begin = Tire une affaire pour commencer.
case-key = Saisir une carte
case-draw-or-lay = Tire une affaire, ou pose des cartes dans l’ordre.
case-all-laid = Tout est posé
case-lay-shown = Pose les cartes indiquées, face cachée.
case-tap-card = Passe la carte { $name-de } sur le lecteur, et pose-la face cachée.
case-key-card = Saisis le numéro de la carte { $name-de }.
case-fetch = Prends les cartes { $numbers }.
case-fresh = Affaire inédite
case-fresh-detail = Inventée à l’instant
case-which-number = Quelle affaire, de 1 à 100 ?
case-draw-one = Au hasard
case-draw-detail = Pas encore jouée
case-by-number = Par numéro
case-by-number-detail = De 1, la plus facile, à 100
case-any-cards = Cartes libres
case-any-cards-detail = Recommencer la pose
case-which = Quelle affaire ?
case-number-of = Le numéro de la carte { $name-de }
case-get-ready = Attention… { $count }
case-flip-now = Retourne les cartes… { $count }
case-how-to-mark = Touche une déclaration : vrai ou mensonge ? Touche un suspect pour l’innocenter.
case-accuse = Accuser !
case-hint = Indice
case-right = Juste
case-wrong = Faux
case-judge = Dis qui est coupable, puis retourne le dossier. Avais-tu raison ?
case-touch-printed = Retourne le dossier, et touche ceux qu’il désigne.
case-touch-culprits =
    Touche { $count ->
        [one] le coupable
       *[other] les { $count } coupables
    } !
case-not-yet = Pas encore
case-answer = C’est ça
case-hear = Écouter
case-heading-rung = Affaire { $rung } sur { $rungs } : { $rule }
case-heading-daily = Affaire du jour : { $rule }
case-heading-campaign = Dossier { $dossier } ({ $place }/{ $cases }) : { $rule }
case-pause-costs = Une pause te prive du classement. Choisis-la encore pour faire la pause.
case-park-sure = La campagne attendra ici pendant que tu joues à autre chose.
case-park = Mettre la campagne de côté ?
case-skip = Passer
case-ranked = Pour le classement, ne fais pas de pause.
case-unranked = Cette campagne reste hors classement.
case-suppose = Supposer
case-suppose-whom =
    Touche { $count ->
        [one] un suspect pour le
       *[other] { $count } suspects pour les
    } tester.
case-suppose-costs =
    Chaque essai coûte { $count } { $count ->
        [one] étoile
       *[other] étoiles
    }.
case-price =
    −{ $count } { $count ->
        [one] étoile
       *[other] étoiles
    }
case-free = gratuit
case-counted-truths =
    { $count } { $count ->
        [one] vérité
       *[other] vérités
    }. Il en faut { $amount }.
case-counted-lies =
    { $count } { $count ->
        [one] mensonge
       *[other] mensonges
    }. Il en faut { $amount }.
case-arrest = Arrêter { $who-the } ?
case-dare = Sans erreur ni indice, tu gagnes une médaille.
case-how-to-hear = Touche une carte pour l’écouter, puis pour la marquer. Touche un suspect pour l’innocenter.
case-heading-practice = Affaire inédite : { $rule }
case-use-cards = Vraies cartes
case-use-screen = Sans cartes
case-note = Marquer
case-pick-printed = Choisis une affaire sur ton dossier.
