duel-illegal-now-attack = Not now: the exchange opens with an attack.
duel-illegal-now-answer = Not now: defend the part under attack, or strike back.
duel-illegal-now-roles = Not now: the roles are being chosen.
duel-illegal-now-alma-fria = Not now: Alma fría has to say two numbers.
duel-illegal-now-enigma = Not now: Enigma has to say an operation.
duel-illegal-now-resolo = Not now: Resolo has to split the numbers.
duel-illegal-now-extra = Not now: the extra turn is for an attack or a defence.

duel-illegal-no-seat = The seats go from 1 to { $seats }.
duel-illegal-yourself = You cannot attack yourself.
duel-illegal-onlooker = { $rival } is not in this exchange.
duel-illegal-dead = { $rival } is already out of the fight.
duel-illegal-already-hit = { $rival } has already been hit in the { $part }.
duel-illegal-just-attacked = You have just attacked the { $part }: choose another part.
duel-illegal-not-attacked = The attack is on your { $part }, so that is the part to defend.
duel-illegal-defend-another = You can only defend your own body.
duel-illegal-own-hit = You have already been hit in the { $part }.
duel-illegal-already-guarded = You already have a guard on your { $part }.
duel-illegal-just-defended = You have just defended your { $part }: choose another part.
duel-illegal-role-taken = { $holder } already plays { $role }.

duel-illegal-number-low = Both numbers must be above { $above }.
duel-illegal-number-long = A number can have at most { $digits } digits.
duel-illegal-digits-spare = Too many of { $count ->
        [one] the digit
       *[other] the digits
    } { $digits }: use each digit of the numbers once.
duel-illegal-digits-missing = You have yet to use { $count ->
        [one] the digit
       *[other] the digits
    } { $digits }.
duel-illegal-one-piece = Make at least two pieces.
duel-illegal-zero-divisor = That divides by zero. { $reorder ->
        [no] Keep the 0 inside a longer piece.
       *[yes] Put the 0 first, or inside another piece.
    }
duel-illegal-wrong-sign = Enigma said { $operation }: use that sign, or just spaces.
duel-illegal-wrong-result = That is not the result: { $calculation }.
duel-illegal-no-split = No ready pieces give an { $parity } result.

duel-illegal-cards = Five Parts has no cards.
duel-illegal-chance-digits = chance_digits cannot be more than most_digits.
duel-illegal-now-counter = Not now: defend against the counter-attack, or press on.
duel-illegal-not-hit = You have no wound to heal in the { $part }.
duel-illegal-reordered = The digits keep their order here: just cut { $first }, and then { $second }.
duel-illegal-joined = The numbers are only cut here: no piece joins digits of { $first } and { $second }.
duel-illegal-winded = You are winded: you cannot defend against two attacks running.
duel-illegal-cut-off = You cannot defend your { $part }: no part next to it is left.
duel-illegal-out-of-reach = Out of reach: aim at a part next to the { $part }.
duel-illegal-nothing-to-block = No attack is in the air for you to block.
duel-illegal-number-unmixed = Each number needs an even digit and an odd one, so that Resolo has a choice.
