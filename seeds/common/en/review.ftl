review-title = Review
review-graph = Chance of winning (%), move by move
review-scale = From no chance to certain: { $levels }
review-working = Working it out…
review-steady = No single move turned this match.
review-unfinished = The match is not over, and a review would tell its secrets.
review-other-version = This match cannot be gone through move by move under this version's rules.
review-point = { $luck ->
        [yes] Luck
       *[no] A choice
    } in lap { $lap }: { $player } goes from { $before }% to { $after }%
review-advice = { $followed ->
        [yes] { $player } did what a good bot would have:
       *[no] In { $player }'s place, a good bot would have done otherwise:
    } { $reason }
