saves-summary = { $game }, { $stage }. { $measure }: { $standings }
saves-lap = lap { $lap }
saves-over = finished
saves-unopenable = ✗ cannot be opened: { $file }
saves-reading = Reading…
saves-none = There are no saved matches yet.
saves-none-unfinished = There is no unfinished match to resume.
saves-resume = Continue this match
saves-replay = Watch it back
saves-delete = Delete it
saves-sure = Delete this match? It cannot be brought back.
saves-really-delete = Yes, delete it
saves-not-deleted = It could not be deleted: { $cause }.
saves-foreign = It is not a Sobremesa save.
saves-unknown-game = It is a match of "{ $game }", a game that this version does not have.
saves-incomplete = It lacks its players or its standings.
saves-impossible = It describes a match that cannot be ({ $detail }).
saves-failing = Not saved: { $cause }. Play on; it keeps trying.
saves-copied = Another program changed this match, so yours is now saved as a copy.
saves-how-to-resume = The match is saved. Go on with Continue, in the menu, or with: sobremesa resume "{ $path }"
saves-rescued = The match could not be saved in its place, so it is in a temporary file: sobremesa resume "{ $path }"
saves-lost = The latest moves could not be saved anywhere: { $cause }.
saves-lock = { $cause } ({ $file })
saves-unknown-move = one of its moves is not of this game
saves-review = Review it
saves-edition = { $edition ->
        [standard] standard
        [house] house
        [quick] quick
       *[other] other rules
    }
saves-guided = guided
saves-circuit = circuit, step { $step }
saves-cup = cup
saves-practice = practice
saves-older = Older matches…
saves-out = out
saves-last-news = Where you left it
saves-whose-turn = It is for { $player } to decide.
saves-go-on = ▶ Go on
