circle-unread = Lis la carte { $number } elle-même.
circle-maybe-true = Vrai ?
circle-maybe-lie = Mensonge ?
circle-true = VRAI
circle-lie = MENSONGE
circle-facts = { $who }, { $cm } cm, { $diet }
