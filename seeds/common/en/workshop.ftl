workshop-game = Game
workshop-readings = Flip readings in the rulebook
workshop-readings-note = Where the original is unclear, the rulebook shows the other ways to read it. Tab goes to one, and F flips it.
workshop-save = Save these rules under a name
workshop-save-note = They are then offered wherever rules are chosen.
workshop-save-ask = What shall these rules be called?
workshop-accept = Accept
workshop-bad-name = Use only letters, digits, spaces and hyphens, or try another name.
workshop-name-taken = There are rules called "{ $name }" already.
workshop-edit = Edit them in a spreadsheet
workshop-edit-note = A list with a row for each card. Change it, add your own and save: the Workshop reads it again each time.
workshop-edit-done = The list is { $file }. Change it and save it; the lab and the kit read it again each time.
workshop-list-name = my { $game }
workshop-open = Open a card list or rule file
workshop-open-note = An XLSX, CSV or TOML file from anywhere.
workshop-open-ask = Type where the file is, or drag it onto this window.
workshop-seats = Players in the lab
workshop-seats-note = How many bots sit at each of the lab's tables.
workshop-seats-value = { $value }
workshop-matches = Matches in the lab
workshop-matches-note = More matches take longer, and tell smaller differences.
workshop-matches-value = { $value }
workshop-lab = ▶ Is it balanced?
workshop-lab-note = Bots play these rules many times, and the report says what is unfair, too long or dead weight.
workshop-paper = Paper
workshop-paper-note = Cards are 63×88 mm on either.
workshop-paper-value = { $value ->
        [letter] Letter
       *[a4] A4
    }
workshop-print = ▶ Make a kit to print
workshop-print-note = A PDF in your documents, with every card, a player aid and the rulebook.
workshop-play = ▶ Play with these rules
workshop-play-note = Go to the table with them.
