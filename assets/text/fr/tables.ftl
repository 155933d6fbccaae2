tables-bridge-down = La liaison avec les autres tables ne tourne pas encore.
tables-hosts = Hôtes sur ce réseau
tables-looking = Recherche d’une table hôte…
tables-knocking = Accepte cette table sur la page { $host-de }. Son code est :
tables-knock = { $name } demande à entrer, avec le code { $code }. Vérifie que sa propre page affiche ce code.
tables-dispute = Sur quelle carte est le sticker { $uid } ?
tables-claim = { $card }, selon { $table }
tables-settle = Celle-ci
tables-playing = En jeu
tables-idle = Libre
tables-version = Version { $version }.
tables-backup = Dernière sauvegarde : { $when }, à son horloge.
tables-no-backup = Pas encore de sauvegarde.
tables-hide = Elle est partie pour de bon
tables-send = Envoyer à toutes
tables-rules = Règles maison
tables-members = Qui peut se connecter
tables-revoke = Révoquer
tables-revoke-sure = Exclure { $name } ?
tables-make-login = Créer un accès pour Home Assistant
tables-login = Home Assistant se connecte au port { $port } de cette table sous le nom « homeassistant », avec le mot de passe { $password }
tables-set-aside = Messages mis de côté
tables-alone = Cette table n’est reliée à aucune autre.
tables-silent = Muette
tables-silent-minutes =
    Muette depuis au moins { $count ->
        [one] une minute
       *[other] { $count } minutes
    }
tables-silent-hours = Muette depuis au moins { $count } heures
tables-too-large = Il fait { $size } octets, et la limite est de { $limit }.
tables-newer = Il est en version { $version }. Mets cette table à jour.
tables-malformed = Il est mal formé : { $why }
tables-lost = Le broker ne répond plus.
tables-unreachable = Le broker à { $place } est injoignable : { $why }
tables-refused = Le broker refuse cette table : { $why }
tables-too-many = Un café peut avoir { $count } tables au maximum.
tables-cannot-host = Cette table ne peut pas être hôte : { $why }
tables-no-mosquitto = Mosquitto n’est pas installé : cette table ne peut pas être hôte.
tables-broker-stopped = Le broker s’est arrêté. Le port { $port } est-il pris ?
tables-stays = Le réglage { $key } ne se transmet pas.
tables-unknown-subject = Cette table ne connaît pas ce sujet.
tables-login-at-table = Le mot de passe de Home Assistant est sur l’écran de la table, dans « Cette table ».
