duel-symbol-extra = The extra turn
duel-symbol-extra-text = The reckoning gives it to one duellist, who attacks with no answer or
    defends a part. Then the attacks land, in the order spoken.
duel-symbol-sides = Even and odd
duel-symbol-sides-text = Even is the attacker's side, and odd the rival's. The reckoning says which
    of them gets the extra turn.
duel-symbol-winded = Winded
duel-symbol-winded-text = This player defended the last attack on them, and cannot defend the next.
duel-symbol-bouts = Bouts
duel-symbol-bouts-text = A death ends a bout, and both get up whole. It takes { $bouts_to_win } to win the match.
duel-symbol-die = The die
duel-symbol-die-text = It is rolled after a vote. { $upset_faces ->
        [0] At this table it changes nothing.
        [one] A 1 gives the extra turn to whoever lost the vote.
       *[other] A { $upset_faces } or less gives the extra turn to whoever lost the vote.
    }
