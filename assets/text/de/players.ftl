players-name-waits = Dein Name erscheint, sobald die Tischleitung ihn gesehen hat.
players-seated = Diese Person sitzt schon auf Platz { $seat }.
players-unknown = Diese Person kennt der Tisch nicht.
players-name-taken = Jemand anderes heißt schon { $name }.
players-none-waiting = Dieser Name wartet nicht.
players-name-long = Ein Name darf höchstens { $most } Buchstaben haben.
players-name-control = Ein Name darf das Steuerzeichen { $code } nicht enthalten.
players-face-fox = Fuchs
players-face-owl = Eule
players-face-frog = Frosch
players-face-pig = Schwein
players-face-lion = Löwe
players-face-panda = Panda
players-face-monkey = Affe
players-face-penguin = Pinguin
players-face-unicorn = Einhorn
players-face-koala = Koala
players-face-bee = Biene
players-face-dragon = Drache
players-face-none = Gast
players-rank-rookie = Nachwuchs
players-rank-cadet = Neuling
players-rank-officer = Streife
players-rank-detective = Spürnase
players-rank-inspector = Kripo-Ass
players-rank-profiler = Tatort-Profi
players-own-name = Mein eigener
players-owner-checks = Wird geprüft
players-title = Profile
players-nobody = Noch niemand. Spiel mit, und tippe auf deinen Platz, um ein Bild zu wählen.
players-games =
    { $count ->
        [one] Spiel
       *[other] Spiele
    }
players-wins =
    { $count ->
        [one] Sieg
       *[other] Siege
    }
players-quickest = schnellster Buzz
players-cases =
    { $count ->
        [one] Fall
       *[other] Fälle
    } gelöst
players-rename = Umbenennen
players-delete = Löschen
players-delete-sure = { $who } löschen, mit allem, was diese Seite zählt?
players-seconds = { $seconds } s
players-refuse = Ablehnen
players-approve = Erlauben
players-may-show = Darf dieser Name gezeigt werden?
players-waiting =
    { $count ->
        [one] Ein Name wartet
       *[other] { $count } Namen warten
    }
players-waiting-title = Namen der Gäste
players-pick = { $who }, wähle dein Bild
players-name = Name
players-not-me = Nicht ich
players-ask-name = Wie heißt du?
players-too-many = Der Tisch kennt { $count } Spieler und hat keinen Platz für mehr. Die Tischleitung kann welche löschen.
players-too-many-wait = Zu viele Namen warten. Wähle einen aus der Liste.
players-who-is-here = Wer spielt heute mit?
players-all-here = Wir alle
players-these-here = Das sind wir
players-others-here = Jemand anderes
players-name-retyped = Der Gast hat den Namen in „{ $name }“ geändert.
