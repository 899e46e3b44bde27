review-title = Review
review-graph = Chance of winning (%), move by move
review-graph-rough = A rough guess at the chance of winning (%), move by move
review-scale = From no chance to certain: { $levels }
review-judging = Judging each decision
review-working = Judging each decision: { $percent }%
review-working-note = The coach tries the other moves, knowing only what each player could know. Esc leaves at any time.
review-steady = Nobody here had a decision to judge.
review-pick-a-move = First go to a row with a letter: each is a point in the match.
review-none = This match cannot be reviewed.
review-unfinished = The match is not over, and a review would tell its secrets.
review-other-version = This match cannot be gone through move by move under this version's rules.
review-rough = The coach does not know these rules well
review-rough-note = Its chances were learnt under the standard and house editions, so here the graph and the luck are only a guess. It judges decisions by playing the match out, which finds only the largest mistakes.

review-mistake = Lap { $lap }: { $player }'s mistake costs { $points } points of chance
review-best = Lap { $lap }: { $player }'s best move gains { $points } points of chance
review-played = Played, { $percent }% to win: { $move }.
review-better = Better, { $percent }% to win: { $move }.
review-worse = Worse, { $percent }% to win: { $move }.
review-clean = { $player } made no clear mistake
review-clean-note = { $decisions ->
        [0] There was no real decision to judge.
        [one] One decision was judged, and no other move was clearly better.
       *[other] { $decisions } decisions were judged, and in none was another move clearly better.
    }

review-luck = Lap { $lap }: by luck, { $cause ->
        [roll] a roll
        [draw] a draw
       *[event] an event
    } gives { $player } { $points } points of chance
review-all-luck = Luck over the whole match
review-all-luck-note = In points of the chance of winning, beside average luck:
review-luck-of = { $player }: { $causes }
review-luck-by = { $points } from { $cause ->
        [roll] rolls
        [draw] draws
       *[event] events
    }
