command-unknown = Den Befehl { $name } gibt es nicht.
command-owners = Das darf nur die Tischleitung.
command-not-yours = Das darfst du gerade nicht.
command-arguments = Der Befehl { $name } nimmt diese Werte: { $takes }.
command-value = Der Befehl { $name } bekam einen falschen Wert: { $why }
command-other-seat = Dieser Platz gehört jemand anderem.
