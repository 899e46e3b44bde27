help-sources = Each rule says whose it is: "author" is in the original rulebook, "reading" is how we read an unclear passage, and "added" fills a gap. Every card list is added.
help-author = author
help-reading = reading
help-added = added
help-cards = The cards
help-card = { $number }/{ $total } { $name } ({ $copies ->
        [one] 1 copy
       *[other] { $copies } copies
    }). { $text }
help-how = How to play
help-keys-text =
    Arrows, Enter, Esc and the digits are enough to play. A digit, 1 to 8, always means "I am that
    player". Every card and button also shows a key of its own, which picks it at once. The mouse
    works too: rest it on anything to inspect it.
help-keys = Keys
help-changed = changed
