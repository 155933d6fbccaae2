setup-open = Open case
setup-open-detail = Any one case
setup-campaign = Campaign
setup-campaign-detail = Eight cases, for a rank
setup-compete = Compete
setup-compete-detail = Be first with the answer
setup-which-cards = Which cards do you have?
setup-own-box = Do you own the published box of A Carnivore Did It? Its cards are not the same as the table’s house cards.
setup-own-box-yes = Yes, we do
setup-question = One question
setup-tap-or-key = Tap them, or key their numbers
setup-key = Key their numbers
setup-no-cards = No cards
setup-no-cards-detail = The table deals on screen
setup-box = We own the box
setup-house = House cards
setup-house-detail = The table’s own, printed
setup-clock = Just the clock
setup-clock-detail = Play from the box, and check on its dossier
setup-own = Our own cards
setup-fresh = Fresh cases
setup-fresh-detail = New cases from our cards, on screen
setup-which-campaign = Choose a campaign
setup-flagged =
    The table now refuses or reads differently { $count ->
        [one] card
       *[other] cards
    } { $numbers } of this deck. Its owner can look in the owner’s menu, under Decks.
setup-caveat = The table has not been checked against a real box, so trust the printed dossier if they differ.
setup-dossiers = Dossiers { $first } to { $last }
setup-which-dossier = Choose a dossier
setup-timed = Against the clock
setup-untimed = No clock
setup-suspects = { $count } suspects
setup-parked = Parked at case { $place } of { $cases }
setup-parked-question =
    Your campaign waits at case { $place } of { $cases }, with { $count } { $count ->
        [one] star
       *[other] stars
    }. End it to begin another.
setup-end-parked = End it
setup-interrogation = Interrogation
setup-interrogation-detail = Buzz, and prove it
setup-as-rivals = As rivals
setup-as-team = As a team
setup-nobody = Buzz, or touch a seat, to play.
setup-ladder-detail = Start here. With a case of the day
