upkeep-check-card = Éteins et rallume la table. Sinon, passe à la carte SD de rechange, et restaure depuis la clé.
upkeep-too-large = Une sauvegarde peut faire { $mb } Mo au maximum.
upkeep-not-restored = Rien n’a été restauré. { $why }
upkeep-output-usb = USB : { $name }
upkeep-output-screen = L’écran
upkeep-output-socket = HDMI, sans écran
upkeep-output-jack = Prise casque
upkeep-output-other = { $name }
