rivals-stop = Arrêter et vérifier
rivals-buzz = Buzze quand tu as trouvé !
rivals-guess = { $who } répond sur son téléphone.
rivals-no-guess = Sans réponse
rivals-time = { $clock },{ $tenths }
rivals-in-line = En attente : { $who }
rivals-buzz-secret = Trouvé ? Note-le en secret, et buzze !
rivals-at-once = Donne la réponse que tu as notée. Touche-la dans ta ligne, ou buzze quand la lumière l’atteint.
