# $fact and $rule are clauses of proof.ftl.

## Wrong marks

hint-wrong-mark-true = You marked { $who }'s card as true. That mark is wrong.
hint-wrong-mark-false = You marked { $who }'s card as false. That mark is wrong.
hint-wrong-suspect =
    { $count ->
        [one] One of your marks is wrong. Take off any that you cannot prove.
       *[other] One of your { $number } marks on the suspects is wrong. Take off any that you cannot prove.
    }

## One card

hint-look-honesty = Look at { $who }'s card. You can already work out if it is true or false.
hint-look-about = Look at { $who }'s card. True or false, it tells you something about { $names }.
hint-look-guilt = Look at { $who }'s card. True or false, it tells you something about who did it.
hint-look-count = Look at { $who }'s card. { $rule } Can you tell yet if it is true or false?
hint-both-ways = Suppose { $who }'s card is true, then suppose it is false. { $rule } What fits?
hint-true-about = { $who }'s card is true. What does that tell you about { $names }?
hint-false-about = { $who }'s card is false. What does that tell you about { $names }?
hint-true-guilt = { $who }'s card is true. What does that tell you about who did it?
hint-false-guilt = { $who }'s card is false. What does that tell you about who did it?
hint-follows = From { $who }'s card it follows that { $fact }.

## A supposition

hint-cards =
    { $count ->
        [one] the card of { $names }
       *[other] the cards of { $names }
    }
hint-look-together = Look at { $cards } together. Try a guess on them, and see if it breaks.
hint-each-guilty = Look at { $cards }. Suppose that each suspect in turn did it. Where does the count go wrong?
hint-each-innocent = Look at { $cards }. Suppose that each suspect in turn is innocent. Where does the count go wrong?
hint-suppose = Suppose { $supposed }. Now read { $cards } in turn. What goes wrong?
hint-cannot-fit = The cards cannot all fit if { $supposed }. So { $fact }.

## Near the end

hint-check-true = Test your answer on { $who }'s card. It must turn out true.
hint-check-false = Test your answer on { $who }'s card. It must turn out false.
hint-close = You are close. Remember that { $rule }. Who can it still be?
hint-test = Test your answer on every card. It must turn out that { $rule }.
hint-trust = A culprit may tell the truth, and an innocent suspect may lie. Trust the cards.
hint-answer = The answer: { $fact }.
hint-ringed = the ringed cards
hint-pair = Look at the cards of { $names }. One calls the other a liar. Can both be true? Can both be lies?
hint-others = What follows?
hint-try = Look at { $cards }. If it was { $who }, which would be true, and which lies?
