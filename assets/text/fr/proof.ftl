proof-number-0 = aucun
    .the = aucun suspect
proof-number-1 = un
    .the = un suspect
proof-number-2 = deux
    .the = deux suspects
proof-number-3 = trois
    .the = trois suspects
proof-number-4 = quatre
    .the = quatre suspects
proof-number-5 = cinq
    .the = cinq suspects
proof-number-6 = six
    .the = six suspects
proof-number-7 = sept
    .the = sept suspects
proof-only = seulement { $number-same }
    .lone = { $number } seul
proof-exactly = exactement { $number-same }
proof-at-most = au maximum { $number-same }
proof-at-least = au moins { $number-same }
proof-span-or = { $fewest } ou { $most }
proof-span-to = entre { $fewest } et { $most }
proof-some-of = au moins { $number } suspects parmi { $names-the }
proof-comma-and = { $first-same }, et { $last-same }
proof-quote = « { $text } »
proof-is-guilty =
    { $who-the } { $count ->
        [one] est coupable
       *[other] sont coupables
    }
    .subj =
        { $who-the } { $count ->
            [one] soit coupable
           *[other] soient coupables
        }
proof-is-innocent =
    { $who-the } { $who-gender ->
        [unknown] n’est pas coupable
       *[other]
            { $count ->
                [one] est innocent{ grammar-who-e }
               *[other] sont innocents
            }
    }
    .subj =
        { $who-the } { $who-gender ->
            [unknown] ne soit pas coupable
           *[other]
                { $count ->
                    [one] soit innocent{ grammar-who-e }
                   *[other] soient innocents
                }
        }
proof-is-lying =
    { $who-the } { $count ->
        [one] ment
       *[other] mentent
    }
    .subj =
        { $who-the } { $count ->
            [one] mente
           *[other] mentent
        }
proof-is-truthful =
    { $who-the } { $count ->
        [one] dit
       *[other] disent
    } la vérité
    .subj =
        { $who-the } { $count ->
            [one] dise
           *[other] disent
        } la vérité
proof-is-too = { $who-the } aussi
proof-would-guilty =
    { $who-the } { $count ->
        [one] serait coupable
       *[other] seraient coupables
    }
proof-would-innocent =
    { $who-the } { $who-gender ->
        [unknown] ne serait pas coupable
       *[other]
            { $count ->
                [one] serait innocent{ grammar-who-e }
               *[other] seraient innocents
            }
    }
proof-would-lying =
    { $who-the } { $count ->
        [one] mentirait
       *[other] mentiraient
    }
proof-would-truthful =
    { $who-the } { $count ->
        [one] dirait
       *[other] diraient
    } la vérité
proof-would-too = { $who-the } aussi
proof-rest-lying = tous les autres mentent
proof-rest-truthful = tous les autres disent la vérité
proof-the-culprits =
    { $who-the } { $count ->
        [one]
            est { $who-gender ->
                [f] la seule
               *[m] le seul
            } coupable
       *[other] sont les { $number } coupables
    }
proof-culprit-count =
    { $count ->
        [one] il n’y a qu’un coupable
       *[other] il y a exactement { $number } coupables
    }
proof-count-lying =
    { $count ->
        [0] personne ne ment
        [one] { $span-lone } suspect ment
       *[other] { $span } suspects mentent
    }
proof-count-truthful =
    { $count ->
        [0] personne ne dit
        [one] { $span-lone } suspect dit
       *[other] { $span } suspects disent
    } la vérité
proof-limit-lying =
    { $rule }, donc { $count ->
        [0] personne ne peut
        [one] un seul peut
       *[other] seulement { $number } peuvent
    } mentir
proof-limit-truthful =
    { $rule }, donc { $count ->
        [0] personne ne peut
        [one] un seul peut
       *[other] seulement { $number } peuvent
    } dire la vérité
proof-then-guilty = Alors { $would }, mais { $rule }.
proof-then-innocent = Alors { $would }, et il en resterait trop peu, car { $rule }.
proof-then-no-room =
    Alors { $would }, mais { $count ->
        [0] personne ne le peut
        [one] un seul le peut
       *[other] seulement { $number } le peuvent
    }, car { $rule }.
proof-then-over = Alors { $would }, mais { $rule }.
proof-statement = { $fact }.
proof-so = Donc { $fact }.
proof-because = { $why }, donc { $fact }.
proof-whatever = { $fact }, quoi qu’il se soit passé.
proof-but = Mais { $fact }.
proof-but-because = Mais { $why }, donc { $fact }.
proof-but-whatever = Mais { $fact }, quoi qu’il se soit passé.
proof-remember = On sait { $why-que }.
proof-that-means = Cela veut dire { $fact-que }.
proof-already = Nous avons déjà { $names-the }, donc { $fact }.
proof-dossier-says = Le dossier dit { $rule-que }.
proof-makes-lying =
    Cela { $count ->
        [0] ne fait aucun menteur
        [one] fait un menteur
       *[other] fait { $number } menteurs
    }.
proof-either-makes-lying =
    Dans les deux cas, cela { $count ->
        [0] ne fait aucun menteur
        [one] fait un menteur
       *[other] fait { $number } menteurs
    }.
proof-makes-truthful =
    Cela { $count ->
        [0] ne fait aucun suspect qui dise
        [one] fait un suspect qui dit
       *[other] fait { $number } suspects qui disent
    } la vérité.
proof-either-makes-truthful =
    Dans les deux cas, cela { $count ->
        [0] ne fait aucun suspect qui dise
        [one] fait un suspect qui dit
       *[other] fait { $number } suspects qui disent
    } la vérité.
proof-says = { $who-the } dit : { $quote }.
proof-card-true = la carte { $who-de }, { $quote }, est vraie
proof-card-false = la carte { $who-de }, { $quote }, est fausse
proof-it-is-true = la carte est vraie
proof-it-is-false = la carte est fausse
proof-cannot-be-true = la carte ne peut pas être vraie
proof-cannot-be-false = la carte ne peut pas être fausse
proof-would-make-true = cela rendrait la carte vraie
proof-would-make-false = cela rendrait la carte fausse
proof-so-card-true = Donc la carte est vraie, et { $fact }.
proof-so-card-false = Donc la carte est fausse, et { $fact }.
proof-known-true = { $fact }, donc la carte { $quote } est vraie.
proof-known-false = { $fact }, donc la carte { $quote } est fausse.
proof-should-be-true = { $fact }, donc la carte { $quote } devrait être vraie.
proof-should-be-false = { $fact }, donc la carte { $quote } devrait être fausse.
proof-as-true = Comme la carte est vraie, { $fact }.
proof-as-false = Comme la carte est fausse, { $fact }.
proof-were-true = Si la carte était vraie, { $fact }.
proof-were-false = Si la carte était fausse, { $fact }.
proof-if-and-true = Supposons { $supposed-subj-que } et que cette même carte soit vraie : { $fact }.
proof-if-and-false = Supposons { $supposed-subj-que } et que cette même carte soit fausse : { $fact }.
proof-but-were-true = Mais si la carte était vraie, { $fact }.
proof-but-were-false = Mais si la carte était fausse, { $fact }.
proof-if-true = Si la carte est vraie, { $fact }.
proof-if-false = Si la carte est fausse, { $fact }.
proof-either-way = Donc, dans les deux cas, { $fact }.
proof-what-if = Et si { $fact } ?
proof-neither = Aucun des deux cas ne marche, donc { $fact }.
proof-carnivores =
    { $count ->
        [0] Personne ici n’est carnivore.
        [one] Le seul carnivore est { $names-the }.
       *[other] Les carnivores sont { $names-the }.
    }
proof-herbivores =
    { $count ->
        [0] Personne ici n’est herbivore.
        [one] Le seul herbivore est { $names-the }.
       *[other] Les herbivores sont { $names-the }.
    }
proof-taller-than-height =
    { $count ->
        [0] Personne ne mesure
        [one] Il n’y a { $names-the-que } qui mesure
       *[other] { $names-the } mesurent
    } plus de { $cm } cm.
proof-taller-than-suspect =
    { $who-the } mesure { $cm } cm, et { $count ->
        [0] personne n’est plus grand
        [one]
            { $names-gender ->
                [f] seule { $names-the } est plus grande
               *[m] seul { $names-the } est plus grand
            }
       *[other] { $names-the } sont plus grands
    }.
proof-shorter-than-height =
    { $count ->
        [0] Personne ne mesure
        [one] Il n’y a { $names-the-que } qui mesure
       *[other] { $names-the } mesurent
    } moins de { $cm } cm.
proof-shorter-than-suspect =
    { $who-the } mesure { $cm } cm, et { $count ->
        [0] personne n’est plus petit
        [one]
            { $names-gender ->
                [f] seule { $names-the } est plus petite
               *[m] seul { $names-the } est plus petit
            }
       *[other] { $names-the } sont plus petits
    }.
proof-neighbours =
    { $count ->
        [one] Le seul voisin { $who-de } est
       *[other] Les voisins { $who-de } sont
    } { $names-the }.
proof-circle = Autour du cercle, on a dans l’ordre { $names-the }, puis de nouveau { $first-the }.
proof-by-height = Du plus grand au plus petit : { $names }.
proof-suppose = Supposons { $fact-subj-que }.
proof-cannot-be = C’est impossible, donc { $fact }.
proof-end-rest = Il ne reste personne d’autre, donc { $fact } !
proof-end = Affaire résolue : { $fact } !
proof-wrong-number =
    { $count ->
        [0] Tu n’as désigné personne
        [one] Tu as désigné un suspect
       *[other] Tu as désigné { $number } suspects
    }, mais { $rule }.
proof-then = Alors { $fact }.
proof-pair = L’un traite l’autre de menteur : entre { $names-the }, un seul ment, et l’autre dit la vérité.
proof-promise-idle = Quand la première partie d’un « si » n’arrive pas, la carte compte comme vraie.
proof-promise-kept = Quand la seconde partie d’un « si » est vraie, la carte est toujours vraie.
proof-promise-broken = Un « si » est un mensonge quand sa première partie arrive, et pas la seconde.
