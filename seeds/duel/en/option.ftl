duel-option-roles = Who plays the roles: the onlookers (players) or always chance (chance).
duel-option-sealed_sides = A coin decides who owns even, after Resolo has spoken.
duel-option-numbers_above = Alma fría's numbers must be above this one.
duel-option-most_digits = The most digits in each of Alma fría's numbers.
duel-option-chance_digits = The most digits in each number that chance says.
