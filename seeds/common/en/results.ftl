results-title = Over after { $laps ->
        [one] 1 lap
       *[other] { $laps } laps
    }
results-winners = { $count ->
        [one] { $winners } wins!
       *[other] A draw between { $winners }.
    }
results-evening = Wins tonight
results-rematch = Rematch: { $player } starts
results-replay = Watch the match back
results-menu = Main menu
