coach-move = { $kind }
coach-amount = { $tenths ->
        [0] { $units }
       *[other] { $units }.{ $tenths }
    }

# Each game's facts fill in $what.
coach-how-often = { $good ->
        [yes] It
       *[no] The other move
    } { $what } { $more }% of the time, against { $less }%.
coach-on-average = On average { $good ->
        [yes] it
       *[no] the other move
    } { $what }, against { $less }.
coach-fact-wins = wins the match
coach-fact-loses = loses the match
coach-in-the-long-run = Little shows at once: it pays over the turns that follow.
