cards-unknown = Der Tisch kennt diese Karte nicht. Die Tischleitung kann sie anlernen.
cards-of-cases = Diese Karte gehört zu A Carnivore Did It!
cards-of-pets = Diese Karte gehört zu Who Did It?
cards-crowded = Immer nur eine Karte. Mach bitte das Lesefeld frei.
cards-no-such = Diese Karte gibt es in diesem Deck nicht.
cards-in-use = Dieser Sticker ist vergeben: { $card }.
cards-taught = Angelernt: { $card }.
cards-other-deck = Diese Karte ist aus einem anderen Deck.
cards-pet =
    { $pet-gender ->
        [f] { $colour-f }
       *[m] { $colour-m }
    } { $pet }
cards-statement = Aussage { $number } ({ $deck })
cards-random = Das ist ein Handy oder eine Bankkarte: Die Nummer ändert sich jedes Mal. Nimm einen Sticker.
cards-forgotten =
    { $count ->
        [one] Der Sticker ist
       *[other] Die Sticker sind
    } vergessen.
cards-other-reader =
    { $count ->
        [one] Eine Karte wurde an einer anderen Art von Leser angelernt. Dieser Tisch erkennt sie nicht.
       *[other] { $count } Karten wurden an einer anderen Art von Leser angelernt. Dieser Tisch erkennt sie nicht.
    }
cards-other-reader-remedy = Lerne die Karten hier neu an. Bemerkt der Leser sie nicht, brauchen sie Sticker, die zu ihm passen.
cards-moved = Auf „{ $deck }“ übertragene Sticker: { $count }.
cards-none-to-move = „{ $deck }“ hat keine Sticker, die sich dorthin übertragen lassen.
