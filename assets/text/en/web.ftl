web-error-401 = Scan the code on the table’s screen to get in.
web-error-403 = That is the owner’s to do.
web-error-404 = There is no such page.
web-error-413 = That is too large for the table.
web-error-429 = Too much at once. Try again in a moment.
web-error-503 = The table is not running just now.
web-unreachable = The table does not answer. Is this phone on its Wi-Fi?
web-connecting = Looking for the table…
web-working = Working
web-done = Done.
web-your-name = Your name, if you like
web-pick-seat = Pick your seat
web-no-seat = No seat is free just now. Wait for the end of the round.
web-buzz = Buzz!
web-tokens =
    { $count ->
        [one] { $count } poop token
       *[other] { $count } poop tokens
    }
web-no-game = You’re in! Choose a game on the table.
web-command-draw = Draw a case
web-command-lay-all = All laid
web-command-start = Flip!
web-command-next = Next case
web-pets-open = You start. Which pet do you play?
web-pets-accuse = Pass the blame! Nobody sees what you pick.
web-pets-prove = Prove it! Tap that card on the pad.
web-pets-slap = You were first! Slap it down, and pass the blame.
web-pets-nobody = Blame a pet out loud! If nobody has it, pick it here.
web-pets-joined = You’re in! Start on the table.
web-pets-tap-any = You start. Tap any card!
web-pets-watch = Watch the table, and get ready.
web-tap-now = You were first. Tap your card!
web-you-win = You win!
web-guess =
    { $count ->
        [one] Quick: who did it?
       *[other] Quick: which { $count } did it?
    }
web-guess-sealed = Your guess is sealed.
web-in-line = You’re in line. Get ready to guess!
web-cleared = Cleared
web-guilty = Did it!
web-page-settings = Settings and rules
web-page-decks = Decks
web-page-cards = Cards
web-page-players = Players and scores
web-page-figures = Figures
web-page-upkeep = Health and backups
web-section-pets = Who Did It?
web-section-cases = A Carnivore Did It!
web-section-sound = Sound
web-section-screen = Screen
web-section-cafe = Café
web-section-table = Several tables
web-page-tables = Tables
web-section-phones = Phones
web-section-hardware = Wiring
web-one-a-line = Write one on each line.
web-print = Print
web-paper = Paper
web-one-card = Just one card, such as 31 or blue cat (or leave this empty for the whole kit)
web-make-pdf = Make the PDF
web-add-cards = Add cards
web-import-how = The deck’s other cards
web-import-merge = Keep them
web-import-replace = Remove them
web-deck-name = Its name
web-type-deck = Type or paste a number and a sentence on each line
web-upload-deck = Or choose a file
web-delete = Delete
web-delete-sure = Delete { $name } for good?
web-teach = Teach
web-replace = Replace
web-forget = Forget
web-forget-sure = Forget every sticker of { $card }?
web-names-wait =
    { $count ->
        [one] { $count } name waits
       *[other] { $count } names wait
    }
web-approve = Approve
web-refuse = Refuse
web-name = Name
web-nameless = A player with no name
web-career = Games: { $plays }. Wins: { $wins }.
web-no-players = Nobody has taken a name or a face yet.
web-new-season = Start a new season
web-new-season-sure = Clear the boards for a new season?
web-total = Games played in all: { $count }
web-csv = Download the CSV
web-chart-plays = Games by day
web-chart-hours = Games by hour
web-chart-minutes = Minutes played
web-chart-abandoned = Games abandoned
web-health = Health
web-log = The table’s log
web-log-empty = Nothing has been logged since the table started.
web-backup = Backup
web-backup-holds = One file with the cards, decks, scores and settings. It holds no PIN or password.
web-download = Download a backup
web-restore = Restore
web-backup-file = The backup’s file
web-preview = What would change?
web-phones = Paired phones
web-player-phones = Players’ phones: { $count }
web-saved = Saved. It is in effect now.
web-bad-paper = There is no paper { $paper }.
web-no-change = Nothing would change.
web-restored = Restored.
web-foreign = That came from another site.
web-bad-json = The request cannot be read: { $why }
web-bad-setting = { $key }: { $why }
web-at-the-table = { $key } can be set only at the table.
web-command-turn-card = Turn the next card
web-claim-whom = About whom?
web-guess-later = Write your answer down. Everyone answers at once, at the end.
