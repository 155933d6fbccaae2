web-error-401 = Escanea el código de la pantalla de la mesa para entrar.
web-error-403 = Eso solo puede hacerlo su responsable.
web-error-404 = Esa página no existe.
web-error-413 = Eso es demasiado grande para la mesa.
web-error-429 = Demasiado a la vez. Prueba en un momento.
web-error-503 = La mesa no está en marcha ahora.
web-unreachable = La mesa no responde. ¿Está este móvil en su wifi?
web-connecting = Buscando la mesa…
web-working = En curso
web-done = Hecho.
web-your-name = Tu nombre, si quieres
web-pick-seat = Elige tu puesto
web-no-seat = Ahora no hay puestos libres. Espera al final de la ronda.
web-buzz = ¡Pulsa!
web-tokens =
    { $count } { $count ->
        [one] caca
       *[other] cacas
    }
web-no-game = ¡Ya estás dentro! Elige un juego en la mesa.
web-command-draw = Sacar un caso
web-command-lay-all = Ya están
web-command-start = ¡Voltea!
web-command-next = Siguiente caso
web-pets-open = Empiezas tú. ¿Qué mascota juegas?
web-pets-accuse = ¡Pasa la culpa! Nadie ve lo que eliges.
web-pets-prove = ¡Demuéstralo! Pasa esa carta por el lector.
web-pets-slap = ¡Te has adelantado! Échala y pasa la culpa.
web-pets-nobody = ¡Acusa en voz alta! Si nadie la tiene, elígela aquí.
web-pets-joined = ¡Ya estás dentro! Empieza en la mesa.
web-pets-tap-any = Empiezas tú. ¡Acerca una carta al lector!
web-pets-watch = Mira la mesa y prepárate.
web-tap-now = Te has adelantado. ¡Acerca tu carta al lector!
web-you-win = ¡Has ganado!
web-guess =
    Rápido: ¿{ $count ->
        [one] quién fue
       *[other] qué { $count } fueron
    }?
web-guess-sealed = Tu respuesta está sellada.
web-in-line = Estás en la cola. ¡Prepara tu respuesta!
web-cleared = Inocente
web-guilty = ¡Culpable!
web-page-settings = Ajustes y reglas
web-page-decks = Mazos
web-page-cards = Cartas
web-page-players = Perfiles y récords
web-page-figures = Cifras
web-page-upkeep = Estado y copias
web-section-pets = Who Did It?
web-section-cases = A Carnivore Did It!
web-section-sound = Sonido
web-section-screen = Pantalla
web-section-cafe = Café
web-section-table = Varias mesas
web-page-tables = Mesas
web-section-phones = Móviles
web-section-hardware = Cableado
web-one-a-line = Escribe uno por línea.
web-print = Imprimir
web-paper = Papel
web-one-card = Solo una carta, como 31 o blue cat (o déjalo vacío para todo el kit)
web-make-pdf = Crear el PDF
web-add-cards = Añadir cartas
web-import-how = Las demás cartas del mazo
web-import-merge = Conservarlas
web-import-replace = Quitarlas
web-deck-name = Su nombre
web-type-deck = Escribe o pega un número y una frase en inglés por línea
web-upload-deck = O elige un archivo
web-delete = Borrar
web-delete-sure = ¿Borrar { $name } para siempre?
web-teach = Enseñar
web-replace = Sustituir
web-forget = Olvidar
web-forget-sure = { $card }: ¿olvidar todas sus pegatinas?
web-names-wait =
    { $count } { $count ->
        [one] nombre espera
       *[other] nombres esperan
    }
web-approve = Aprobar
web-refuse = Rechazar
web-name = Nombre
web-nameless = Un perfil sin nombre
web-career = Partidas: { $plays }. Victorias: { $wins }.
web-no-players = Nadie ha elegido aún nombre ni cara.
web-new-season = Empezar nueva temporada
web-new-season-sure = ¿Vaciar los récords para una nueva temporada?
web-total = Partidas jugadas en total: { $count }
web-csv = Descargar el CSV
web-chart-plays = Partidas por día
web-chart-hours = Partidas por hora
web-chart-minutes = Minutos jugados
web-chart-abandoned = Partidas abandonadas
web-health = Estado
web-log = Registro de la mesa
web-log-empty = No se ha registrado nada desde el arranque.
web-backup = Copia de seguridad
web-backup-holds = Un archivo con las cartas, los mazos, los resultados y los ajustes. No lleva PIN ni contraseñas.
web-download = Descargar una copia
web-restore = Restaurar
web-backup-file = El archivo de la copia
web-preview = ¿Qué cambiaría?
web-phones = Móviles vinculados
web-player-phones = Móviles para jugar: { $count }
web-saved = Guardado. Ya está en vigor.
web-bad-paper = No existe el papel { $paper }.
web-no-change = No cambiaría nada.
web-restored = Restaurado.
web-foreign = Eso venía de otro sitio web.
web-bad-json = No se puede leer la petición: { $why }
web-bad-setting = { $key }: { $why }
web-at-the-table = { $key } solo se puede ajustar en la mesa.
web-command-turn-card = Dar la vuelta a otra carta
web-claim-whom = ¿Sobre quién?
web-guess-later = Apunta tu respuesta. Al final responden todos a la vez.
