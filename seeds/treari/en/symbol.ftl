treari-symbol-stunned = Stunned
treari-symbol-stunned-text = It cannot attack or block until its owner ends a turn. It can still be
    attacked.
treari-symbol-waiting = Just arrived
treari-symbol-waiting-text = It cannot attack until its owner's next turn. It can block.
