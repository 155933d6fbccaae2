tables-bridge-down = Il collegamento con gli altri tavoli non è ancora attivo.
tables-hosts = Host su questa rete
tables-looking = Cerco un tavolo che faccia da host…
tables-knocking = Approva questo tavolo sulla pagina di { $host }. Il suo codice è:
tables-knock = { $name } chiede di unirsi, con il codice { $code }. Controlla che la sua pagina mostri quel codice.
tables-dispute = Su quale carta è l’adesivo { $uid }?
tables-claim = { $card }, secondo { $table }
tables-settle = Questa
tables-playing = In gioco
tables-idle = Libero
tables-version = Versione { $version }.
tables-backup = Ultimo backup: { $when }, secondo il suo orologio.
tables-no-backup = Ancora nessun backup.
tables-hide = Non tornerà più
tables-send = Invia a tutti
tables-rules = Regole della casa
tables-members = Chi può collegarsi
tables-revoke = Revoca
tables-revoke-sure = Escludere { $name }?
tables-make-login = Crea un accesso per Home Assistant
tables-login = Home Assistant si collega alla porta { $port } di questo tavolo come «homeassistant», con la password { $password }
tables-set-aside = Messaggi messi da parte
tables-alone = Questo tavolo non è collegato ad altri.
tables-silent = Muto
tables-silent-minutes =
    Muto da almeno { $count ->
        [one] un minuto
       *[other] { $count } minuti
    }
tables-silent-hours = Muto da almeno { $count } ore
tables-too-large = È di { $size } byte, e il limite è { $limit }.
tables-newer = È della versione { $version }. Aggiorna questo tavolo.
tables-malformed = È malformato: { $why }
tables-lost = Il broker non risponde più.
tables-unreachable = Il broker su { $place } non è raggiungibile: { $why }
tables-refused = Il broker non fa entrare questo tavolo: { $why }
tables-too-many = Un locale può avere al massimo { $count } tavoli.
tables-cannot-host = Questo tavolo non può fare da host: { $why }
tables-no-mosquitto = Mosquitto non è installato, quindi questo tavolo non può fare da host.
tables-broker-stopped = Il broker si è fermato. La porta { $port } è occupata?
tables-stays = L’impostazione { $key } non si trasmette.
tables-unknown-subject = Questo tavolo non conosce quell’argomento.
tables-login-at-table = La password di Home Assistant è sullo schermo del tavolo, in «Questo tavolo».
