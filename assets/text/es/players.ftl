players-name-waits = Tu nombre saldrá cuando lo haya visto el personal.
players-seated = Esa persona ya está en el puesto { $seat }.
players-unknown = La mesa no conoce a esa persona.
players-name-taken = Ya hay alguien que se llama { $name }.
players-none-waiting = Ese nombre no está pendiente.
players-name-long = Un nombre puede tener { $most } letras como máximo.
players-name-control = Un nombre no puede llevar el carácter de control { $code }.
players-face-fox = Zorro
players-face-owl = Búho
players-face-frog = Rana
players-face-pig = Cerdito
players-face-lion = León
players-face-panda = Panda
players-face-monkey = Mono
players-face-penguin = Pingüino
players-face-unicorn = Unicornio
players-face-koala = Koala
players-face-bee = Abeja
players-face-dragon = Dragón
players-face-none = Visita
players-rank-rookie = Aprendiz
players-rank-cadet = Cadete
players-rank-officer = Agente
players-rank-detective = Detective
players-rank-inspector = As policial
players-rank-profiler = Analista
players-own-name = El mío
players-owner-checks = Lo revisa el personal
players-title = Perfiles
players-nobody = Aún no hay nadie. Únete a una partida y toca tu puesto para elegir cara.
players-games =
    { $count ->
        [one] partida
       *[other] partidas
    }
players-wins =
    { $count ->
        [one] victoria
       *[other] victorias
    }
players-quickest = mejor reflejo
players-cases =
    { $count ->
        [one] caso resuelto
       *[other] casos resueltos
    }
players-rename = Renombrar
players-delete = Borrar
players-delete-sure = ¿Borrar a { $who } y todo lo que cuenta esta página?
players-seconds = { $seconds } s
players-refuse = Rechazar
players-approve = Aprobar
players-may-show = ¿Se puede mostrar este nombre?
players-waiting =
    { $count ->
        [one] Un nombre espera
       *[other] { $count } nombres esperan
    }
players-waiting-title = Nombres de las visitas
players-pick = { $who }, elige tu cara
players-name = Nombre
players-not-me = No soy yo
players-ask-name = ¿Cómo te llamas?
players-too-many = La mesa conoce a { $count } jugadores y no caben más. Su responsable puede borrar algunos.
players-too-many-wait = Hay demasiados nombres en espera. Elige uno de la lista.
players-who-is-here = ¿Quién juega hoy?
players-all-here = Todos
players-these-here = Somos nosotros
players-others-here = Otra persona
players-name-retyped = El invitado ha cambiado el nombre a «{ $name }».
