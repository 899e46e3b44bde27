mma-puzzle-read = Read { $rival }, who is known to hold { $shown }. Open with the card most likely to win the round at once.
mma-puzzle-read-clue = Those attacks, by kind: { $kinds }.
mma-puzzle-kind = { $kind } ×{ $count }
mma-puzzle-read-no-defence = An attack only adds to the roll. A defence that comes off wins the round outright.
mma-puzzle-read-why = Of the { $shown } attacks that { $rival } is known to hold, { $card } stops { $count ->
        [0] none
       *[other] { $count }: { $stopped }
    }.
mma-puzzle-cheat = One rival is doped. Count their cards in the log, and test the cheat.
mma-puzzle-cheat-clue = Each draw adds a card, each discard takes one, and a fight ends with a refill.
