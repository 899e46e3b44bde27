coach-move = { $kind }
coach-amount = { $tenths ->
        [0] { $units }
       *[other] { $units }.{ $tenths }
    }

# Each game's facts fill in $what.
coach-how-often = { $good ->
        [yes] The better move
       *[no] The worse move
    } { $what } { $more }% of the time, against { $less }%.
coach-only = { $good ->
        [yes] Only the better move { $what }.
       *[no] Only the worse move { $what }.
    }
coach-on-average = On average { $good ->
        [yes] the better move
       *[no] the worse move
    } { $what }, against { $less }.
coach-whole-turn = That counts the rest of the turn too.
coach-fact-wins = wins the match
coach-fact-loses = loses the match
coach-in-the-long-run = Little shows at once: it pays over the turns that follow.

coach-hint = The coach would { $move }. { $why }
coach-likely = That { $what } { $percent ->
        [100] almost for certain
       *[other] { $percent }% of the time
    }.
coach-likely-amount = On average that { $what }.
