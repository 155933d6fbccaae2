# The printed kit. A label that is too long for its place is set in smaller type.

## Parts

kit-part-guide = How to play
kit-part-pets = 36 pet cards
kit-part-tokens = 13 poop tokens
kit-part-suspects = 7 suspect cards
kit-part-campaign = Campaign sheets
kit-part-answers = Answers, to keep apart
kit-part-staff = For the staff
kit-part-offset = Printer test
kit-part-statements =
    { $count ->
        [one] 1 statement card
       *[other] { $count } statement cards
    }
kit-part-dossiers =
    { $count ->
        [one] 1 dossier
       *[other] { $count } dossiers
    }

## The cover

kit-cover-ruler = Printed at the right size, this bar is { $length } mm long.
kit-cover-subtitle = Two card games to print, cut and play
kit-cover-contents = In this kit
kit-cover-pages = Pages
kit-cover-print = Print at actual size, on both sides, flipped on the long edge.
kit-cover-test = Print the “{ $part }” sheet first. It lines the backs up with the fronts.
kit-cover-stiff = Use stiff card for the cards and tokens, so that nothing shows through.
kit-cover-cut = Cut from the side with the marks. The cards fit sleeves for 63 × 88 mm.
kit-cover-sticker = Put a 25 mm NFC sticker in the ring on the back of each pet and statement.
kit-cover-teach = Teach the table its cards: it shows one, and you tap it on the pad.
kit-cover-making = Making it

## The guide

kit-guide-colour = Take a colour
kit-guide-colour-how = Two to six players each hold the six pets of one colour. Press your buzzer to join. The youngest starts.
kit-guide-blame = Clear one, blame another
kit-guide-blame-how = Put a pet of yours on the pile, and blame any kind of pet on the screen: “Not my cat! It was a fish!”
kit-guide-race = Race
kit-guide-race-how = The others hunt for that pet. Buzz first, slap it on the pile, and you blame next. If the table says “{ $prove }”, tap the card on the pad.
kit-guide-caught = Get caught
kit-guide-caught-how = Take a token if nobody else holds the pet that you blame, or if only you have cards left. Then all take their pets back.
kit-guide-win = Win
kit-guide-win-how = The game ends when someone has three tokens. Whoever has the fewest wins, and a tie is shared.
kit-guide-dossier = Open a dossier
kit-guide-dossier-how = It says how many suspects and culprits there are, and how many lies or truths. Lay the suspects in a circle, from number 1 up.
kit-guide-lay = Lay a case
kit-guide-lay-how = Fetch the case’s statements. Tap each on the pad and lay it face down by its suspect. Flip them all, and the clock runs.
kit-guide-think = Think together
kit-guide-think-how = Suppose that one card is true, and see what follows. A culprit may tell the truth, and an innocent suspect may lie.
kit-guide-accuse = Accuse
kit-guide-accuse-how = Name every culprit: you have one try. The three time limits are worth three stars, two and one.
kit-guide-ranks = Climb the ranks
kit-guide-ranks-how = A campaign is one case from each of eight dossiers. Two badges each skip a failed case, for a star. Your stars decide your rank.
kit-guide-note = The table keeps the rules and the score. Without it, skip the taps and buzzes.
kit-guide-title = How to play
kit-guide-tip-memory = Memory wins: watch which pets are gone before you blame one.
kit-guide-tip-same = You may blame the kind of pet that you have just played.
kit-guide-tip-last = Even after your last card you must pass the blame.
kit-guide-tip-starter = Whoever took the token starts the next round.
kit-guide-tip-someone = “A carnivore” or “someone” means at least one.
kit-guide-tip-or = “A or B” is false only if both are. “A and B” is false if either is.
kit-guide-tip-if = “If A, B” is false only if A is true and B is false.
kit-guide-tip-circle = The circle closes: the last suspect is next to the first.
kit-guide-pets = Who Did It?
kit-guide-cases = A Carnivore Did It!
kit-guide-tips = Good to know
kit-guide-step = { $number }. { $heading }

## Cards

kit-card-statement = Statement
kit-card-cleared = CLEARED
kit-card-height = { $height } cm
kit-pet-cat = Cat
kit-pet-fish = Fish
kit-pet-hamster = Hamster
kit-pet-parrot = Parrot
kit-pet-rabbit = Rabbit
kit-pet-turtle = Turtle
kit-colour-red = RED
kit-colour-blue = BLUE
kit-colour-green = GREEN
kit-colour-yellow = YELLOW
kit-colour-purple = PURPLE
kit-colour-orange = ORANGE
kit-diet-carnivore = Carnivore
kit-diet-herbivore = Herbivore

## Tokens

kit-tokens-front = Cut along the dashed rings.
kit-tokens-back = Cut from the other side.
kit-tokens-title = Poop tokens

## The campaign sheet

kit-campaign-note = Colour in the stars you win. Cross out a badge to skip a case that you failed.
kit-campaign-title = Campaign sheet
kit-campaign-least = { $score } or more
kit-campaign-team = Team
kit-campaign-span = dossiers { $first }–{ $last }
kit-campaign-dossier = Dossier
kit-campaign-time = Time
kit-campaign-stars = Stars
kit-campaign-badges = Badges
kit-campaign-spent = −1 star if spent
kit-campaign-score = Score
kit-campaign-rank = Rank
kit-level-normal = Normal
kit-level-advanced = Advanced
kit-level-hard = Hard
kit-rank-cadet = Cadet
kit-rank-rookie = Rookie
kit-rank-officer = Officer
kit-rank-detective = Detective
kit-rank-profiler = Profiler
kit-rank-inspector = Inspector

## Dossiers and answers

kit-dossier-title = Dossier { $number }
kit-dossier-note = Pick a case. Lay its statements face down, each beside the suspect above its number.
kit-dossier-minutes = { $minutes } min
kit-dossier-case = Case
kit-answers-note = Keep these pages out of sight. After each case come the numbers of its culprits.
kit-answers-title = Answers
kit-answers-suspect = { $number } { $name }
kit-dossier-suspects = suspects
kit-dossier-culprits =
    { $count ->
        [one] culprit
       *[other] culprits
    }
kit-dossier-lies =
    { $count ->
        [one] lie
       *[other] lies
    }
kit-dossier-truths =
    { $count ->
        [one] truth
       *[other] truths
    }

## The printer test

kit-offset-front = Print this sheet on both sides of thin paper, just as you will print the cards. Then turn it over.
kit-offset-now = This kit’s backs are moved { $right } mm to the right and { $down } mm down.
kit-offset-light = Hold the sheet up to a lamp, with this side towards you. The black lines show through.
kit-offset-read = In each scale, find the red line that lies on a black one, and note its number.
kit-offset-set = Give the table both numbers, under “{ $kit }” and then “{ $shift }”. On your phone they are under “{ $page }”. On a computer, use --offset.
kit-offset-again = Make the kit again, and print the cards. If your numbers are those at the top of this page, this kit is right already.

## The sheet for the staff. Each argument is a label on the screen.

kit-staff-note = Keep this sheet away from guests. The gear on the home screen opens the owner’s menu, with the PIN.
kit-staff-opening = Opening
kit-staff-opening-on = Switch the table on at the wall. It starts by itself.
kit-staff-opening-warning = If the gear has a warning sign, touch it and choose “{ $attention }”. That says what to do.
kit-staff-opening-stick = Put out the cards. Leave the USB stick in: it holds the backups.
kit-staff-closing = Closing
kit-staff-closing-count = To count the cards, choose “{ $teach }”, then “{ $stock }”, and tap each card on the pad.
kit-staff-closing-wipe = Put the cards away. Wipe the top with a damp cloth, and spray nothing on it.
kit-staff-closing-off = Switch the table off at the wall. It has saved everything already.
kit-staff-lost = A lost card
kit-staff-lost-spare = Take a spare card, or print the kit’s page again, and put a new sticker on it.
kit-staff-lost-teach = Choose “{ $teach }”, then “{ $one }”, and say which card it is.
kit-staff-lost-tap = Tap the new card on the pad. Choose “{ $yes }” to forget the old sticker, unless a second box has that card too.
kit-staff-pin = A forgotten PIN
kit-staff-pin-out = Switch the table off, and put its SD card in a computer. If that offers to format it, say no.
kit-staff-pin-file = On the drive “bootfs”, make an empty file called “{ $file }”.
kit-staff-pin-new = Put the SD card back, and switch on. Only the PIN is gone. Choose “{ $set }” when the table asks, or under “{ $pin }”.
kit-staff-dead = The table does not start: a dead SD card
kit-staff-dead-spare = Check the plug and the screen’s lead first. Then switch off, put in the spare SD card that has Culprit on it, leave the USB stick in, and switch on.
kit-staff-dead-found = Choose the language, and then “{ $next }”. The table says “{ $found }”. Choose “{ $restore }”, and then the newest copy with this table’s name.
kit-staff-dead-restore = Leave every part on. Choose “{ $next }”, and then “{ $restore }”.
kit-staff-dead-finish = Follow the screen to the end. No backup holds the PIN or the Wi-Fi, so set those again. Tell the owner, who needs a new spare.
kit-staff-spares = The spare SD card and stickers are kept here:
kit-staff-call = For anything else, call:
