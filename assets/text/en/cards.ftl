cards-unknown = The table doesn’t know that card. Its owner can teach it.
cards-of-cases = That card belongs to A Carnivore Did It!
cards-of-pets = That card belongs to Who Did It?
cards-crowded = One card at a time. Clear the pad, please.
cards-no-such = This deck has no such card.
cards-in-use = That sticker is on { $card }.
cards-taught = { $card } is taught.
cards-other-deck = That card is from another deck.
cards-pet = { $colour } { $pet }
cards-statement = Statement { $number } ({ $deck })
cards-random = That is a phone or a bank card: its number changes at every tap. Use a sticker.
cards-forgotten =
    { $count ->
        [one] The sticker is
       *[other] The stickers are
    } forgotten.
cards-other-reader =
    { $count ->
        [one] One card was taught on another kind of reader, and this table cannot know it.
       *[other] { $count } cards were taught on another kind of reader, and this table cannot know them.
    }
cards-other-reader-remedy = Teach the cards again here. If the pad does not notice them, they need stickers of its kind.
cards-moved = Stickers moved to “{ $deck }”: { $count }.
cards-none-to-move = “{ $deck }” has no stickers to move to that deck.
