upkeep-check-card = Switch the table off and on. If that does not help, change to the spare SD card, and restore from the stick.
upkeep-too-large = The file may be { $mb } MB at most.
upkeep-not-restored = Nothing was restored. { $why }
upkeep-output-usb = USB: { $name }
upkeep-output-screen = The screen
upkeep-output-socket = HDMI, with no screen
upkeep-output-jack = Headphone jack
upkeep-output-other = { $name }
