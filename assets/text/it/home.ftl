home-title = Scegli un gioco
home-buzzer = Col pulsante: premi per spostarti, tieni per scegliere.
home-pets = Who Did It?
home-pets-blurb =
    Fai in fretta e scarica la colpa.
    Da 2 a 6 persone
home-cases-blurb =
    Scopri le bugie e il colpevole.
    1 o più detective
home-cases = A Carnivore Did It!
home-radio = Tocca un testo e la tua radio te lo legge.
