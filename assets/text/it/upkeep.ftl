upkeep-check-card = Spegni e riaccendi il tavolo. Se non basta, passa alla scheda SD di riserva e ripristina dalla chiavetta.
upkeep-too-large = Un backup può essere al massimo di { $mb } MB.
upkeep-not-restored = Non è stato ripristinato nulla. { $why }
upkeep-output-usb = USB: { $name }
upkeep-output-screen = Lo schermo
upkeep-output-socket = HDMI, senza schermo
upkeep-output-jack = Presa cuffie
upkeep-output-other = { $name }
