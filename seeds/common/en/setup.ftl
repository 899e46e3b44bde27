setup-start = ▶ Start the match
setup-start-note = Seat 1 starts. Your seat's number is also the key that means "that's me".
setup-guide = ? Learn with a guided game
setup-guide-note = About five minutes against an easy bot, with each rule explained as it comes up.
setup-add = + Add a seat
setup-add-note = For one more person, or a bot.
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
setup-options = Options
setup-options-changed = { $count ->
        [0] no changes
        [one] 1 change
       *[other] { $count } changes
    }
setup-title = Set the table · about { $minutes } minutes
setup-shuffle = ↕ Shuffle the seats
setup-shuffle-note = Chance decides who sits where, and so who starts.
setup-preset-house = house edition
setup-option-note = Usually: { $usual }

    In a rule file: { $option }
setup-options-note = Change any number or switch of the game. Rule files and card lists in { $folder } are offered under Rules.
setup-given = your own
setup-rival = rival { $rank } of { $rivals }
setup-remove = − Remove this seat
setup-remove-note = Those after it move up.
setup-seat-note = Enter picks a person, a bot or a rival, and so do left and right. Or just type a name.
setup-who = who?
setup-seat-empty = Nobody is in seat { $seat } yet.
setup-unfit = only for { $fewest } to { $most }
setup-new-to-game = This game is new to { $names }. During the match, ? opens the rules.
setup-new-to-edition = This edition is new to { $names }. Here is what changes:
setup-deal = ▶ Let's play
setup-for = For { $count }:
setup-minutes = about { $minutes } min
