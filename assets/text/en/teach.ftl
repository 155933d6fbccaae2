teach-needs-reader = Teaching needs a working card reader. Both games can be played without one.
teach-no-reader = No card reader
teach-resume = Go on at card { $place }
teach-again = A second set, or all again
teach-left = { $left } of { $all } still to teach
teach-new = New cards
teach-box = A whole box
teach-one = One card
teach-one-detail = Replace a lost one
teach-stock = Stock check
teach-stock-detail = See what is missing
teach-title = Teach cards
teach-which-pet = Which pet?
teach-which-statement = Which statement?
teach-statement = Statement
teach-which = Which card?
teach-place = Card { $place } of { $all }
teach-last = That was the last card.
teach-statement-number = Statement { $number }
teach-tap = Tap this card on the pad, then put it aside.
teach-skip = Skip
teach-clash = That sticker is already on { $card }. Tap the right card, or move it to this one.
teach-move = Move it
teach-forget = Forget old
teach-forget-sure =
    Forget the { $count ->
        [one] old sticker
       *[other] old stickers
    } of { $card }? A copy in another box would need teaching again.
teach-forget-title = A lost card
teach-which-cards = Which cards does this table have?
teach-own-box = A bought box
teach-own-box-detail = The publisher’s cards, from a shop
teach-own-kit = The printed kit
teach-own-kit-detail = The table’s own house deck
teach-own-none = No cards
teach-own-none-detail = Play on the screen
teach-title-of = Teach cards: { $deck }
teach-other-deck = Other cards
teach-other-deck-detail = A bought box, or the printed kit
teach-skip-pets = Skip the pets
teach-wrong-deck = Taught as the wrong deck?
teach-move-all = Move the stickers
teach-move-all-detail = Taught as “{ $deck }”
teach-move-sure = Stickers taught as “{ $old }”: { $count }. If they are really on the cards of “{ $new }”, move them all. Each keeps its number.
teach-find-reader = Find the reader
