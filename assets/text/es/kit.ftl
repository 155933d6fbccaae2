kit-part-guide = Cómo se juega
kit-part-pets = 36 cartas de mascota
kit-part-tokens = 13 fichas de caca
kit-part-suspects = 7 cartas de sospechoso
kit-part-campaign = Hojas de campaña
kit-part-answers = Soluciones, para guardar aparte
kit-part-staff = Para el personal
kit-part-offset = Prueba de impresora
kit-part-statements =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    } de declaración
kit-part-dossiers =
    { $count } { $count ->
        [one] expediente
       *[other] expedientes
    }
kit-cover-ruler = Impresa a su tamaño, esta barra mide { $length } mm.
kit-cover-subtitle = Dos juegos de cartas para imprimir, recortar y jugar
kit-cover-contents = En este kit
kit-cover-pages = Páginas
kit-cover-print = Imprime a tamaño real, a doble cara, por el borde largo.
kit-cover-test = Imprime primero la hoja «{ $part }». Sirve para alinear los dorsos.
kit-cover-stiff = Usa cartulina gruesa para las cartas y las fichas, para que no se transparenten.
kit-cover-cut = Corta por la cara de las marcas. Las cartas caben en fundas de 63 × 88 mm.
kit-cover-sticker = Pon una pegatina NFC de 25 mm en el aro del dorso de cada mascota y declaración.
kit-cover-teach = Enseña las cartas a la mesa: ella muestra una y tú la pasas por el lector.
kit-cover-making = Cómo se hace
kit-guide-colour = Elige un color
kit-guide-colour-how = De dos a seis personas, cada una con las seis mascotas de un color. Pulsa para unirte. Empieza la más joven.
kit-guide-blame = Salva a una, acusa a otra
kit-guide-blame-how = Pon una mascota en el montón y acusa a cualquiera en la pantalla: «¡Mi gato no! ¡Fue un pez!»
kit-guide-race = Corre
kit-guide-race-how = Los demás buscan esa mascota. Pulsa antes, ponla en el montón y acusas tú. Si oyes «{ $prove }», acércala al lector.
kit-guide-caught = Te pillan
kit-guide-caught-how = Toma una ficha si nadie más tiene la mascota acusada, o si solo a ti te quedan cartas. Luego todos recuperan sus mascotas.
kit-guide-win = Gana
kit-guide-win-how = La partida acaba cuando alguien tiene tres fichas. Gana quien tenga menos, y el empate se comparte.
kit-guide-dossier = Abre un expediente
kit-guide-dossier-how = Dice cuántos sospechosos y culpables hay, y cuántas mentiras o verdades. Pon a los sospechosos en círculo, desde el número 1.
kit-guide-lay = Coloca un caso
kit-guide-lay-how = Busca las declaraciones del caso. Acerca cada una al lector y ponla boca abajo junto a su sospechoso. Voltéalas y corre el reloj.
kit-guide-think = A pensar en equipo
kit-guide-think-how = Supón que una carta es verdadera y mira qué se deduce. Un culpable puede decir la verdad, y un inocente puede mentir.
kit-guide-accuse = Acusa
kit-guide-accuse-how = Señala a todos los culpables: tienes un intento. Los tres límites de tiempo valen tres, dos y una estrella.
kit-guide-ranks = Sube de rango
kit-guide-ranks-how = Una campaña es un caso de cada uno de ocho expedientes. Dos placas saltan un fallo cada una, por una estrella. Tus estrellas dan tu rango.
kit-guide-note = La mesa lleva las reglas y los puntos. Sin ella, olvida el lector y los pulsadores.
kit-guide-title = Cómo se juega
kit-guide-tip-memory = Gana la memoria: fíjate en qué mascotas han salido antes de acusar.
kit-guide-tip-same = Puedes acusar al tipo de mascota que acabas de jugar.
kit-guide-tip-last = Incluso tras tu última carta tienes que acusar.
kit-guide-tip-starter = Quien se llevó la ficha empieza la siguiente ronda.
kit-guide-tip-someone = «Un carnívoro» o «alguien» significa al menos uno.
kit-guide-tip-or = «A o B» solo es falso si lo son los dos. «A y B» es falso si lo es alguno.
kit-guide-tip-if = «Si A, entonces B» solo es falso si A es verdad y B no.
kit-guide-tip-circle = El círculo se cierra: el último sospechoso está al lado del primero.
kit-guide-pets = Who Did It?
kit-guide-cases = A Carnivore Did It!
kit-guide-tips = Conviene saber
kit-guide-step = { $number }. { $heading }
kit-card-statement = Declaración
kit-card-cleared = INOCENTE
kit-card-height = { $height } cm
kit-pet-cat = Gato
kit-pet-fish = Pez
kit-pet-hamster = Hámster
kit-pet-parrot = Loro
kit-pet-rabbit = Conejo
kit-pet-turtle = Tortuga
kit-colour-red = ROJO
kit-colour-blue = AZUL
kit-colour-green = VERDE
kit-colour-yellow = AMARILLO
kit-colour-purple = MORADO
kit-colour-orange = NARANJA
kit-diet-carnivore = Carnívoro
kit-diet-herbivore = Herbívoro
kit-tokens-front = Corta por los aros discontinuos.
kit-tokens-back = Corta por la otra cara.
kit-tokens-title = Fichas de caca
kit-campaign-note = Colorea las estrellas que ganes. Tacha una placa para saltar un caso fallado.
kit-campaign-title = Hoja de campaña
kit-campaign-least = { $score } o más
kit-campaign-team = Equipo
kit-campaign-span = expedientes { $first }–{ $last }
kit-campaign-dossier = Expediente
kit-campaign-time = Tiempo
kit-campaign-stars = Estrellas
kit-campaign-badges = Placas
kit-campaign-spent = −1 estrella si se usa
kit-campaign-score = Puntos
kit-campaign-rank = Rango
kit-level-normal = Normal
kit-level-advanced = Avanzado
kit-level-hard = Difícil
kit-rank-cadet = Cadete
kit-rank-rookie = Aprendiz
kit-rank-officer = Agente
kit-rank-detective = Detective
kit-rank-profiler = Analista
kit-rank-inspector = As policial
kit-dossier-title = Expediente { $number }
kit-dossier-note = Elige un caso. Pon sus declaraciones boca abajo, cada una junto al sospechoso que hay sobre su número.
kit-dossier-minutes = { $minutes } min
kit-dossier-case = Caso
kit-answers-note = Guarda estas páginas fuera de la vista. Tras cada caso van los números de sus culpables.
kit-answers-title = Soluciones
kit-answers-suspect = { $number } { $name }
kit-dossier-suspects = sospechosos
kit-dossier-culprits =
    { $count ->
        [one] culpable
       *[other] culpables
    }
kit-dossier-lies =
    { $count ->
        [one] mentira
       *[other] mentiras
    }
kit-dossier-truths =
    { $count ->
        [one] verdad
       *[other] verdades
    }

kit-offset-front = Imprime esta hoja a doble cara en papel fino, igual que las cartas. Luego dale la vuelta.
kit-offset-now = Los dorsos de este kit están movidos { $right } mm a la derecha y { $down } mm hacia abajo.
kit-offset-light = Pon la hoja ante una lámpara, con esta cara hacia ti. Las líneas negras se transparentan.
kit-offset-read = En cada escala, busca la línea roja que cae sobre una negra y anota su número.
kit-offset-set = Dale a la mesa los dos números, en «{ $kit }» y luego «{ $shift }». En tu móvil están en «{ $page }». En un ordenador, usa --offset.
kit-offset-again = Crea el kit de nuevo e imprime las cartas. Si tus números son los de arriba de esta página, este kit ya vale.

kit-staff-note = Guarda esta hoja lejos de los clientes. El engranaje de la pantalla de inicio abre el menú de gestión, con el PIN.
kit-staff-opening = Al abrir
kit-staff-opening-on = Enciende la mesa en el enchufe. Arranca sola.
kit-staff-opening-warning = Si el engranaje muestra un aviso, tócalo y elige «{ $attention }». Ahí pone qué hacer.
kit-staff-opening-stick = Saca las cartas. Deja puesta la memoria USB: guarda las copias.
kit-staff-closing = Al cerrar
kit-staff-closing-count = Para contar las cartas, elige «{ $teach }», luego «{ $stock }», y pasa cada una por el lector.
kit-staff-closing-wipe = Guarda las cartas. Limpia el tablero con un paño húmedo, sin rociar nada.
kit-staff-closing-off = Apaga la mesa en el enchufe. Ya lo ha guardado todo.
kit-staff-lost = Una carta perdida
kit-staff-lost-spare = Toma una carta de repuesto o reimprime su página del kit, y ponle una pegatina nueva.
kit-staff-lost-teach = Elige «{ $teach }», luego «{ $one }», e indica cuál es.
kit-staff-lost-tap = Pasa la carta nueva por el lector. Elige «{ $yes }» para olvidar la pegatina vieja, salvo que haya una segunda caja.
kit-staff-pin = Un PIN olvidado
kit-staff-pin-out = Apaga la mesa y pon su tarjeta SD en un ordenador. Si ofrece formatearla, di que no.
kit-staff-pin-file = En la unidad «bootfs», crea un archivo vacío llamado «{ $file }».
kit-staff-pin-new = Vuelve a poner la tarjeta SD y enciende. Solo se borra el PIN. Elige «{ $set }» cuando la mesa lo pida, o en «{ $pin }».
kit-staff-dead = La mesa no arranca: tarjeta SD averiada
kit-staff-dead-spare = Revisa primero el enchufe y el cable de la pantalla. Luego apaga, pon la tarjeta SD de repuesto con Culprit, deja la memoria USB puesta y enciende.
kit-staff-dead-found = Elige el idioma y luego «{ $next }». La mesa dice «{ $found }». Elige «{ $restore }» y luego la copia más reciente con el nombre de esta mesa.
kit-staff-dead-restore = Deja marcadas todas las partes. Elige «{ $next }» y luego «{ $restore }».
kit-staff-dead-finish = Sigue la pantalla hasta el final. Ninguna copia guarda el PIN ni el wifi, así que ponlos de nuevo. Avisa de que hace falta otra tarjeta de repuesto.
kit-staff-spares = La tarjeta SD y las pegatinas de repuesto están en:
kit-staff-call = Para todo lo demás, llama a:
