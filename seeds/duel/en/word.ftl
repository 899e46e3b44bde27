duel-word-head = head
duel-word-arms = arms
duel-word-legs = legs
duel-word-centre = centre
duel-word-feet = feet

# Inside a sentence, after "the", "your" or a name.
duel-word-the-head = head
duel-word-the-arms = arms
duel-word-the-legs = legs
duel-word-the-centre = centre
duel-word-the-feet = feet

duel-word-alma-fria = Alma fría
duel-word-enigma = Enigma
duel-word-resolo = Resolo

duel-word-add = add
duel-word-subtract = subtract
duel-word-multiply = multiply
duel-word-divide = divide
duel-word-even = even
duel-word-odd = odd

duel-word-exact = { $terms } = { $result }
duel-word-rounded = { $terms } = { $units }.{ $decimals }, rounded up to { $result }
