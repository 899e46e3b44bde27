word-list = { $most } { $sound ->
        [i] e
       *[other] y
    } { $last }
