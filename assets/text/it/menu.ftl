menu-no-card-needed = Adesso non serve nessuna carta.
menu-warning = C’è qualcosa da controllare
menu-notice = Avviso
menu-card = Carta { $number }
menu-not-now = Non ora
menu-how-to = Come si gioca
menu-next = Avanti
menu-back = Indietro
menu-paged = { $title } ({ $page }/{ $pages })
menu-ok = OK
menu-yes = Sì
menu-no = No
menu-space = Spazio
menu-erase = Cancella
menu-done = Fatto
menu-save = Salva
menu-wins =
    { $count ->
        [one] Vince
       *[other] Vincono
    } { $who }!
menu-join = Premi il tuo pulsante per giocare
menu-start = Inizia
menu-seat = Posto { $seat }
menu-type-one = Premi per avanzare, tieni premuto per scegliere. Premi gli altri pulsanti per fare prima.
menu-type-several = Premi il pulsante che ha la tua lettera, finché resta solo quella. Tieni premuto per tornare indietro.
