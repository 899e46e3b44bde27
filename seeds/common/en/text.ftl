text-command-table = table
text-command-hand = hand
text-command-log = log
text-command-rules = rules
text-command-undo = undo
text-command-hint = hint
text-command-back = back
text-command-help = help
text-command-quit = quit
text-help = Answer with a choice's number or a word of it. At any prompt you can also type { $commands }.
text-who-plays = Who plays? Type names and bots with commas between them, or an empty line for: { $usual }
text-curtain = Pass the keyboard to { $player }. Everyone else, look away. { $player }, type { $digit }.
text-hide = An empty line hides your hand.
text-hand = { $player } holds { $count ->
        [0] no cards.
        [one] 1 card:
       *[other] { $count } cards:
    }
text-no-hands = This game has no cards: everything is on the table.
text-i-am = I am { $player }
text-inactive = Not now. { $reason }
text-or-type = Or say it in your own words: { $example }
text-hint = Hint: { $reason } An empty line does that.
text-empty = Type a choice's number or a word of it, or help.
text-no-number = There is no choice { $given }. They go from 1 to { $last }.
text-no-word = No choice is called "{ $given }". Type help to hear them again.
text-ambiguous = "{ $given }" fits { $labels }. Type its number.
text-calls = To call the winner, { $players } can type their own number.
text-command-pause = pause
text-yes = yes
text-menu-help = Type a row's number or a word of it. Add + or - to change its value, or ? to hear more of it. You can also type back, rules, help and quit.
text-menu-cancel = An empty line goes back.
