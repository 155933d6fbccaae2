home-title = Wähle ein Spiel
home-buzzer = Mit Buzzer: drücken geht weiter, halten wählt aus.
home-pets = Who Did It?
home-pets-blurb =
    Sei flink, schieb die Schuld weiter.
    2 bis 6 Personen
home-cases-blurb =
    Finde die Lügen und den Täter.
    Ab 1 Spürnase
home-cases = A Carnivore Did It!
home-radio = Berühre einen Text, und dein Radio liest ihn vor.
