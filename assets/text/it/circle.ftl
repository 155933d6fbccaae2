circle-unread = Leggi direttamente la carta { $number }.
circle-maybe-true = Vero?
circle-maybe-lie = Bugia?
circle-true = VERO
circle-lie = BUGIA
circle-facts = { $who }, { $cm } cm, { $diet }
