award-quickest = Lightning paw
award-quickest-why = Won a race in { $count } s
award-photo = By a whisker
award-photo-why =
    { $count ->
        [one] Won a photo finish
       *[other] Won { $count } photo finishes
    }
award-escape = Escape artist
award-escape-why =
    { $count ->
        [one] First out of cards once
       *[other] First out of cards { $count } times
    }
award-memory = Elephant memory
award-memory-why = No token for a wrong blame
award-clean = Squeaky clean
award-clean-why =
    { $count ->
        [one] A round with no token
       *[other] { $count } rounds with no token
    }
award-cards = Pet rescuer
award-cards-why =
    { $count ->
        [one] Cleared a pet’s name
       *[other] Cleared { $count } pets’ names
    }
award-collector = Poop collector
award-collector-why =
    { $count ->
        [one] Took a token
       *[other] Took { $count } tokens
    }
award-friend = The { $pet }’s hero
award-friend-why =
    { $count ->
        [one] Saved the { $pet } once
       *[other] Saved the { $pet } { $count } times
    }
award-sport = Good sport
award-sport-why =
    { $count ->
        [one] Joined in
       *[other] Joined in for { $count } rounds
    }
award-to = { $who }: { $award }
