cup-length = Matches
cup-length-note = How many matches the cup has. You can leave between them, or in the middle of one.
cup-match = Match { $number }
cup-edition-note = The house editions are shorter, and fair to every seat.
cup-start = ▶ Start the cup
cup-start-note = Each match gives a point for every player who finishes behind you, and one more for winning.
cup-caption = { $played } of { $matches } played
cup-play = ▶ Match { $number }: { $game }
cup-new = A new cup
cup-new-note = Starting it gives this one up.
cup-standings = The standings
cup-champion = { $count ->
        [one] ★ { $names } wins the cup! ★
       *[other] ★ { $names } share the cup! ★
    }
cup-foreign = It does not hold a cup.
cup-damaged = The last cup cannot be opened, and its cup.json is kept. { $problem }
