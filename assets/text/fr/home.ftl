home-title = Choisis un jeu
home-buzzer = Au buzzer : appuie pour avancer, maintiens pour choisir.
home-pets = Who Did It?
home-pets-blurb =
    Fais vite, et accuse les autres.
    2 à 6 personnes
home-cases-blurb =
    Démasque menteurs et coupable.
    1 détective ou plus
home-cases = A Carnivore Did It!
home-radio = Touche un texte, et ta radio te le lit.
