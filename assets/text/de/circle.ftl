circle-unread = Lies Karte { $number } selbst.
circle-maybe-true = Wahr?
circle-maybe-lie = Lüge?
circle-true = WAHR
circle-lie = LÜGE
circle-facts = { $who }, { $cm } cm, { $diet }
