decks-none = There is no deck called { $key }.
decks-no-shelf = This table keeps no files.
decks-card-saved = Card { $number } is saved.
decks-unreadable = That deck cannot be read
decks-cards =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
decks-in-use = { $cards }, in use
decks-our-box = Our box
decks-new = New deck
decks-new-detail = For cards of your own
decks-title = Decks
decks-about-box = About the box’s cards
decks-offer = The table now knows 49 of the box’s 50 cards. Fill the gaps in “{ $name }” with them? Your stickers and sentences stay.
decks-offer-yes = Fill the gaps
decks-offer-title = No more typing
decks-which-differs = Which card says something else?
decks-unknown = Not known yet
decks-use = Use this deck
decks-about = How sure is this?
decks-add = Add a card
decks-number = The number on this card
decks-from-one = Cards are numbered from 1.
decks-change = Change it
decks-confirm = It is right
decks-reset = Undo ours
decks-built-in = Model-labelled, in the table’s own words. Does your card mean the same?
decks-corrected = Your correction.
decks-what-does-it-say = What does card { $number } say?
decks-house-in-play = The house deck is now the deck in play.
decks-next-case = The case under way keeps the old words. The new ones count from the next case.
