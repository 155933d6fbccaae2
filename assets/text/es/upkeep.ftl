upkeep-check-card = Apaga y enciende la mesa. Si no sirve, cambia a la tarjeta SD de repuesto y restaura desde la memoria USB.
upkeep-too-large = Una copia puede ocupar { $mb } MB como máximo.
upkeep-not-restored = No se ha restaurado nada. { $why }
upkeep-output-usb = USB: { $name }
upkeep-output-screen = La pantalla
upkeep-output-socket = HDMI, sin pantalla
upkeep-output-jack = Toma de auriculares
upkeep-output-other = { $name }
