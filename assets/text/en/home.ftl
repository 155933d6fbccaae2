home-title = Choose a game
home-buzzer = With a buzzer: press to move, hold to choose.
home-pets = Who Did It?
home-pets-blurb =
    Be quick, and pass the blame.
    2 to 6 players
home-cases-blurb =
    Spot the lies, find the culprit.
    1 or more detectives
home-cases = A Carnivore Did It!
home-radio = Touch any words, and your radio reads them out.
