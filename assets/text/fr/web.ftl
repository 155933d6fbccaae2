web-error-401 = Scanne le code sur l’écran de la table pour entrer.
web-error-403 = C’est réservé au propriétaire.
web-error-404 = Cette page n’existe pas.
web-error-413 = C’est trop gros pour la table.
web-error-429 = Trop à la fois. Réessaie dans un instant.
web-error-503 = La table est arrêtée pour l’instant.
web-unreachable = La table ne répond pas. Ce téléphone est-il sur son Wi-Fi ?
web-connecting = Recherche de la table…
web-working = En cours
web-done = C’est fait.
web-your-name = Ton nom, si tu veux
web-pick-seat = Choisis ta place
web-no-seat = Aucune place libre pour l’instant. Attends la fin de la manche.
web-buzz = Buzz !
web-tokens =
    { $count } { $count ->
        [one] crotte
       *[other] crottes
    }
web-no-game = Tu y es ! Choisis un jeu sur la table.
web-command-draw = Tirer une affaire
web-command-lay-all = Tout est posé
web-command-start = Retourne !
web-command-next = Affaire suivante
web-pets-open = Tu commences. Quel animal joues-tu ?
web-pets-accuse = À toi d’accuser ! Personne ne voit ton choix.
web-pets-prove = Prouve-le ! Pose la carte sur le lecteur.
web-pets-slap = Tu as la main ! Pose ta carte et accuse.
web-pets-nobody = Accuse un animal à voix haute ! Si personne ne l’a, choisis-le ici.
web-pets-joined = Tu y es ! Lance la partie sur la table.
web-pets-tap-any = Tu commences. Pose une carte !
web-pets-watch = Regarde la table, et prépare-toi.
web-tap-now = Tu as la main. Pose ta carte !
web-you-win = Tu as gagné !
web-guess =
    Vite : { $count ->
        [one] qui est coupable
       *[other] qui sont les { $count } coupables
    } ?
web-guess-sealed = Ta réponse est scellée.
web-in-line = C’est bientôt ton tour. Prépare ta réponse !
web-cleared = Hors de cause
web-guilty = Coupable !
web-page-settings = Réglages et règles
web-page-decks = Paquets
web-page-cards = Cartes
web-page-players = Profils et scores
web-page-figures = Chiffres
web-page-upkeep = État et sauvegardes
web-section-pets = Who Did It?
web-section-cases = A Carnivore Did It!
web-section-sound = Son
web-section-screen = Écran
web-section-cafe = Café
web-section-table = Plusieurs tables
web-page-tables = Tables
web-section-phones = Téléphones
web-section-hardware = Câblage
web-one-a-line = Un par ligne.
web-print = Imprimer
web-paper = Papier
web-one-card = Une seule carte, comme 31 ou blue cat (ou rien pour tout le kit)
web-make-pdf = Créer le PDF
web-add-cards = Ajouter des cartes
web-import-how = Les autres cartes du paquet
web-import-merge = Les garder
web-import-replace = Les retirer
web-deck-name = Son nom
web-type-deck = Tape ou colle un numéro et une phrase en anglais par ligne
web-upload-deck = Ou choisis un fichier
web-delete = Supprimer
web-delete-sure = Supprimer { $name } pour de bon ?
web-teach = Apprendre
web-replace = Remplacer
web-forget = Oublier
web-forget-sure = { $card } : oublier tous ses stickers ?
web-names-wait =
    { $count } { $count ->
        [one] nom attend
       *[other] noms attendent
    }
web-approve = Accepter
web-refuse = Refuser
web-name = Nom
web-nameless = Un profil sans nom
web-career = Parties : { $plays }. Victoires : { $wins }.
web-no-players = Personne n’a encore pris de nom ni d’avatar.
web-new-season = Lancer une nouvelle saison
web-new-season-sure = Vider les classements pour une nouvelle saison ?
web-total = Parties jouées en tout : { $count }
web-csv = Télécharger le CSV
web-chart-plays = Parties par jour
web-chart-hours = Parties par heure
web-chart-minutes = Minutes jouées
web-chart-abandoned = Parties abandonnées
web-health = État
web-log = Journal de la table
web-log-empty = Rien n’a été noté depuis le démarrage.
web-backup = Sauvegarde
web-backup-holds = Un fichier avec les cartes, les paquets, les scores et les réglages. Il ne contient ni code ni mot de passe.
web-download = Télécharger une sauvegarde
web-restore = Restaurer
web-backup-file = Le fichier de sauvegarde
web-preview = Qu’est-ce qui changerait ?
web-phones = Téléphones associés
web-player-phones = Téléphones de jeu : { $count }
web-saved = Enregistré. C’est déjà en vigueur.
web-bad-paper = Le papier { $paper } n’existe pas.
web-no-change = Rien ne changerait.
web-restored = Restauré.
web-foreign = Cela vient d’un autre site.
web-bad-json = La requête est illisible : { $why }
web-bad-setting = { $key } : { $why }
web-at-the-table = { $key } ne se règle qu’à la table.
web-command-turn-card = Retourner la carte suivante
web-claim-whom = Sur qui ?
web-guess-later = Note ta réponse. Tout le monde répond en même temps, à la fin.
