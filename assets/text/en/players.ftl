players-name-waits = Your name shows once the owner has seen it.
players-seated = That player is in seat { $seat } already.
players-unknown = The table knows no such player.
players-name-taken = Another player is called { $name }.
players-none-waiting = That name is not waiting.
players-name-long = A name may have { $most } letters at most.
players-name-control = A name cannot hold the control character { $code }.
players-face-fox = Fox
players-face-owl = Owl
players-face-frog = Frog
players-face-pig = Pig
players-face-lion = Lion
players-face-panda = Panda
players-face-monkey = Monkey
players-face-penguin = Penguin
players-face-unicorn = Unicorn
players-face-koala = Koala
players-face-bee = Bee
players-face-dragon = Dragon
players-face-none = Guest
players-rank-rookie = Rookie
players-rank-cadet = Cadet
players-rank-officer = Officer
players-rank-detective = Detective
players-rank-inspector = Inspector
players-rank-profiler = Profiler
players-own-name = My own
players-owner-checks = Checked by staff
players-title = Players
players-nobody = Nobody yet. Join a game and touch your seat to pick a face.
players-games =
    { $count ->
        [one] game
       *[other] games
    }
players-wins =
    { $count ->
        [one] win
       *[other] wins
    }
players-quickest = quickest buzz
players-cases =
    { $count ->
        [one] case
       *[other] cases
    } solved
players-rename = Rename
players-delete = Delete
players-delete-sure = Delete { $who }, and all that this page counts?
players-seconds = { $seconds } s
players-refuse = Refuse
players-approve = Approve
players-may-show = May this name be shown?
players-waiting =
    { $count ->
        [one] A name waits
       *[other] { $count } names wait
    }
players-waiting-title = Guests’ names
players-pick = { $who }, pick your face
players-name = Name
players-not-me = Not me
players-ask-name = What is your name?
players-too-many = The table knows { $count } players, and has room for no more. The owner can delete some.
players-too-many-wait = Too many names are waiting. Pick one from the list.
players-who-is-here = Who is playing today?
players-all-here = All of us
players-these-here = That’s us
players-others-here = Someone else
players-name-retyped = The guest has changed the name to “{ $name }”.
