command-unknown = Il comando { $name } non esiste.
command-owners = Può farlo solo chi gestisce il tavolo.
command-not-yours = Adesso non tocca a te farlo.
command-arguments = Il comando { $name } vuole questi valori: { $takes }.
command-value = Il comando { $name } ha ricevuto un valore errato: { $why }
command-other-seat = Quel posto è di un’altra persona.
