records-caption = Wins and matches, by name
records-none = No finished match yet.
records-name-note = Enter renames, merges or forgets this name.
records-totals = Won { $wins } of { $matches }.
records-streaks = Streak: { $now } now, { $best } at best.
records-game = { $game }: rated { $rating }, won { $wins } of { $matches }
records-bests = Best finish: { $score } ({ $measure }).{ $laps ->
        [0] {""}
        [one] {" "}Quickest win: 1 lap.
       *[other] {" "}Quickest win: { $laps } laps.
    }
records-head-to-head = Head to head
records-rename = Rename, or merge into another name
records-rename-note = If the new name has records already, the two become one.
records-rename-ask = The new name. One that has records already takes these over too.
records-forget = Forget this name
records-forget-note = Its saves stay, and so do the others' results.
records-keep = No, keep it
records-keep-note = Forget this name's records and its circuits? They cannot be brought back.
records-really-forget = Yes, forget it
records-really-forget-note = Forget this name's records and its circuits? They cannot be brought back.
records-no-name = There are no records of "{ $name }".
records-damaged = The records were damaged. They are kept as { $file }, and have begun again from the saves.
records-unreachable = The records cannot be reached: { $cause }.
