tables-bridge-down = Die Verbindung zu den anderen Tischen läuft noch nicht.
tables-hosts = Hosts in diesem Netz
tables-looking = Suche einen Tisch, der Host ist…
tables-knocking = Erlaube diesen Tisch auf der Seite von { $host }. Sein Code ist:
tables-knock = { $name } möchte beitreten, mit dem Code { $code }. Prüfe, ob seine eigene Seite diesen Code zeigt.
tables-dispute = Auf welcher Karte ist der Sticker { $uid }?
tables-claim = { $card }, laut { $table }
tables-settle = Diese
tables-playing = Spielt
tables-idle = Frei
tables-version = Version { $version }.
tables-backup = Letzte Sicherung: { $when }, nach seiner Uhr.
tables-no-backup = Noch keine Sicherung.
tables-hide = Er ist für immer weg
tables-send = An alle senden
tables-rules = Hausregeln
tables-members = Wer sich verbinden darf
tables-revoke = Sperren
tables-revoke-sure = { $name } aussperren?
tables-make-login = Zugang für Home Assistant anlegen
tables-login = Home Assistant verbindet sich als „homeassistant“ mit Port { $port } dieses Tischs, mit dem Passwort { $password }
tables-set-aside = Beiseitegelegte Nachrichten
tables-alone = Dieser Tisch ist mit keinem anderen verbunden.
tables-silent = Still
tables-silent-minutes =
    Seit mindestens { $count ->
        [one] einer Minute
       *[other] { $count } Minuten
    } still
tables-silent-hours = Seit mindestens { $count } Stunden still
tables-too-large = Sie hat { $size } Bytes, erlaubt sind { $limit }.
tables-newer = Sie hat Version { $version }. Aktualisiere diesen Tisch.
tables-malformed = Sie ist fehlerhaft: { $why }
tables-lost = Der Broker antwortet nicht mehr.
tables-unreachable = Der Broker unter { $place } ist nicht erreichbar: { $why }
tables-refused = Der Broker lässt diesen Tisch nicht herein: { $why }
tables-too-many = Ein Café darf höchstens { $count } Tische haben.
tables-cannot-host = Dieser Tisch kann nicht Host sein: { $why }
tables-no-mosquitto = Mosquitto ist nicht installiert, daher kann dieser Tisch nicht Host sein.
tables-broker-stopped = Der Broker ist stehen geblieben. Ist Port { $port } belegt?
tables-stays = Die Einstellung { $key } wird nicht übertragen.
tables-unknown-subject = Dieses Thema kennt der Tisch nicht.
tables-login-at-table = Das Passwort für Home Assistant steht am Tisch unter „Dieser Tisch“.
