workshop-game = Game
workshop-readings = Flip readings
workshop-readings-note = The places where the original can be read in another way, each with its ruling. Our other readings are built into the game.
workshop-save = Save these rules under a name
workshop-save-note = They are then offered wherever rules are chosen.
workshop-save-ask = What shall these rules be called?
workshop-accept = Accept
workshop-bad-name = Use only letters, digits, spaces and hyphens, or try another name.
workshop-name-taken = There are rules called "{ $name }" already.
workshop-edit = Edit them in a spreadsheet
workshop-edit-note = A list with a row for each card. Change it, add your own and save: the Workshop reads it again each time.
workshop-edit-done = Change it and save it; the Workshop follows. The list is { $file }
workshop-list-name = my { $game }
workshop-open = Open a card list or rule file
workshop-open-note = A spreadsheet, a CSV or a TOML file from anywhere.
workshop-open-ask = This is { $folder }. Choose a file above, type a file or a folder here, or drag one onto this window.
workshop-seats = Players in the lab
workshop-seats-note = How many bots sit at each of the lab's tables.
workshop-seats-value = { $value }
workshop-matches = Matches in the lab
workshop-matches-note = More matches take longer, and tell smaller differences.
workshop-matches-value = { $value }
workshop-lab = ▶ Is it balanced?
workshop-lab-note = Bots play these rules, and those that they started from, many times. The report says what is unfair, too long or dead weight.
workshop-print = ▶ Make a kit to print
workshop-print-note = A PDF with all that it takes to play on paper: the rules, the sheets and the cards.
workshop-play = ▶ Play with these rules
workshop-play-note = Go to the table with them.
workshop-check = Errors and changes
workshop-check-note = Every error, everything that was not read, and every change, in full. It follows the file as you save it.
workshop-errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
workshop-doubts = { $count ->
        [one] 1 doubt
       *[other] { $count } doubts
    }
workshop-changes = { $count ->
        [0] no changes
        [one] 1 change
       *[other] { $count } changes
    }
workshop-errors-title = { $count } to mend before these rules can be played
workshop-doubts-title = { $count }: it can be played, but is this what you meant?
workshop-changes-title = Compared with { $start }: { $count }
workshop-keep = Keep this file among my rules
workshop-keep-note = A copy is then offered wherever rules are chosen, and the Workshop goes on with the copy. Your file is not touched.
workshop-keep-done = From now on, edit the copy, which this row opens: { $file }
workshop-yours = your rules
workshop-mend-first = The file has errors, so nothing was written. "Errors and changes" in the Workshop shows them.
workshop-picture-taken = Your rules folder has another picture called "{ $picture }". Give this one another name.
