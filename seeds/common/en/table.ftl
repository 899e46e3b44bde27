table-match-over = The match is over.
table-foreign-action = That is not a move of this game.
table-last-lap = Last lap
table-last-lap-called = The table agrees that lap { $lap } is the last.
table-everyone-look = Everyone look
table-only-looks = Only { $player } looks
table-watch = Everyone look… (Enter skips)
table-curtain = Pass the keyboard to { $player }. Everyone else, look away.
table-curtain-press = { $player }, press { $digit }
table-new-card = new
table-bot-plays = { $player } is playing…
table-skip = Only bots are left: skip to the result
table-skipping = The bots are finishing the match…
table-hint = Hint: { $reason }
table-hint-digit-first = For a hint, press your own number first.
table-hint-not-now = Ask for a hint when a choice of yours is on the screen.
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
