coach-watch = Watch me try one.
coach-ask = Is { $who }'s card true, or a lie?
coach-look = Look at { $who }'s card.
coach-open = Nothing settles it yet, so choose a way to try first.
coach-assumed-true = We try { $who }'s card as true.
coach-assumed-false = We try { $who }'s card as a lie.
coach-other-way-true = That way fails. Now we try { $who }'s card as true.
coach-other-way-false = That way fails. Now we try { $who }'s card as a lie.
coach-recheck = Read { $who }'s card again, too.
coach-fits = Does that fit the rule?
coach-fits-so-far = That is just right!
coach-open-so-far = It could still fit, so mark more cards.
coach-yes = Yes!
coach-no = Not quite.
coach-ruled-out = So it was not { $who }.
coach-again = Already ruled out: { $who }.
coach-true = True
coach-lie = A lie
coach-it-fits = It fits
coach-no-fit = Doesn’t fit
coach-hint-costs =
    A hint costs { $count } { $count ->
        [one] star
       *[other] stars
    }. Take it?
coach-hangs = This card hangs on itself, so it could go either way.
coach-clash-true = But we tried it as true, so that cannot be.
coach-clash-false = But we tried it as a lie, so that cannot be.
coach-last = That leaves { $who }. Touch them, and check that it fits.
