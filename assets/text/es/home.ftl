home-title = Elige un juego
home-buzzer = Con pulsador: pulsa para moverte, mantén para elegir.
home-pets = Who Did It?
home-pets-blurb =
    Date prisa y pasa la culpa.
    De 2 a 6 personas
home-cases-blurb =
    Pilla las mentiras y al culpable.
    1 o más detectives
home-cases = A Carnivore Did It!
home-radio = Toca un texto y tu radio te lo lee.
