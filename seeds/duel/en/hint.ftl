duel-hint-open = Attack the { $part }, or any other part, unguarded if you can.
duel-hint-leader = Attack { $rival }'s { $part }: no rival has more parts left.
duel-hint-defend-crowd = Defend: trading hits only helps those who are watching.
duel-hint-defend-weak = Defend: you cannot afford to trade hits.
duel-hint-trade = Strike back at the { $part }: you can afford to trade hits.
duel-hint-finish = Attack the { $part }: { $rival } will not survive it.
duel-hint-press = Attack the { $part }: { $rival } gets no answer.
duel-hint-guard = Guard your { $part }: right now that is worth more than a hit.

duel-hint-resolo = Be Resolo, who has the last word on the extra turn.
duel-hint-enigma = Be Enigma: the operation can narrow Resolo's choice.
duel-hint-stand-aside = Stand aside: Resolo and Enigma are taken.
duel-hint-sealed = Leave it to chance: with sealed sides, the coin decides anyway.
duel-hint-numbers = Leave it to chance, or say any two numbers that you like.
duel-hint-no-choice = Take the ready pieces: only one parity is on offer.
duel-hint-no-favourite = Leave it to chance: neither duellist is well ahead.
duel-hint-operation = Say { $operation }, which leans to { $parity }: { $why }
duel-hint-parity = Make it { $parity }: { $why }

# Why an onlooker wants a duellist to lose.
duel-hint-revenge = it was { $foe } who killed you.
duel-hint-stronger = { $foe } is well ahead.
duel-hint-level = it is close, so you may as well side against { $foe }.
