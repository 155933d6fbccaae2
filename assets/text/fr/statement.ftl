statement-built-in = { $reading }
statement-always-true = Cette carte est toujours vraie, peu importe qui parle et qui est coupable.
statement-always-false = Cette carte est toujours fausse, peu importe qui parle et qui est coupable.
statement-full-stop = { $sentence }.
statement-brackets = ({ $part-same })
    .de = ({ $part-de })
statement-says =
    { $person ->
        [me] je
       *[other] { $who-the }
    } { $what }
statement-says-after-comma = { $who-the }, { $what }
statement-if = { $condition-si }, alors { $outcome }
statement-untrue = ceci est faux : { $sentence }
statement-or-both = { $parts-same }, ou les deux
statement-not-both = { $parts-same }, mais pas les deux
statement-together = { $group-the } sont tous côte à côte
statement-apart = { $group-the } ne sont pas tous côte à côte
statement-another = un { $group } { $first } et un autre { $second }
statement-another-of = parmi { $group-the }, l’un { $first } et un autre { $second }
statement-made-up-of = { $group-the } sont exactement { $members }
statement-there =
    il { $negative ->
        [true] n’y
       *[false] y
    } a { $who-the }
    .si =
        s’il { $negative ->
            [true] n’y
           *[false] y
        } a { $who-the }
statement-i = moi
    .gender = unknown
statement-me = moi
statement-numbered-suspect = Suspect { $seat }
    .the = le suspect { $seat }
    .de = du suspect { $seat }
statement-both = { $names-same }
statement-neither = ni { $parts-same }
    .de = ni { $parts-de }
statement-nor = { $first-same } ni { $last-same }
    .de = { $first-de } ni { $last-de }
statement-distinct = { $parts-the }, sans compter personne deux fois
statement-row = au moins { $amount } { $group } côte à côte
statement-no-row = nulle part { $amount } { $group } côte à côte
statement-every = chaque { $group }
statement-every-of = chacun parmi { $group-the }
statement-not-every = il est faux que chaque { $group }
    .de = de certains seulement ou d’aucun, mais pas de chaque { $group }
statement-not-every-of = il est faux que chacun parmi { $group-the }
statement-no = aucun { $group }
statement-no-of = aucun parmi { $group-the }
statement-at-least = au moins { $amount } { $group }
statement-at-least-of = au moins { $amount } parmi { $group-the }
statement-exactly = exactement { $amount } { $group }
statement-exactly-of = exactement { $amount } parmi { $group-the }
statement-at-most = au maximum { $amount } { $group }
statement-at-most-of = au maximum { $amount } parmi { $group-the }
statement-amount =
    { $amount ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
       *[other] { $amount }
    }
statement-a = un { $group }
statement-the = les { $group }
    .de = des { $group }
statement-the-tallest = { $group-le } le plus grand en taille
    .de = { $group-du } le plus grand en taille
statement-the-shortest = { $group-le } le plus petit
    .de = { $group-du } le plus petit
statement-the-only = le seul { $group }
    .de = du seul { $group }
statement-narrowed = { $noun } { $traits }
statement-and-also = { $first } et { $last }
statement-who = qui { $what }
statement-suspect-one = suspect
statement-suspect-many = suspects
statement-carnivore-one = carnivore
statement-carnivore-many = carnivores
statement-herbivore-one = herbivore
statement-herbivore-many = herbivores
statement-culprit-one = coupable
statement-culprit-many = coupables
statement-liar-one = menteur
statement-liar-many = menteurs
statement-truth-teller-one = suspect sincère
statement-truth-teller-many = suspects sincères
statement-a-innocent = un { $group }
statement-adjective-guilty =
    { $noun } { $number ->
        [many] coupables
       *[one] coupable
    }
statement-adjective-innocent =
    { $noun } { $number ->
        [many] innocents
       *[one] innocent
    }
statement-adjective-lying =
    { $noun } { $number ->
        [many] menteurs
       *[one] menteur
    }
statement-adjective-truthful =
    { $noun } { $number ->
        [many] sincères
       *[one] sincère
    }
statement-adjective-carnivorous =
    { $noun } { $number ->
        [many] carnivores
       *[one] carnivore
    }
statement-adjective-herbivorous =
    { $noun } { $number ->
        [many] herbivores
       *[one] herbivore
    }
statement-is =
    { $trait-measured ->
        [true]
            { $negative ->
                [true] ne { grammar-measure }
               *[false] { grammar-measure }
            }
       *[false]
            { $denied ->
                [true] { grammar-not-be }
               *[false] { grammar-is }
            }
    } { $trait-the }
statement-is-not =
    { $trait-measured ->
        [true] ne { grammar-measure }
       *[false] { grammar-not-be }
    } pas { $trait-the }
statement-is-guilty = { grammar-is } coupable{ grammar-plural }
statement-is-innocent =
    { $subject-gender ->
        [unknown] { grammar-not-be } pas coupable
       *[other] { grammar-is } innocent{ grammar-ending }
    }
statement-is-lying =
    { $negative ->
        [true] ne { grammar-lie }
       *[false] { grammar-lie }
    }
statement-is-truthful =
    { $negative ->
        [true] ne { grammar-tell }
       *[false] { grammar-tell }
    } la vérité
statement-not = non { $trait-the }
statement-guilty = coupable{ grammar-plural }
statement-innocent = innocent{ grammar-ending }
statement-lying = en train de mentir
statement-truthful = sincère{ grammar-plural }
statement-taller-than-cm = de plus de { $cm } cm
    .the = plus de { $cm } cm
    .measured = true
statement-shorter-than-cm = de moins de { $cm } cm
    .the = moins de { $cm } cm
    .measured = true
statement-taller-than = plus grand{ grammar-ending } { $whom-the-que }
statement-shorter-than = plus petit{ grammar-ending } { $whom-the-que }
statement-next-to = à côté { $whom-de }
statement-other-than = autre{ grammar-plural } { $whom-the-que }
statement-with-the-same-diet-as = du même régime { $whom-the-que }
statement-between = entre { $sides-the }
statement-between-two = entre deux { $group }
statement-paradox = Aucune affaire ne peut contenir cette carte : si elle est vraie, celui qui parle ment, et si elle est fausse, il ne ment pas.
