case-lies =
    { $amount } { $most ->
        [one] lie
       *[other] lies
    }
case-truths =
    { $amount } { $most ->
        [one] truth
       *[other] truths
    }
case-rule =
    { $culprits } { $culprits ->
        [one] culprit
       *[other] culprits
    }, { $count }
case-heading-numbered = Dossier { $dossier }, case { $number }: { $rule }
case-heading = Dossier { $dossier }: { $rule }
case-new-sticker = A new sticker: the number on its card?
case-new-card = The table does not know card { $number } yet. Leave it face down, and judge this case by its dossier: the table will ask afterwards.
case-enter-now = Enter it now
case-enter-later = After the case
case-new-card-title = A new card
case-other = Other case
case-flip = Flip!
case-making = Making up a fresh case…
case-lay-box = Lay a case of dossier { $dossier } from your box, face down. Then flip!
case-ready-unread = All set. The table runs the clock, and the dossier has the answer.
case-ready-timed = All set. Flip the cards to start the clock.
case-ready = All set. Flip the cards.
case-misdealt = Is one misdealt?
case-fault-causes = It is a misdeal, a slip in the deck, or a misprint.
case-lay-again = Lay again
case-play-anyway = Play anyway
case-take-back = Touch a card to take it back.
case-draw = Draw a case
case-draw-to-begin = Draw a case to begin.
case-key = Key a card
case-draw-or-lay = Draw a case, or lay any cards in order.
case-all-laid = All laid
case-lay-shown = Lay the cards shown, face down.
case-tap-card = Tap { $name }’s card, and lay it face down.
case-key-card = Key the number of { $name }’s card.
case-fetch = Fetch cards { $numbers }.
case-fresh = A fresh case
case-fresh-detail = Made up just now
case-which-number = Which case, from 1 to 100?
case-draw-one = Draw one
case-draw-detail = Not yet played
case-by-number = By number
case-by-number-detail = From 1, the easiest, to 100
case-any-cards = Any cards
case-any-cards-detail = Start the laying afresh
case-which = Which case?
case-number-of = The number of { $name }’s card
case-get-ready = Get ready… { $count }
case-flip-now = Flip the cards… { $count }
case-how-to-mark = Touch a statement to mark it true or a lie. Touch a suspect to clear them.
case-accuse = Accuse!
case-hint = Hint
case-right = Right
case-wrong = Wrong
case-judge = Say who did it, then turn the dossier over. Were you right?
case-touch-printed = Turn the dossier over, and touch whom it names.
case-touch-culprits =
    Touch the { $count ->
        [one] culprit
       *[other] { $count } culprits
    }!
case-not-yet = Not yet
case-answer = That’s it
case-hear = Hear them
case-heading-rung = Case { $rung } of { $rungs }: { $rule }
case-heading-daily = Case of the day: { $rule }
case-heading-campaign = Dossier { $dossier } ({ $place } of { $cases }): { $rule }
case-pause-costs = A pause keeps you off the best scores. Choose it again to pause.
case-park-sure = The campaign will wait here while you play other games.
case-park = Park the campaign?
case-skip = Skip
case-ranked = For the best scores, do not pause.
case-unranked = This campaign stays off the best scores.
case-suppose = Suppose
case-suppose-whom =
    Touch { $count ->
        [one] a suspect
       *[other] { $count } suspects
    } to try them.
case-suppose-costs =
    Each try costs { $count } { $count ->
        [one] star
       *[other] stars
    }.
case-price =
    −{ $count } { $count ->
        [one] star
       *[other] stars
    }
case-free = free
case-counted-truths =
    { $count } { $count ->
        [one] truth
       *[other] truths
    }. We need { $amount }.
case-counted-lies =
    { $count } { $count ->
        [one] lie
       *[other] lies
    }. We need { $amount }.
case-arrest = Arrest { $who }?
case-dare = No slips and no hints win a medal.
case-how-to-hear = Touch a card to hear it, and again to mark it. Touch a suspect to clear them.
case-heading-practice = A fresh case: { $rule }
case-use-cards = Real cards
case-use-screen = No cards
case-note = Mark it
case-pick-printed = Pick a case on your dossier.
