simulator-title = Simulador
simulator-buzzers = Pulsadores: teclas 1 a 6
simulator-pets = Mascotas
simulator-statements = Declaraciones
simulator-how = Un clic acerca la carta. Un clic derecho la deja en el lector.
simulator-blank = Carta con pegatina nueva
