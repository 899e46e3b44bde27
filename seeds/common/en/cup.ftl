cup-length = Matches
cup-match = Match { $number }
cup-edition-note = The house editions are shorter, and fair to every seat.
cup-start = ▶ Start the cup
cup-caption = { $played } of { $matches } played
cup-play = ▶ Match { $number }: { $game }
cup-new = A new cup
cup-champion = { $count ->
        [one] ★ { $names } wins the cup! ★
       *[other] ★ { $names } share the cup! ★
    }
cup-foreign = It does not hold a cup.
cup-damaged = The last cup cannot be opened, and its cup.json is kept. { $problem }
cup-length-note = How many matches the cup has. You can add one later, or end it early.
cup-start-note = A match gives a point for every player who finishes behind you, and one more for winning.
cup-start-ask = Start a cup of { $matches ->
        [one] one match
       *[other] { $matches } matches
    } for { $names }? It will take about { $minutes } minutes.
cup-start-yes = Yes, start the cup
cup-double = Double final
cup-double-note = The last match gives twice the points, so that more of you can still win.
cup-play-note = { $is_first ->
        [yes] { $first } starts.
       *[no] { $first } is last, and so starts.
    } Each player who finishes behind you is a point, and winning is one more. Wins break a tie, and then right calls.
cup-go-on = ▶ Go on with match { $number }: { $game }
cup-go-on-note = It is under way. Somebody who has to leave can give their seat to a bot, in its pause menu.
cup-deal-again = Start this match again
cup-deal-again-note = The match under way will no longer count for the cup. You can then change its game or its players.
cup-game = Next game
cup-game-note = Any game that takes this many players.
cup-people = Who is playing
cup-people-note = People can join, leave and come back between matches. Their points wait for them.
cup-present = { $count } at the table
cup-here = playing
cup-away = away
cup-join = + Somebody joins
cup-join-note = They start with no points, and so go first.
cup-back = Back to the cup
cup-full = The table takes { $most } at most. Somebody has to leave first.
cup-too-few = A match needs two players. Somebody has to join or come back.
cup-one-more = One more match
cup-one-more-note = Adds a match at the end of the cup.
cup-end = End the cup now
cup-end-note = The matches that are left are dropped, and whoever leads wins.
cup-new-note = This one stays in the history.
cup-points = Points
cup-needs = Needs
cup-need-won = nothing: it is won
cup-need-out = cannot win it
cup-need-leads = to keep a lead of { $number }
cup-need-level = to pull ahead
cup-need-behind = to make up { $number }
cup-need-place = { $number ->
        [one] to win
       *[other] to be in the top { $number }
    }
cup-need-win-and = to win, { $rival } in place { $number } or lower
cup-need-win-and-luck = to win, and some luck
cup-story-match = { $count ->
        [one] { $names } won
       *[other] { $names } drew
    } at { $game }{ $lead ->
        [own] {" "}and took the lead.
        [other] , and the lead went to { $leader }.
       *[none] .
    }
cup-story-all-along = { $name } led from start to finish.
cup-story-comeback = { $name } came back from place { $place }.
cup-story-by-points = { $second } finished { $gap ->
        [one] one point
       *[other] { $gap } points
    } behind.
cup-story-by-wins = { $second } had as many points, but fewer wins.
cup-story-by-calls = { $second } had as many points and wins, but fewer right calls.
cup-story-calls = { $name } had the best eye, with { $count ->
        [one] one right call.
       *[other] { $count } right calls.
    }
