results-title = Over after { $laps ->
        [one] 1 lap
       *[other] { $laps } laps
    }
results-winners = { $count ->
        [one] { $winners } wins!
       *[other] A draw between { $winners }.
    }
results-replay = Watch the match back
results-menu = Main menu
results-rematch = Rematch
results-graph = { $measure }, from start to finish
results-review = Where was it won?
results-cup = The cup's standings
results-circuit = Back to the circuit
results-evening = Wins tonight: { $tally }
results-real-match = Now play against a bot
results-same-deal = The same deal, for practice
results-climb-on = On up the circuit
results-try-again = Try again
results-player = Player
results-rating = Rating
results-cup-points = Cup
