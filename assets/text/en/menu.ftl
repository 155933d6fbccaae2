menu-no-card-needed = No card is needed just now.
menu-warning = Something needs checking
menu-notice = Please note
menu-card = Card { $number }
menu-not-now = Not now
menu-how-to = How to play
menu-next = Next
menu-back = Back
menu-paged = { $title } ({ $page }/{ $pages })
menu-ok = OK
menu-yes = Yes
menu-no = No
menu-space = Space
menu-erase = Erase
menu-done = Done
menu-save = Save
menu-wins =
    { $who } { $count ->
        [one] wins
       *[other] share the win
    }!
menu-join = Press your buzzer to join
menu-start = Start
menu-seat = Seat { $seat }
menu-type-one = Press to move, hold to choose. Press your other buzzers to type faster with them.
menu-type-several = Press the buzzer that has your letter, until only that is left. Hold one to go back.
