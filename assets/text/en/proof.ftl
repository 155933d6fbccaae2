# Proofs, for a ten-year-old. An entry that starts in lower case is a clause of other entries, and
# gets a capital where it opens a sentence. $number is $count as a word.

## Numbers and lists

proof-number-0 = none
proof-number-1 = one
proof-number-2 = two
proof-number-3 = three
proof-number-4 = four
proof-number-5 = five
proof-number-6 = six
proof-number-7 = seven
proof-only = only { $number }
proof-exactly = exactly { $number }
proof-at-most = at most { $number }
proof-at-least = at least { $number }
proof-span-or = { $fewest } or { $most }
proof-span-to = { $fewest } to { $most }
proof-some-of = at least { $number } of { $names }
proof-comma-and = { $first }, and { $last }
proof-quote = “{ $text }”

## Clauses about suspects. $count is how many $who are.

proof-is-guilty = { $who } did it
proof-is-innocent =
    { $count ->
        [one] { $who } is innocent
       *[other] { $who } are innocent
    }
proof-is-lying =
    { $count ->
        [one] { $who } is lying
       *[other] { $who } are lying
    }
proof-is-truthful =
    { $count ->
        [one] { $who } is telling the truth
       *[other] { $who } are telling the truth
    }
proof-is-too =
    { $count ->
        [one] { $who } is too
       *[other] { $who } are too
    }
proof-would-guilty = { $who } would be guilty
proof-would-innocent = { $who } would be innocent
proof-would-lying = { $who } would be lying
proof-would-truthful = { $who } would be telling the truth
proof-would-too = { $who } would be too
proof-rest-lying = everyone else is lying
proof-rest-truthful = everyone else is telling the truth
proof-the-culprits =
    { $count ->
        [one] { $who } is the one culprit
       *[other] { $who } are the { $number } culprits
    }

## Clauses about the dossier's counts. $span is like "exactly two" or "one or two".

proof-culprit-count =
    { $count ->
        [one] there is only one culprit
       *[other] there are exactly { $number } culprits
    }
proof-count-lying =
    { $count ->
        [0] nobody is lying
        [one] { $span } suspect is lying
       *[other] { $span } suspects are lying
    }
proof-count-truthful =
    { $count ->
        [0] nobody is telling the truth
        [one] { $span } suspect is telling the truth
       *[other] { $span } suspects are telling the truth
    }
proof-limit-lying =
    { $count ->
        [0] { $rule }, so nobody can be lying
        [one] { $rule }, so only one can be lying
       *[other] { $rule }, so only { $number } can be lying
    }
proof-limit-truthful =
    { $count ->
        [0] { $rule }, so nobody can be telling the truth
        [one] { $rule }, so only one can be telling the truth
       *[other] { $rule }, so only { $number } can be telling the truth
    }

## Too many of a kind. $would is like "three would be lying".

proof-then-guilty = Then { $would }, but { $rule }.
proof-then-innocent = Then { $would }, which leaves too few, as { $rule }.
proof-then-no-room =
    { $count ->
        [0] Then { $would }, and nobody can be, as { $rule }.
        [one] Then { $would }, and only one can be, as { $rule }.
       *[other] Then { $would }, and only { $number } can be, as { $rule }.
    }
proof-then-over = Then { $would }, but { $rule }.

## Reasons

proof-statement = { $fact }.
proof-so = So { $fact }.
proof-because = { $why }, so { $fact }.
proof-whatever = { $fact }, whatever happened.
proof-but = But { $fact }.
proof-but-because = But { $why }, so { $fact }.
proof-but-whatever = But { $fact }, whatever happened.
proof-remember = We know that { $why }.
proof-that-means = That means { $fact }.
proof-already = We already have { $names }, so { $fact }.
proof-dossier-says = The dossier says that { $rule }.
proof-makes-lying =
    { $count ->
        [0] That makes none who is lying.
        [one] That makes one who is lying.
       *[other] That makes { $number } who are lying.
    }
proof-either-makes-lying =
    { $count ->
        [0] Either way, that makes none who is lying.
        [one] Either way, that makes one who is lying.
       *[other] Either way, that makes { $number } who are lying.
    }
proof-makes-truthful =
    { $count ->
        [0] That makes none who is telling the truth.
        [one] That makes one who is telling the truth.
       *[other] That makes { $number } who are telling the truth.
    }
proof-either-makes-truthful =
    { $count ->
        [0] Either way, that makes none who is telling the truth.
        [one] Either way, that makes one who is telling the truth.
       *[other] Either way, that makes { $number } who are telling the truth.
    }

## One card. $quote is its text, in quotation marks.

proof-says = { $who } says { $quote }.
proof-card-true = { $who }'s card { $quote } is true
proof-card-false = { $who }'s card { $quote } is false
proof-it-is-true = it is true
proof-it-is-false = it is false
proof-cannot-be-true = the card cannot be true
proof-cannot-be-false = the card cannot be false
proof-would-make-true = that would make the card true
proof-would-make-false = that would make the card false
proof-so-card-true = So the card is true, and { $fact }.
proof-so-card-false = So the card is false, and { $fact }.
proof-known-true = { $fact }, so the card { $quote } is true.
proof-known-false = { $fact }, so the card { $quote } is false.
proof-should-be-true = { $fact }, so the card { $quote } should be true.
proof-should-be-false = { $fact }, so the card { $quote } should be false.
proof-as-true = As the card is true, { $fact }.
proof-as-false = As the card is false, { $fact }.
proof-were-true = If the card were true, { $fact }.
proof-were-false = If the card were false, { $fact }.
proof-if-and-true = If { $supposed } and that same card is true, { $fact }.
proof-if-and-false = If { $supposed } and that same card is false, { $fact }.
proof-but-were-true = But if it were true, { $fact }.
proof-but-were-false = But if it were false, { $fact }.
proof-if-true = If the card is true, { $fact }.
proof-if-false = If the card is false, { $fact }.
proof-either-way = So either way, { $fact }.
proof-what-if = What if { $fact }?
proof-neither = Neither works, so { $fact }.

## What a card takes for granted. $count is how many $names are.

proof-carnivores =
    { $count ->
        [0] Nobody here is a carnivore.
        [one] The only carnivore is { $names }.
       *[other] The carnivores are { $names }.
    }
proof-herbivores =
    { $count ->
        [0] Nobody here is a herbivore.
        [one] The only herbivore is { $names }.
       *[other] The herbivores are { $names }.
    }
proof-taller-than-height =
    { $count ->
        [0] Nobody is taller than { $cm } cm.
        [one] Only { $names } is taller than { $cm } cm.
       *[other] { $names } are taller than { $cm } cm.
    }
proof-taller-than-suspect =
    { $count ->
        [0] { $who } is { $cm } cm tall, and nobody is taller.
        [one] { $who } is { $cm } cm tall, and only { $names } is taller.
       *[other] { $who } is { $cm } cm tall, and { $names } are taller.
    }
proof-shorter-than-height =
    { $count ->
        [0] Nobody is shorter than { $cm } cm.
        [one] Only { $names } is shorter than { $cm } cm.
       *[other] { $names } are shorter than { $cm } cm.
    }
proof-shorter-than-suspect =
    { $count ->
        [0] { $who } is { $cm } cm tall, and nobody is shorter.
        [one] { $who } is { $cm } cm tall, and only { $names } is shorter.
       *[other] { $who } is { $cm } cm tall, and { $names } are shorter.
    }
proof-neighbours =
    { $count ->
        [one] { $who }'s only neighbour is { $names }.
       *[other] { $who }'s neighbours are { $names }.
    }
proof-circle = The circle goes { $names }, then { $first } again.
proof-by-height = From tallest to shortest they are { $names }.

## Suppositions and endings

proof-suppose = Suppose { $fact }.
proof-cannot-be = That cannot be, so { $fact }.
proof-end-rest = Everyone else is innocent, so { $fact }!
proof-end = Case closed: { $fact }!
proof-wrong-number =
    { $count ->
        [0] You named nobody, but { $rule }.
        [one] You named one suspect, but { $rule }.
       *[other] You named { $number } suspects, but { $rule }.
    }
proof-then = Then { $fact }.
proof-pair = One calls the other a liar, so of { $names } exactly one lies and one tells the truth.
proof-promise-idle = When the first part of an “if” does not happen, the card counts as true.
proof-promise-kept = When the second part of an “if” is true, the card is always true.
proof-promise-broken = An “if” is a lie when its first part happens and its second does not.
