claim-unproved = Not enough evidence. It could still be that { $way }.
claim-proved = Proved: { $fact }.
claim-refuted = Wrong: { $fact }.
claim-because = See { $cards }, given that { $rule }.
claim-innocent = Innocent
claim-guilty = Guilty
claim-lying = Lying
claim-honest = Honest
claim-pass = Pass
claim-turn = Next card
claim-call-pad = Turn { $who }’s card over on the pad.
claim-call = Next to speak: { $who }.
claim-buzz = Buzz if you can prove something!
claim-whom = { $who }, about whom? Touch a suspect, or hold your buzzer and let go on them.
claim-choose = What can you prove?
claim-wait-card = You sit out until the next card.
claim-wait-seconds = You sit out for ten seconds.
claim-points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
claim-how = The suspects speak one by one. Buzz when you can prove that someone is innocent, guilty, lying or honest. A guess earns nothing, and sits out!
claim-give-up = Give up
claim-gave-up = The case stays unsolved
