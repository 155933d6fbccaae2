tables-bridge-down = El enlace con las otras mesas aún no está en marcha.
tables-hosts = Anfitrionas en esta red
tables-looking = Buscando una mesa anfitriona…
tables-knocking = Aprueba esta mesa en la página de { $host }. Su código es:
tables-knock = { $name } pide unirse, con el código { $code }. Comprueba que su propia página muestra ese código.
tables-dispute = ¿En qué carta está la pegatina { $uid }?
tables-claim = { $card }, según { $table }
tables-settle = Esta
tables-playing = Jugando
tables-idle = Libre
tables-version = Versión { $version }.
tables-backup = Última copia: { $when }, según su reloj.
tables-no-backup = Aún no hay copia.
tables-hide = Ya no va a volver
tables-send = Enviar a todas
tables-rules = Reglas de la casa
tables-members = Quién puede conectarse
tables-revoke = Revocar
tables-revoke-sure = ¿Dejar fuera a { $name }?
tables-make-login = Crear un acceso para Home Assistant
tables-login = Home Assistant se conecta al puerto { $port } de esta mesa como «homeassistant», con la contraseña { $password }
tables-set-aside = Mensajes apartados
tables-alone = Esta mesa no está unida a ninguna otra.
tables-silent = En silencio
tables-silent-minutes =
    En silencio desde hace al menos { $count ->
        [one] un minuto
       *[other] { $count } minutos
    }
tables-silent-hours = En silencio desde hace al menos { $count } horas
tables-too-large = Ocupa { $size } bytes, y el límite es { $limit }.
tables-newer = Es de la versión { $version }. Actualiza esta mesa.
tables-malformed = Está mal formado: { $why }
tables-lost = El bróker ha dejado de responder.
tables-unreachable = No se llega al bróker en { $place }: { $why }
tables-refused = El bróker no deja entrar a esta mesa: { $why }
tables-too-many = Un café puede tener { $count } mesas como máximo.
tables-cannot-host = Esta mesa no puede ser anfitriona: { $why }
tables-no-mosquitto = Mosquitto no está instalado, así que esta mesa no puede ser anfitriona.
tables-broker-stopped = El bróker se ha parado. ¿Está ocupado el puerto { $port }?
tables-stays = El ajuste { $key } no se transmite.
tables-unknown-subject = Esta mesa no conoce ese tema.
tables-login-at-table = La contraseña de Home Assistant está en la pantalla de la mesa, en «Esta mesa».
