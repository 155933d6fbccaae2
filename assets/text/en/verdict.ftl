verdict-step = Step { $step } of { $steps }: { $rule }
verdict-nobody = Nobody got it
verdict-time = Time is up
verdict-hints = Out of hints
verdict-wrong = Wrong!
verdict-guilty = { $who } did it.
verdict-lied = { $who } lied.
verdict-unmarked = Unmarked cards could go either way.
verdict-badges =
    { $count } { $count ->
        [one] badge is
       *[other] badges are
    } left.
verdict-why = Why?
verdict-rank = Our rank
verdict-stop = Stop here
verdict-badge = Spend a badge
verdict-other = Other dossier
verdict-next = Next case
verdict-new-card = Card { $number } was new to the table. Enter what it says, and next time the table can check the case.
verdict-enter = Enter it
verdict-doubt = Does the printed dossier name someone else? Then the table may have a card wrong. Correct it, or judge this case by the dossier, which keeps a campaign off the best scores.
verdict-correct = Correct a card
verdict-overrule = Judge it ourselves
verdict-doubt-title = A different answer?
verdict-detail = Step { $within }, part { $step } of { $steps }: { $rule }
verdict-how = How?
verdict-top = The top of the ladder!
verdict-and-now = So who did it?
verdict-it-was = It was { $who }!
verdict-unaided = First time, with no help!
