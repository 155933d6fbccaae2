award-quickest = Patte éclair
award-quickest-why = Une course gagnée en { $count } s
award-photo = D’un poil
award-photo-why =
    { $count ->
        [one] Une photo-finish gagnée
       *[other] { $count } photos-finish gagnées
    }
award-escape = As de l’évasion
award-escape-why =
    Main vidée en tête { $count ->
        [one] une
       *[other] { $count }
    } fois
award-memory = Mémoire d’éléphant
award-memory-why = Aucune accusation ratée
award-clean = Impeccable
award-clean-why =
    { $count ->
        [one] Une manche
       *[other] { $count } manches
    } sans crotte
award-cards = SOS animaux
award-cards-why =
    { $count ->
        [one] Un animal innocenté
       *[other] { $count } animaux innocentés
    }
award-collector = Ramasse-crottes
award-collector-why =
    A pris { $count ->
        [one] une crotte
       *[other] { $count } crottes
    }
award-friend = L’idole { $pet-de }
award-friend-why =
    A sauvé { $pet-the } { $count ->
        [one] une
       *[other] { $count }
    } fois
award-sport = Fair-play
award-sport-why =
    { $count ->
        [one] A participé
       *[other] A joué { $count } manches
    }
award-to = { $who } : { $award }
