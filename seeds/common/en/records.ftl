records-none = No finished match yet.
records-totals = Won { $wins } of { $matches }.
records-streaks = Streak: { $now } now, { $best } at best.
records-head-to-head = Head to head
records-rename-note = If the new name has records already, the two become one.
records-rename-ask = The new name. One that has records already takes these over too.
records-forget-note = Its saves stay, and so do the others' results.
records-no-name = There are no records of "{ $name }".
records-damaged = The records were damaged. They are kept as { $file }, and have begun again from the saves.
records-unreachable = The records cannot be reached: { $cause }.
records-caption = Wins out of matches played
records-name-note = Enter draws their ratings, and changes their name or look.
records-game = { $game }: won { $wins } of { $matches }{ $rated ->
        [yes] , rated { $rating }
       *[no] {""}
    }
records-best = Best finish: { $score } ({ $measure }).
records-quickest = Quickest win: { $laps ->
        [one] 1 lap.
       *[other] { $laps } laps.
    }
records-stars = Circuit: { $stars } of { $most } stars.
records-rating = Rating at { $game }
records-graph = Rating, match by match
records-rename = Rename or merge
records-forget = Forget this player
records-forget-ask = Forget { $name }, with their records and circuits? They cannot be brought back.
records-really-forget = Yes, forget
records-merge-ask = { $other } is known already. Make { $name } and { $other } one person? It cannot be undone.
records-really-merge = Yes, they are one person
records-bot-name = A bot's records keep its name.
records-restored = The records were damaged. They are kept as { $file }, and have gone back to their last good copy, plus the saves since.
