casebook-locked = Case { $rung } of the ladder is not open yet. The next is case { $next }.
casebook-daily-done = Done! Days in a row: { $count }
casebook-daily-streak = Make it { $count } days in a row
casebook-daily-new = A new one every day
casebook-stars = Casebook: { $stars } of { $most } stars
casebook-next = Case { $rung } of { $rungs }
casebook-ladder = The ladder
casebook-daily = Case of the day
casebook-title = Casebook
casebook-daily-missed = Try again tomorrow
casebook-whose = Whose ladder?
casebook-household = Everyone
casebook-team = Our team
casebook-someone = My own ladder
casebook-take-over = Take over the stars
casebook-take-over-sure =
    Copy the { $count } { $count ->
        [one] star
       *[other] stars
    } of everyone’s ladder to this one? Everyone’s ladder keeps them too.
casebook-practice = A fresh case
casebook-practise-first = Try a fresh case on this idea first.
casebook-skip = Skip to { $rung }
casebook-play = Case { $rung }
