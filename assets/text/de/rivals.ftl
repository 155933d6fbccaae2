rivals-stop = Stopp und prüfen
rivals-buzz = Buzzere, wenn du es hast!
rivals-guess = { $who } tippt auf dem Handy.
rivals-no-guess = Keine Antwort
rivals-time = { $clock },{ $tenths }
rivals-in-line = Danach: { $who }
rivals-buzz-secret = Gelöst? Heimlich aufschreiben und buzzern!
rivals-at-once = Gib die Antwort, die du notiert hast. Tippe sie in deiner Reihe an, oder buzzere, wenn das Licht sie erreicht.
