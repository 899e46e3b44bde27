# What to say in each phase.
duel-speech-say-attack = Name a part to attack, as in "attack head".
duel-speech-say-answer = Say "defend", or strike back, as in "attack feet".
duel-speech-say-roles = Say "Alma fría", "Enigma", "Resolo" or "pass".
duel-speech-say-alma-fria = Type two numbers in figures, as in "111 20", or "chance".
duel-speech-say-enigma = Say add, subtract, multiply or divide, or the sign.
duel-speech-say-resolo = Type the pieces in figures, as in "1 11 2 0".
duel-speech-say-extra = Say "attack" or "defend", and a part.

duel-speech-too-long = That is too long: a move fits in { $longest } characters.
duel-speech-unknown = I don't know "{ $word }". { $expected }
duel-speech-misspelt = I don't know "{ $word }". Did you mean "{ $guess }"?
duel-speech-out-of-place = "{ $word }" does not fit here. { $expected }

duel-speech-which-verb = Attack or defend? Say which.
duel-speech-which-part = Which part? Head, arms, legs, centre or feet.
duel-speech-which-rival = Whom do you attack? Add a name or a seat number.
duel-speech-shared-name = That name fits several players. Use the seat number.
duel-speech-two-verbs = Either attack or defend, not both.
duel-speech-two-parts = Name only one part.
duel-speech-two-rivals = Name only one player.
duel-speech-two-roles = Take only one role.
duel-speech-two-operations = Say only one operation.
duel-speech-two-parities = Either even or odd, not both.

duel-speech-two-whole-numbers = It takes exactly two numbers, with no decimals.
duel-speech-negative-piece = A piece cannot be negative: signs go between the pieces.
duel-speech-decimal-piece = A piece has no decimals. Separate them all in the same way.
duel-speech-brackets = No brackets among the pieces: they are worked from left to right.
duel-speech-say-counter = Say "defend" or "press on".
duel-speech-wait = "{ $words }" has to wait: first see what comes of the rest.
duel-speech-for-bot = "{ $words }" would be for { $player } to say, and bots speak for themselves.
duel-speech-later-say = Then { $player } speaks. { $reason }
