# What an argument gives if it has no attribute of that name, as an owner's own name has none.
grammar-of = von { $text }
grammar-number = one
grammar-both = beides
grammar-brief = none
grammar-seated = false

# Verbs and endings, which statement.ftl quotes.
grammar-be =
    { $number ->
        [me] bin
        [many] sind
       *[one] ist
    }
grammar-sit =
    { $number ->
        [me] sitze
        [many] sitzen
       *[one] sitzt
    }
grammar-lie =
    { $number ->
        [me] lüge
        [many] lügen
       *[one] lügt
    }
grammar-tell =
    { $number ->
        [me] sage
        [many] sagen
       *[one] sagt
    }
grammar-verb =
    { $trait-seated ->
        [true] { grammar-sit }
        [me] bin
       *[false] { grammar-be }
    }
grammar-ending =
    { $form ->
        [dat] en
        [weak]
            { $number ->
                [many] en
               *[one] e
            }
       *[strong]
            { $number ->
                [many] e
               *[one] er
            }
    }

# For why.ftl.
grammar-if-guilty =
    { $who-number ->
        [many] Wären
       *[one] Wäre
    } { $who-the } schuldig
grammar-kein = none
grammar-not =
    { $trait-kein ->
        [none] nicht { $trait-the }
       *[other] { $trait-kein }
    }
