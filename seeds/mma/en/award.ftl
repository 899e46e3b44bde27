mma-award-cheats-caught = Sharp eyes: { $player } caught { $count ->
        [one] a cheat
       *[other] a cheat { $count } times
    }.
mma-award-comebacks = Never say die: { $player } won { $count ->
        [one] a fight after losing its first round
       *[other] { $count } fights after losing the first round
    }.
mma-award-hardest-blow = Hardest blow: { $player } beat { $rival } by { $margin } in a single round.
mma-award-knockouts = Heavy hands: { $player } won { $count ->
        [one] a fight
       *[other] { $count } fights
    } by KO or submission.
mma-award-defences = The wall: { $player } won { $count } rounds with a defence or an escape.
mma-award-cards-taken = Collector: { $player } took { $count } cards from rivals.
mma-award-injuries = The physio's best customer: { $player } suffered { $count } injuries.
mma-award-refusals = Not today: { $player } turned down { $count } fights.
