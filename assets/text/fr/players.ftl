players-name-waits = Ton nom s’affichera quand le propriétaire l’aura vu.
players-seated = Cette personne est déjà à la place { $seat }.
players-unknown = La table ne connaît pas cette personne.
players-name-taken = Quelqu’un s’appelle déjà { $name }.
players-none-waiting = Ce nom n’est pas en attente.
players-name-long = Un nom peut avoir { $most } lettres au maximum.
players-name-control = Un nom ne peut pas contenir le caractère de contrôle { $code }.
players-face-fox = Renard
players-face-owl = Hibou
players-face-frog = Grenouille
players-face-pig = Cochon
players-face-lion = Lion
players-face-panda = Panda
players-face-monkey = Singe
players-face-penguin = Pingouin
players-face-unicorn = Licorne
players-face-koala = Koala
players-face-bee = Abeille
players-face-dragon = Dragon
players-face-none = Anonyme
players-rank-rookie = Novice
players-rank-cadet = Recrue
players-rank-officer = Gendarme
players-rank-detective = Détective
players-rank-inspector = Commissaire
players-rank-profiler = Profiler
players-own-name = Le mien
players-owner-checks = Vérifié sur place
players-title = Profils
players-nobody = Personne encore. Rejoins une partie et touche ta place pour choisir un avatar.
players-games =
    { $count ->
        [one] partie
       *[other] parties
    }
players-wins =
    { $count ->
        [one] victoire
       *[other] victoires
    }
players-quickest = meilleur réflexe
players-cases =
    { $count ->
        [one] affaire résolue
       *[other] affaires résolues
    }
players-rename = Renommer
players-delete = Supprimer
players-delete-sure = Supprimer { $who }, et tout ce que compte cette page ?
players-seconds = { $seconds } s
players-refuse = Refuser
players-approve = Accepter
players-may-show = Ce nom peut-il s’afficher ?
players-waiting =
    { $count ->
        [one] Un nom attend
       *[other] { $count } noms attendent
    }
players-waiting-title = Noms des invités
players-pick = { $who }, choisis ton avatar
players-name = Nom
players-not-me = Pas moi
players-ask-name = Comment t’appelles-tu ?
players-too-many = La table connaît { $count } joueurs et n’a plus de place. Le propriétaire peut en supprimer.
players-too-many-wait = Trop de noms sont en attente. Choisis-en un dans la liste.
players-who-is-here = Qui joue aujourd’hui ?
players-all-here = Nous tous
players-these-here = C’est nous
players-others-here = Quelqu’un d’autre
players-name-retyped = L’invité a changé le nom en « { $name } ».
