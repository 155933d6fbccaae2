circle-unread = Lee la propia carta { $number }.
circle-maybe-true = ¿Verdad?
circle-maybe-lie = ¿Mentira?
circle-true = VERDAD
circle-lie = MENTIRA
circle-facts = { $who }, { $cm } cm, { $diet }
