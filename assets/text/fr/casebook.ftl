casebook-locked = L’affaire { $rung } de l’échelle n’est pas encore ouverte. La prochaine est la { $next }.
casebook-daily-done = Réussi ! Jours d’affilée : { $count }
casebook-daily-streak = Vise { $count } jours d’affilée
casebook-daily-new = Une nouvelle chaque jour
casebook-stars = Carnet : { $stars } sur { $most } étoiles
casebook-next = Affaire { $rung } sur { $rungs }
casebook-ladder = L’échelle
casebook-daily = Affaire du jour
casebook-title = Carnet
casebook-daily-missed = Réessaie demain
casebook-whose = L’échelle de qui ?
casebook-household = Tout le monde
casebook-team = Notre équipe
casebook-someone = Ma propre échelle
casebook-take-over = Reprendre les étoiles
casebook-take-over-sure =
    Copier { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } de l’échelle commune sur celle-ci ? L’échelle commune les garde aussi.
casebook-practice = Affaire inédite
casebook-practise-first = Essaie d’abord une autre affaire sur cette idée.
casebook-skip = Sauter à { $rung }
casebook-play = Affaire { $rung }
