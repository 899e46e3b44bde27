treari-symbol-stunned = Stunned
treari-symbol-stunned-text = It cannot attack or block until its owner ends a turn. It can still be
    attacked.
treari-symbol-waiting = Just arrived
treari-symbol-waiting-text = It cannot attack until its owner's next turn. It can block.
treari-symbol-militia = ■ is a militia that would die in its place.
treari-symbol-weapon = † is a weapon, which is lost with it.
treari-symbol-turn = ★ marks whose turn it is.
treari-symbol-only-as-target = ◇ means “only ask me when I am the target”.
treari-symbol-dice = The dice are the lives. A die that reaches 0 never comes back.
treari-symbol-piles-text = When the deck runs out, the discards are shuffled into a new one.
