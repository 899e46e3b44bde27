lab-title = { $game }: { $games ->
        [one] 1 simulated match
       *[other] { $games } simulated matches
    } from seed { $seed }, in { $seconds } s
lab-players = Wins by player
lab-seats = Wins by seat
lab-length = Length of a match
lab-endings = How matches end
lab-draws = Draws
lab-seat = Seat { $number }
lab-laps = Laps
lab-decisions = Decisions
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
lab-legend = Median laps: { $median }. The brackets are 95% intervals. ▲ and ▼ mark a card that stands apart from its table, and ◆ a real difference between rules. The rest could be chance, so it is not ranked.
lab-sheet = Report
lab-column-rules = rules
lab-column-table = table
lab-column-row = row
lab-column-value = value
lab-column-low = low
lab-column-high = high
lab-column-matches = matches
lab-bad-sweep = --sweep takes from 2 to { $most } values, as in KEY=2..4 or KEY=a,b, not "{ $given }".
lab-sweep-or-against = Use --sweep or --against, not both.
lab-found-unfair = The seats are unfair: seat { $seat } wins { $share }% of the matches, and { $fair }% would be fair.
lab-found-fair = The seats are fair, as near as matters.
lab-found-seats-unknown = No seat is shown to be unfair. A lead of { $points } points cannot be told yet: that takes about { $games } matches.
lab-found-length = { $long ->
        [yes] Matches are too long:
       *[no] Matches are of a good length:
    } { $decisions } decisions, which is about { $minutes } min for people at { $seconds } s each.
lab-found-stalls = { $count } of { $games } matches drag on to the lap limit.
lab-found-dead = Dead weight, played less than one time in four: { $cards }.
lab-found-none-dead = No card is dead weight.
lab-found-above = { $table }. Above the rest: { $cards }.
lab-found-below = { $table }. Below the rest: { $cards }.
lab-found-alike = { $table }. No card stands out.
lab-found-too-few = { $table }. There are too few matches to rank them: about { $games } would show a gap of { $points } points.
lab-found-more = { $count } more
lab-own-card = { $card } (yours)
lab-value-in = { $value } ({ $rules })
lab-difference = { $table } · { $row }: { $values }.
