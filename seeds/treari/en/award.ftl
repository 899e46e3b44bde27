treari-award-rescues = { $player } came to { $saved }'s rescue { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }.
treari-award-comeback = { $player } was down to a single life, and won.
treari-award-knockouts = { $player } put { $count } rivals out.
treari-award-blow = { $player } took { $count } lives from { $rival } in one attack.
treari-award-champion = { $player } won { $count } combats with { $card }.
treari-award-defences = { $player } was a wall: { $count } blocks and Shields.
treari-award-lives = { $player } took the most lives by attacking: { $count }.
treari-award-events = { $player } was a magnet for events, and drew the most.
