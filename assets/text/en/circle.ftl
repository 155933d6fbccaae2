circle-unread = Read card { $number } itself.
circle-maybe-true = True?
circle-maybe-lie = A lie?
circle-true = TRUE
circle-lie = A LIE
circle-facts = { $who }, { $cm } cm, { $diet }
