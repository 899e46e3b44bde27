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
results-evening = { $wins ->
        [one] 1 win tonight
       *[other] { $wins } wins tonight
    }
results-rematch = Rematch
results-real-match = Now play a real match
results-graph = { $measure }, from start to finish
results-review = Where was it won?
results-cup = The cup's standings
results-circuit = Back to the circuit
