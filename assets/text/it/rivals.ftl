rivals-stop = Ferma e verifica
rivals-buzz = Premi quando lo sai!
rivals-guess = { $who } risponde dal telefono.
rivals-no-guess = Senza risposta
rivals-time = { $clock },{ $tenths }
rivals-in-line = In coda: { $who }
rivals-buzz-secret = Ci sei? Scrivilo in segreto e premi!
rivals-at-once = Dai la risposta che hai scritto. Toccala nella tua riga, o premi quando arriva la luce.
