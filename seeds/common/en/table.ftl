table-match-over = The match is over.
table-foreign-action = That is not a move of this game.
table-last-lap = Last lap
table-last-lap-called = The table agrees that lap { $lap } is the last.
table-everyone-look = Everyone look
table-curtain = Pass the keyboard to { $player }. Everyone else, look away.
table-curtain-press = { $player }, press { $digit }
table-new-card = new
table-bot-plays = { $player } is playing.
table-skip = Only bots are left: skip to the result
table-skipping = The bots are finishing the match.
table-hint = Hint: { $reason }
table-seconds-left = Time left: { $seconds } s.
table-undone = Taken back.
table-undo-nothing = There is nothing to take back yet.
table-undo-draw = That cannot be taken back: a card has been drawn.
table-undo-roll = That cannot be taken back: chance has spoken.
table-undo-reveal = That cannot be taken back: something secret has been shown.
table-undo-secret = That cannot be taken back: { $player } has made a secret choice.
table-undo-other-version = That cannot be taken back: it was played under another version's rules.
table-undo-bot = That cannot be taken back: the bots have decided since.
table-undo-table = That cannot be taken back: a seat has changed hands, or been given up.
table-conceded = { $seat } concedes.
table-already-out = { $player } is already out of the match.
table-seat-changed = { $has_bot ->
        [yes] A bot takes over { $seat }'s seat.
       *[no] A person takes over { $seat }'s seat.
    }
table-bot-needs-view = A bot needs the view and the legal actions of the seat that decides, which is { $seat }.
table-only-looks = Only { $player } looks
table-space-hides = Space hides
table-hurry = Skip to my turn
table-recap = While you were away:
table-confirm = { $choice }: are you sure? { $detail }
table-confirm-no = No
table-confirm-yes = Yes, do it
table-curtain-which-key = { $player }, only the number { $digit } lifts the curtain. Some keyboards need Shift for it.
table-inspect-keys = ←→ Next · Esc Close
table-hint-digit-first = First say who you are, with your own number.
table-hint-not-now = That has to wait until a choice of yours is on the screen.
table-edition = { $edition ->
        [standard] standard
        [house] house
        [guide] guide
       *[other] own rules
    }
table-step = { $again ->
        [yes] Again, step { $step } of { $steps }.
       *[no] Step { $step } of { $steps }.
    }
table-skip-steps = Skip the rest
table-look-now = The hand is hidden. Everyone, look at the screen.
table-look-press = Press Enter when all are looking
table-news-for = Since { $player } last looked:
table-nothing-to-repeat = There is no result to show again yet.
table-not-shown-yet = The others have yet to see it.
table-enter-skipped = That Enter came too soon after the last to be a move. Wait a moment.
table-tip = Tip: { $tip }
table-called = { $player } backs { $backed }. Press { $digit } again to change sides.
table-calls-settled = { $hits ->
        [0] { $wrong } called it wrong.
       *[other] { $misses ->
            [0] { $right } called it.
           *[other] { $right } called it; { $wrong } did not.
        }
    }
table-award-calls = { $player } had the best eye, with { $count ->
        [one] 1 right call.
       *[other] { $count } right calls.
    }
