rivals-stop = Parar y comprobar
rivals-buzz = ¡Pulsa cuando lo tengas!
rivals-guess = { $who } responde en su móvil.
rivals-no-guess = Sin respuesta
rivals-time = { $clock },{ $tenths }
rivals-in-line = En cola: { $who }
rivals-buzz-secret = ¿Lo tienes? ¡Apúntalo en secreto y pulsa!
rivals-at-once = Da la respuesta que apuntaste. Tócala en tu fila, o pulsa cuando llegue la luz.
