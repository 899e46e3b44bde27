word-list = { $most } { $sound ->
        [i] e
       *[other] y
    } { $last }
word-decimal-mark = ,
word-level-person = persona
word-level-easy = bot fácil
word-level-normal = bot normal
word-level-hard = bot difícil
word-level-random = bot al azar
