upkeep-check-card = Schalte den Tisch aus und wieder ein. Hilft das nicht, nimm die Ersatz-SD-Karte, und hol die Sicherung vom Stick.
upkeep-too-large = Eine Sicherung darf höchstens { $mb } MB haben.
upkeep-not-restored = Nichts wurde wiederhergestellt. { $why }
upkeep-output-usb = USB: { $name }
upkeep-output-screen = Der Bildschirm
upkeep-output-socket = HDMI, ohne Bildschirm
upkeep-output-jack = Kopfhörerbuchse
upkeep-output-other = { $name }
