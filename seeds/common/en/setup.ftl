setup-start = ▶ Start the match
setup-start-note = Seat 1 starts. Your seat's number is also the key that means "that's me".
setup-guide = ? Learn with a guided game
setup-guide-note = About five minutes against an easy bot, with each rule explained as it comes up.
setup-add = + Add a seat
setup-add-note = For one more person, or a bot.
setup-remove = − Remove the last seat
setup-remove-note = To remove someone else, first move everyone along until they are last.
setup-rotate = ↑ Move everyone up a seat
setup-rotate-note = Whoever is first goes last.
setup-rules = Rules
setup-rules-broken = ✗ has mistakes
setup-own-rules = Your own rules: { $summary }. The Workshop shows each one in full, and ? opens their rulebook.
setup-preset-standard = standard
setup-preset-quick = quick
setup-preset-fair = fair
setup-preset-no-refill = no refill
setup-preset-big-hands = big hands
setup-preset-even-start = even start
setup-options = House rules
setup-options-changed = { $count ->
        [0] no changes
        [one] 1 change
       *[other] { $count } changes
    }
setup-title = Set the table · about { $minutes } minutes
setup-shuffle = ↕ Shuffle the seats
setup-shuffle-note = Chance decides who sits where, and so who starts.
setup-preset-house = house edition
setup-option-note = { $text } Usually: { $usual }. In a file: { $option }
setup-options-note = Change any reading or number of the game. Rule files and card lists in { $folder } are offered under Rules.
setup-given = your own
setup-rival = rival { $rank } of { $rivals }
setup-seat-note = Type a name, then Enter. Left and right choose a person, a bot or a named rival.
