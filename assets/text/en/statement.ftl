# A statement read back, put together from its syntax tree. In English the grammar must be able to
# read every result, so these keep to its words.
#
# $number is what a noun or a verb agrees with: "one", "many", or "me" for the speaker alone.
# For other languages, each entry under "What" that is a verb or an adjective also gets:
#   $subject   whom it is said of, to ask for $subject-gender
#   $person    "me", "we" (the speaker among several), "one" or "many"
#   $negative  "true" if the subject has a "no" or a "neither"
# statement-is gets $denied too, which is "true" if its $trait has one.

# A card of a built-in deck, or a sentence with a double negation. Other languages show $reading,
# which is made from its meaning.
statement-built-in = { $english }

statement-always-true = This card is always true, whoever says it and whoever did it.
statement-always-false = This card is always false, whoever says it and whoever did it.

## Sentences

statement-full-stop = { $sentence }.
statement-brackets = ({ $part })
statement-says = { $who } { $what }
statement-says-after-comma = { $who }, { $what }
statement-if = if { $condition }, then { $outcome }
statement-untrue = it is not true that { $sentence }
statement-or-both = { $parts }, or both
statement-not-both = { $parts }, but not both
statement-together = { $group } are all next to each other
statement-apart = { $group } are not all next to each other
statement-another = one { $group } { $first } and another { $second }
statement-another-of = one of { $group } { $first } and another { $second }
statement-made-up-of = { $group } are { $members }
statement-there = there { $number ->
        [many] are
       *[one] is
    } { $who }

## Who

statement-i = I
statement-me = me
statement-numbered-suspect = Suspect { $seat }
statement-both = both { $names }
statement-neither = neither { $parts }
statement-nor = { $first } nor { $last }
statement-distinct = { $parts }, counting nobody twice
statement-row = at least { $amount } adjacent { $group }
statement-no-row = no { $amount } adjacent { $group }
statement-every = every { $group }
statement-every-of = each of { $group }
statement-not-every = not every { $group }
statement-not-every-of = not all of { $group }
statement-no = no { $group }
statement-no-of = none of { $group }
statement-at-least = at least { $amount } { $group }
statement-at-least-of = at least { $amount } of { $group }
statement-exactly = exactly { $amount } { $group }
statement-exactly-of = exactly { $amount } of { $group }
statement-at-most = at most { $amount } { $group }
statement-at-most-of = at most { $amount } of { $group }
statement-amount = { $amount ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
       *[other] { $amount }
    }

## Groups

statement-a = a { $group }
statement-the = the { $group }
statement-the-tallest = the tallest { $group }
statement-the-shortest = the shortest { $group }
statement-the-only = the only { $group }
statement-narrowed = { $noun } { $traits }
statement-and-also = { $first } and { $last }
statement-who = who { $what }
statement-suspect-one = suspect
statement-suspect-many = suspects
statement-carnivore-one = carnivore
statement-carnivore-many = carnivores
statement-herbivore-one = herbivore
statement-herbivore-many = herbivores
statement-culprit-one = culprit
statement-culprit-many = culprits
statement-liar-one = liar
statement-liar-many = liars
statement-truth-teller-one = truth-teller
statement-truth-teller-many = truth-tellers
statement-a-innocent = an { $group }
statement-adjective-guilty = guilty { $noun }
statement-adjective-innocent = innocent { $noun }
statement-adjective-lying = lying { $noun }
statement-adjective-truthful = truthful { $noun }
statement-adjective-carnivorous = carnivorous { $noun }
statement-adjective-herbivorous = herbivorous { $noun }

## What

statement-is = { grammar-be } { $trait }
statement-is-not = { grammar-be } not { $trait }
statement-is-guilty = did it
statement-is-innocent = { grammar-be } innocent
statement-is-lying = { grammar-be } lying
statement-is-truthful = { grammar-be } telling the truth
statement-not = not { $trait }
statement-guilty = guilty
statement-innocent = innocent
statement-lying = lying
statement-truthful = telling the truth
statement-taller-than-cm = taller than { $cm } cm
statement-shorter-than-cm = shorter than { $cm } cm
statement-taller-than = taller than { $whom }
statement-shorter-than = shorter than { $whom }
statement-next-to = next to { $whom }
statement-other-than = other than { $whom }
statement-with-the-same-diet-as = with the same diet as { $whom }
statement-between = between { $sides }
statement-between-two = between two { $group }
statement-paradox = No case can hold this card: if it is true its speaker is lying, and if it is false they are not.
