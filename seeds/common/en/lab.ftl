lab-title = { $game }: { $games ->
        [one] 1 simulated match
       *[other] { $games } simulated matches
    } from seed { $seed }, in { $seconds } s
lab-legend = Median laps: { $median }. The brackets are 95% intervals.
lab-players = Wins by player
lab-seats = Wins by seat
lab-length = Length of a match
lab-endings = How matches end
lab-draws = Draws
lab-seat = Seat { $number }
lab-laps = Laps
lab-decisions = Decisions
lab-these-rules = these rules
lab-other-rules = --against
lab-real = ◆ real
lab-noise = could be chance
lab-verdict = { $count ->
        [0] No difference is larger than chance would make. More matches show smaller ones.
        [one] 1 difference is larger than chance would make.
       *[other] { $count } differences are larger than chance would make.
    }
lab-interrupted = Stopped early: the report covers { $games ->
        [one] 1 match
       *[other] { $games } matches
    }.
lab-cannot-save = The matches cannot be kept in --save-dir: { $cause }.
