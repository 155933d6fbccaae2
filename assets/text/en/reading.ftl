# Why a sentence is refused. The grammar reads English only, so the quoted examples stay English.

reading-empty = There is no sentence.
reading-too-long = The sentence has { $length } characters, and the limit is { $limit }.
reading-lone-bracket = A bracket has no partner.
reading-many-brackets = A sentence may have { $limit } pairs of brackets at most.
reading-too-many-ways = This can be read in too many ways. Use brackets, or shorten it.
reading-two-readings = This has two readings: "{ $one }" and "{ $other }" Write one of them.

## Words

reading-word-unknown = "{ $word }" is not a word that the table knows.
reading-word-unknown-name = { $word }: no such word or suspect. The suspects are { $suspects }.
reading-word-misspelt = { $word }: did you mean { $meant }?
reading-word-direction = { $word }: the circle has no directions, so say "next to".
reading-word-pronoun = { $word }: use a suspect's name, or I.
reading-word-unit = { $word }: give the height in cm.
reading-word-amount = { $word }: give a number, such as "at least two".

## Word order

reading-stops-short = "{ $words }" stops short.
reading-cannot-start = "{ $words }" cannot start a statement.
reading-cannot-follow = "{ $words }" cannot follow "{ $before }".
reading-leave-out = Leave it out, or join two statements with "and" or "or".
reading-next-one = Next could come { $one }.
reading-next-two = Next could come { $one }, or { $other }.
reading-example-state = "lying" or "innocent"
reading-example-name = a name
reading-example-pronoun = "someone"
reading-example-noun = "suspect", "carnivore" or "culprit"
reading-example-cm = a height such as "175 cm"
reading-example-verb = "did it"
reading-example-be = "is lying"

## Lists

reading-nor-alone = "Nor" needs a "neither" before it.
reading-neither-alone = "Neither" needs a "nor" after it.
reading-both-alone = "Both" needs an "and" after it.
reading-comma-alone = Join the parts with "and" or "or", not with a comma alone.
reading-tail-misplaced = "Or both" and "but not both" go after two things joined by "or".
reading-distinct-misplaced = "Counting nobody twice" goes after a short list such as "a liar and a carnivore".
reading-own-quantity = Give each group its own "a", "no" or "all", or use "neither".
reading-long-but = "But" joins two things. For more, use "and".
reading-shared-possessive = It is not clear whose neighbours are meant. Say "next to".

## Who

reading-we = It is not clear who "we" are. Say "all of us", or give the names.
reading-which-ones = It is not clear which { $size } are meant. Say "all", or give the names.
reading-which-one = It is not clear which one is meant. Say "a" or "every", or give a name.
reading-else = It is not clear who is meant. Say "other than me", or give a name.
reading-whose-neighbour = It is not clear who is meant. Say "next to me", or give a name.
reading-unclear-last-part = It is not clear whom the last part describes. Put it first.
reading-unclear-it = It is not clear what "it" is. Start with the suspect: "A carnivore is lying".
reading-two-limits = Give one limit for a number, such as "at least two".
reading-below-zero = Nothing is fewer than zero.
reading-row-size = Say how many are adjacent, as in "Three adjacent suspects", or say "next to me".
reading-of-one-name = "Of" needs several names, as in "One of Dog and Bear".
reading-extreme-plural = Only one is the tallest or the shortest. Use "taller than" or "shorter than".
reading-other-than = "Other than" goes before names, or before one group: "other than a liar".
reading-except-misplaced = "Except" and "but" go after a group: "Everyone except Dog".
reading-between = "Between" is for two neighbours: "between two liars". For names, say "next to" or "taller than".
reading-another = "Another" goes after one of a group: "One culprit is lying and another is telling the truth".
reading-there-is = "There is" goes before "a", "no" or a number: "There is a liar next to me".

## What

reading-nobody-is-both = Nobody is both. Put them first: "Dog and Bear did it".
reading-names-first = Put the names first: "Dog and Bear are innocent", or "Dog or Bear did it, but not both".
reading-several-are-one = Several suspects cannot each be the tallest, the shortest or the only one.
reading-only-misplaced = "Only" goes before a name, a number or a group.
reading-only-first = Put "only" first: "Only Dog and Bear did it", or "Only carnivores are lying".
reading-not-the-only = "Not the only" leaves open whether they are one at all. Say "someone other than".
reading-not-all = "Not all" and "not both" go after names joined by "and", or after a group.
reading-who-is-together = Say who is together: "The culprits are next to each other".
reading-whose-diets = Say whose diets: "The culprits have the same diet".
reading-likewise = It is not clear what is said of the last suspect. Give them a clause of their own, as in "Dog did it and I didn't do it".
