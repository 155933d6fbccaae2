simulator-title = Simulatore
simulator-buzzers = Pulsanti: tasti da 1 a 6
simulator-pets = Animali
simulator-statements = Dichiarazioni
simulator-how = Un clic avvicina la carta. Un clic destro la lascia sul lettore.
simulator-blank = Carta con adesivo nuovo
