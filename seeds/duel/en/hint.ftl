duel-hint-open = Attack the { $part }, or any other part, unguarded if you can.
duel-hint-leader = Attack { $rival }'s { $part }: no rival has more parts left.
duel-hint-defend-crowd = Defend: trading hits only helps those who are watching.
duel-hint-defend-weak = Defend: you cannot afford to trade hits.
duel-hint-trade = Strike back at the { $part }: you can afford to trade hits.
duel-hint-finish = Attack the { $part }: { $rival } will not survive it.
duel-hint-press = Attack the { $part }: { $rival } gets no answer.
duel-hint-guard = Guard your { $part }: you are well behind, and a guard buys time.

duel-hint-resolo = Be Resolo, who has the last word on the extra turn.
duel-hint-enigma = Be Enigma: the operation can narrow Resolo's choice.
duel-hint-stand-aside = Stand aside: only Alma fría is left, whose numbers seldom decide.
duel-hint-sealed = Leave it to chance: with sealed sides, the coin decides anyway.
duel-hint-numbers = Leave it to chance, or say any two numbers that you like.
duel-hint-no-choice = Take the ready pieces: only one parity is on offer.
duel-hint-no-favourite = Leave it to chance: neither duellist is well ahead.
duel-hint-parity = Make it { $parity }: { $why }

# Why an onlooker wants a duellist to lose.
duel-hint-revenge = it was { $foe } who killed you.
duel-hint-stronger = { $foe } is well ahead.
duel-hint-level = it is close, so you may as well side against { $foe }.
duel-hint-guard-now = Guard your { $part }: that stops the attack that is in the air.
duel-hint-heal = Heal your { $part }: right now you need a part more than a hit.
duel-hint-break-guard = Attack the { $part }: it will not wound { $rival }, but it breaks the guard.
duel-hint-doomed = Nothing saves you from { $rival }'s attack: any move will do.
duel-hint-defend-lead = Defend: it ends the exchange, and you keep your lead.
duel-hint-must-trade = Strike back at the { $part }: you are not ahead, and defending gains nothing.
duel-hint-press-on = Press on: you can take hits at least as well as your rival.
duel-hint-press-on-first = Press on: your attack lands first, and { $rival } has one part left.
duel-hint-role-sealed = Be { $role }, for the fun of it: with sealed sides, the coin decides.
duel-hint-multiply = Say multiply, since products lean to even: { $why }
duel-hint-divide = Say divide, which gives odd a chance: { $why }

# Under the house rules.
duel-hint-no-answer = Attack { $rival }'s { $part }: there is no defence, and no way to strike back.
duel-hint-no-counter = Attack { $rival }'s { $part }: from there, no counter-attack can reach you.
duel-hint-no-defence = Attack { $rival }'s { $part }, which cannot be defended. Expect a counter-attack.
duel-hint-tire = Attack { $rival }'s { $part }: a defence would leave them winded.
duel-hint-only-defence = Defend: no part is within reach of a counter-attack.
duel-hint-only-counter = Strike back at the { $part }: you cannot defend this time.
duel-hint-defend-for-now = Defend: it leaves you winded, but trading hits looks no better.
duel-hint-keep-breath = Strike back at the { $part }, and keep your defence for the next attack.
duel-hint-block = Block: it saves your { $part }.
duel-hint-block-and-finish = Block: your attack in the air is enough to finish { $rival }.
duel-hint-role-vote = Be { $role }: each role has one vote for the extra turn.
duel-hint-vote-alma-fria = Start with an { $parity } number, which is your vote: { $why }
duel-hint-vote-enigma = Say { $operation }, which is a vote for { $parity }: { $why }
